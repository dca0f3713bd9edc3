import { type Board, Kind, NEXT_PIECES, type Powerup } from "../powerup.ts";

export default {
  name: "Snakes",
  hint: "They get five S and Z",
  price: 5,
  pieces: 0,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    "....gggg.",
    "...gg.ggr",
    "...gggg..",
    "...gg....",
    "....ggg..",
    "......gg.",
    "g.....gg.",
    "gg...gg..",
    ".ggggg...",
  ],
  start: function (board: Board): void {
    for (let place = 0; place < NEXT_PIECES; place++) board.setNext(place, Kind.S + board.random(2));
  },
} satisfies Powerup;

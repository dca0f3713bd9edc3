import { type Board, Kind, NEXT_PIECES, type Powerup } from "../powerup.ts";

export default {
  name: "Pebbles",
  hint: "You get five small pieces",
  price: 3,
  pieces: 0,
  target: "self",
  bestWhen: "selfHigh",
  icon: [
    ".........",
    "...###...",
    "..#####..",
    "..#####..",
    ".........",
    ".++...cc.",
    "++++.cccc",
    "++++.cccc",
    ".++...cc.",
  ],
  start: function (board: Board): void {
    for (let place = 0; place < NEXT_PIECES; place++)
      board.setNext(place, place % 2 ? Kind.Stick : Kind.Corner);
  },
} satisfies Powerup;

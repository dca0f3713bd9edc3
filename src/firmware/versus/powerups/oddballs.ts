import { type Board, Kind, type Powerup } from "../powerup.ts";

const BROKEN = [Kind.Vee, Kind.Zigzag, Kind.Smile];

export default {
  name: "Oddballs",
  hint: "They get three broken pieces",
  price: 11,
  pieces: 0,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    ".........",
    "ppp...ppp",
    "ppp...ppp",
    "ppp...ppp",
    "...ppp...",
    "...ppp...",
    "...ppp...",
    ".........",
    ".........",
  ],
  start: function (board: Board): void {
    for (let place = 0; place < 3; place++) board.setNext(place, BROKEN[board.random(BROKEN.length)]);
  },
} satisfies Powerup;

import { type Board, Kind, type Powerup } from "../powerup.ts";

export default {
  name: "I next",
  hint: "Your next is an I",
  price: 2,
  pieces: 0,
  target: "self",
  // prettier-ignore
  icon: [
    "ccc......",
    "ccc......",
    "ccc...g..",
    "ccc...g..",
    "ccc.ggggg",
    "ccc...g..",
    "ccc...g..",
    "ccc......",
    "ccc......",
  ],
  start: function (board: Board): void {
    board.setNext(0, Kind.I);
  },
} satisfies Powerup;

import { type Board, type Powerup } from "../powerup.ts";

export default {
  name: "Settle",
  hint: "Your cells fall into holes",
  price: 9,
  pieces: 0,
  target: "self",
  bestWhen: "selfHigh",
  icon: [
    "..#...#..",
    "..#...#..",
    ".###.###.",
    "..#...#..",
    ".........",
    "g...g...g",
    "g...g...g",
    "ggggggggg",
    "ggggggggg",
  ],
  start: function (board: Board): void {
    board.settleCells();
  },
} satisfies Powerup;

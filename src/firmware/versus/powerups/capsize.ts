import { type Board, type Powerup } from "../powerup.ts";

export default {
  name: "Capsize",
  hint: "Flip their stack over",
  price: 10,
  pieces: 0,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    "ccccccccc",
    "ccccc.ccc",
    ".cc...cc.",
    ".c.......",
    "......#..",
    ".....###.",
    "#.....#..",
    ".#...#...",
    "..###....",
  ],
  start: function (board: Board): void {
    board.flipStack();
  },
} satisfies Powerup;

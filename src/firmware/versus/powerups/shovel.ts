import { type Board, type Powerup } from "../powerup.ts";

export default {
  name: "Shovel",
  hint: "Dig out your 4 lowest rows",
  price: 6,
  pieces: 0,
  target: "self",
  bestWhen: "selfHigh",
  icon: [
    "...ooo...",
    "....o....",
    "....o....",
    "....o....",
    "..#####..",
    "..##+##..",
    "..##+##..",
    "...###...",
    "....#....",
  ],
  start: function (board: Board): void {
    for (let row = 0; row < 4; row++) board.removeRow(0);
  },
} satisfies Powerup;

import { type Board, type Powerup } from "../powerup.ts";

export default {
  name: "Garbage",
  hint: "Send three rows",
  price: 6,
  pieces: 0,
  target: "rival",
  // prettier-ignore
  icon: [
    "...###...",
    "#########",
    ".........",
    ".+++++++.",
    ".++.+.++.",
    ".++.+.++.",
    ".++.+.++.",
    ".++.+.++.",
    "..+++++..",
  ],
  start: function (board: Board): void {
    board.addGarbage(3);
  },
} satisfies Powerup;

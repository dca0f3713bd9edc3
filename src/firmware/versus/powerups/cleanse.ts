import type { Board, Powerup } from "../powerup.ts";

export default {
  name: "Cleanse",
  hint: "End their attacks on you",
  price: 3,
  pieces: 0,
  target: "self",
  // prettier-ignore
  icon: [
    "....c....",
    "....c....",
    "...ccc...",
    "..ccccc..",
    ".ccccccc.",
    ".c#ccccc.",
    ".c#ccccc.",
    "..c#ccc..",
    "...ccc...",
  ],
  bestWhen: "afflicted",
  start: function (board: Board): void {
    board.cleanse();
  },
} satisfies Powerup;

import type { Board, Powerup } from "../powerup.ts";

function cleanse(board: Board): void {
  board.cleanse();
}

export default {
  name: "Cleanse",
  hint: "No attack on you lasts",
  price: 3,
  pieces: 30,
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
  start: cleanse,
  lock: cleanse,
} satisfies Powerup;

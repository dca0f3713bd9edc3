import type { Board, Powerup } from "../powerup.ts";

export default {
  name: "Steal",
  hint: "Take half of their coins",
  price: 5,
  pieces: 0,
  target: "rival",
  // prettier-ignore
  icon: [
    "....yyy..",
    "...yyyyy.",
    "...yyoyy.",
    "...yyyyy.",
    "..r.yyy..",
    ".rr......",
    "rrrrrrrrr",
    ".rr......",
    "..r......",
  ],
  bestWhen: "roundEnd",
  needsStore: true,
  start: function (board: Board): void {
    board.payRival(board.takeCoins((board.coins() + 1) >> 1));
  },
} satisfies Powerup;

import type { Board, Powerup } from "../powerup.ts";

export default {
  name: "Tax",
  hint: "Take half of what they earn",
  price: 6,
  pieces: 40,
  target: "rival",
  // prettier-ignore
  icon: [
    ".yy.....r",
    "yyyy...rr",
    "yyyy..rr.",
    ".yy..rr..",
    "....rr...",
    "...rr.yy.",
    "..rr.yyyy",
    ".rr..yyyy",
    ".r....yy.",
  ],
  bestWhen: "roundStart",
  needsStore: true,
  earn: function (board: Board, coins: number): number {
    // An odd coin goes either way, so that single lines are taxed by half too.
    const due = (coins + board.random(2)) >> 1;
    board.payRival(due);
    return coins - due;
  },
} satisfies Powerup;

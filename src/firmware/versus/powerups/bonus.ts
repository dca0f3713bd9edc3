import type { Board, Powerup } from "../powerup.ts";

export default {
  name: "Bonus",
  hint: "Your lines earn double",
  price: 4,
  pieces: 30,
  target: "self",
  // prettier-ignore
  icon: [
    "......g..",
    "......g..",
    "....ggggg",
    "......g..",
    ".yyy..g..",
    "yyyyy....",
    "yyoyy....",
    "yyyyy....",
    ".yyy.....",
  ],
  bestWhen: "roundStart",
  needsStore: true,
  earn: function (_: Board, earned: number): number {
    return earned * 2;
  },
} satisfies Powerup;

import type { Powerup } from "../powerup.ts";

export default {
  name: "Freeze",
  hint: "Their lines earn no coins",
  price: 4,
  pieces: 30,
  target: "rival",
  // prettier-ignore
  icon: [
    "ccccccccc",
    "c#......c",
    "c..yyy..c",
    "c.yyyyy.c",
    "c.yyoyy.c",
    "c.yyyyy.c",
    "c..yyy..c",
    "c......#c",
    "ccccccccc",
  ],
  bestWhen: "roundStart",
  needsStore: true,
  earn: function (): number {
    return 0;
  },
} satisfies Powerup;

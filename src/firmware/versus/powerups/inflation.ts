import type { Powerup } from "../powerup.ts";

export default {
  name: "Inflation",
  hint: "Double their next prices",
  price: 5,
  pieces: 0,
  target: "rival",
  // prettier-ignore
  icon: [
    "....r....",
    "...rrr...",
    "..rrrrr..",
    ".rrrrrrr.",
    "...rrr...",
    ".........",
    ".yyyyyyy.",
    ".ooooooo.",
    ".yyyyyyy.",
  ],
  bestWhen: "always",
  charge: function (price: number): number {
    return price * 2;
  },
} satisfies Powerup;

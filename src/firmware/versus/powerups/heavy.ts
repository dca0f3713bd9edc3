import type { Powerup } from "../powerup.ts";

export default {
  name: "Heavy",
  hint: "Double their gravity",
  price: 2,
  pieces: 15,
  target: "rival",
  // prettier-ignore
  icon: [
    "...###...",
    "...#.#...",
    "..ooooo..",
    ".ooo.ooo.",
    ".ooo.ooo.",
    "oo.....oo",
    "ooo...ooo",
    "oooo.oooo",
    "ooooooooo",
  ],
  doublesGravity: true,
} satisfies Powerup;

import type { Powerup } from "../powerup.ts";

export default {
  name: "Spy",
  hint: "See their coins and tools",
  price: 2,
  pieces: 80,
  target: "self",
  // prettier-ignore
  icon: [
    ".........",
    "...###...",
    ".##...##.",
    "#..ccc..#",
    "#..cbc..#",
    "#..ccc..#",
    ".##...##.",
    "...###...",
    ".........",
  ],
  bestWhen: "roundStart",
  spies: true,
} satisfies Powerup;

import type { Powerup } from "../powerup.ts";

export default {
  name: "Hold",
  hint: "Unlock hold",
  price: 17,
  pieces: 0,
  target: "self",
  unlocks: "hold",
  // prettier-ignore
  icon: [
    ".....###.",
    "....#...#",
    "....#...#",
    "....#....",
    "yyyyyyy..",
    "yyy.yyy..",
    "yyy.yyy..",
    "yyyyyyy..",
    "yyyyyyy..",
  ],
} satisfies Powerup;

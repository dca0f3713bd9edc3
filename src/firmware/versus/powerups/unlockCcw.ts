import type { Powerup } from "../powerup.ts";

export default {
  name: "Turn left",
  hint: "Unlock left turns",
  price: 2,
  pieces: 0,
  target: "self",
  unlocks: "ccw",
  // prettier-ignore
  icon: [
    "..g......",
    ".gg......",
    "ggggggg..",
    ".gg...gg.",
    "..g....gg",
    ".......gg",
    ".......gg",
    "......gg.",
    "..ggggg..",
  ],
} satisfies Powerup;

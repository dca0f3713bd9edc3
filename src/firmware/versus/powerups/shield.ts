import type { Powerup } from "../powerup.ts";

export default {
  name: "Shield",
  hint: "Reflect one attack",
  price: 9,
  pieces: 40,
  target: "self",
  // prettier-ignore
  icon: [
    "ccccccccc",
    "cbbb#bbbc",
    "cbbb#bbbc",
    "cb#####bc",
    "cbbb#bbbc",
    "cbbb#bbbc",
    ".cbb#bbc.",
    "..cbbbc..",
    "...ccc...",
  ],
  reflects: true,
} satisfies Powerup;

import { Look, type Powerup } from "../powerup.ts";

export default {
  name: "Mirror",
  hint: "Mirror their well",
  price: 6,
  pieces: 8,
  target: "rival",
  // prettier-ignore
  icon: [
    "....#....",
    "c...#...p",
    "cc..#..pp",
    "ccc.#.ppp",
    "ccc.#.ppp",
    "ccc.#.ppp",
    "cc..#..pp",
    "c...#...p",
    "....#....",
  ],
  look: Look.Mirrored,
} satisfies Powerup;

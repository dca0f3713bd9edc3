import { Look, type Powerup } from "../powerup.ts";

export default {
  name: "Invisible",
  hint: "Hide their stack",
  price: 5,
  pieces: 4,
  target: "rival",
  // prettier-ignore
  icon: [
    "..#####..",
    ".#######.",
    "##.###.##",
    "##.###.##",
    "#########",
    "#########",
    "#########",
    "##.###.##",
    "#...#...#",
  ],
  look: Look.HiddenStack,
} satisfies Powerup;

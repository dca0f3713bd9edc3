import { Look, type Powerup } from "../powerup.ts";

export default {
  name: "Upside down",
  hint: "Flip their well",
  price: 6,
  pieces: 8,
  target: "rival",
  // prettier-ignore
  icon: [
    "..y...p..",
    ".yyy..p..",
    "yyyyy.p..",
    "..y...p..",
    "..y...p..",
    "..y...p..",
    "..y.ppppp",
    "..y..ppp.",
    "..y...p..",
  ],
  look: Look.UpsideDown,
} satisfies Powerup;

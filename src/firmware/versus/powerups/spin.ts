import { type Board, type Powerup } from "../powerup.ts";

export default {
  name: "Spin",
  hint: "Spin their pieces",
  price: 4,
  pieces: 5,
  target: "rival",
  // prettier-ignore
  icon: [
    "..ppppp..",
    ".p.....p.",
    "...ppp..p",
    "..p...p.p",
    ".p..p.p.p",
    ".p.p..p.p",
    ".p..pp..p",
    "..p....p.",
    "...pppp..",
  ],
  fall: function (board: Board): void {
    board.turn();
  },
} satisfies Powerup;

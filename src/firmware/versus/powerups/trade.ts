import type { Board, Powerup } from "../powerup.ts";

export default {
  name: "Trade",
  hint: "Swap wells with them",
  price: 25,
  pieces: 0,
  target: "rival",
  // prettier-ignore
  icon: [
    "c.c....#.",
    "c.c.#####",
    "ccc....#.",
    "ccc......",
    ".........",
    "......o.o",
    ".#....o.o",
    "#####.ooo",
    ".#....ooo",
  ],
  bestWhen: "behind",
  start: function (board: Board, _: number, isReflected: boolean): void {
    // A trade that came back would still take the shielded side's well.
    if (!isReflected) board.swapWells();
  },
} satisfies Powerup;

import { type Board, type Powerup } from "../powerup.ts";

const BITES = 8;

export default {
  name: "Moths",
  hint: "Eat holes in their stack",
  price: 10,
  pieces: 0,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    "...#.#...",
    "oo..#..oo",
    "ooo.#.ooo",
    "oyoo#ooyo",
    "oooo#oooo",
    ".ooo#ooo.",
    "..oo#oo..",
    ".ooo.ooo.",
    ".oo...oo.",
  ],
  start: function (board: Board): void {
    for (let bite = 0; bite < BITES; bite++) {
      const x = board.random(board.width);
      // Below the column's top, so that each bite leaves a covered hole.
      const covered = board.columnHeight(x) - 1;
      if (covered > 0) board.clearCell(x, board.random(covered));
    }
  },
} satisfies Powerup;

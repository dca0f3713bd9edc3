import { type Board, Kind, type Powerup } from "../powerup.ts";

const STONES = 6;
/** No stone lies where new pieces appear. */
const HEADROOM = 4;

export default {
  name: "Hail",
  hint: "Scatter stones on them",
  price: 10,
  pieces: 0,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    "...###...",
    ".######..",
    "#########",
    ".#######.",
    ".........",
    ".c..c..c.",
    ".........",
    "c..c..c..",
    ".........",
  ],
  start: function (board: Board): void {
    for (let stone = 0; stone < STONES; stone++) {
      const x = board.random(board.width);
      const y = board.columnHeight(x) + board.random(2);
      if (y < board.height - HEADROOM) board.setCell(x, y, Kind.Garbage);
    }
  },
} satisfies Powerup;

import { type Board, Kind, type Powerup } from "../powerup.ts";

const THICKNESS = 2;
/** The walls stand only so far above the stack, or a little garbage would push them out of the top. */
const RISE = 4;

function buildWalls(board: Board, lowest: number): void {
  let top = 0;
  for (let x = THICKNESS; x < board.width - THICKNESS; x++) top = Math.max(top, board.columnHeight(x));
  top = Math.min(top + RISE, board.height - RISE);
  for (let side = -THICKNESS; side < THICKNESS; side++) {
    const x = (side + board.width) % board.width;
    for (let y = Math.max(lowest, board.columnHeight(x)); y < top; y++) board.setCell(x, y, Kind.Wall);
  }
}

export default {
  name: "Squeeze",
  hint: "Narrow their well",
  price: 13,
  pieces: 12,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    "++.....++",
    "++.....++",
    "++r...r++",
    "++rr.rr++",
    "++rr.rr++",
    "++r...r++",
    "++.....++",
    "++.....++",
    "#########",
  ],
  start: function (board: Board): void {
    buildWalls(board, board.stackHeight());
  },
  lock: function (board: Board): void {
    buildWalls(board, 0);
  },
  end: function (board: Board): void {
    board.replaceCells(Kind.Wall, Kind.None);
  },
} satisfies Powerup;

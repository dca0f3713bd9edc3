import { type Board, type Powerup } from "../powerup.ts";

const DEPTH = 4;

export default {
  name: "Trapdoor",
  hint: "Three of their columns sink",
  price: 5,
  pieces: 0,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    "...rrr...",
    "...rrr...",
    "##.rrr.##",
    ".#.rrr.#.",
    ".#.rrr.#.",
    ".rrrrrrr.",
    "..rrrrr..",
    "...rrr...",
    "....r....",
  ],
  start: function (board: Board): void {
    const first = board.random(4);
    for (let x = first; x < first + 9; x += 3) board.shiftColumn(x, -DEPTH);
  },
} satisfies Powerup;

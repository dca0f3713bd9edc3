import { type Board, type Powerup } from "../powerup.ts";

export default {
  name: "Quake",
  hint: "Shake their rows apart",
  price: 8,
  pieces: 0,
  target: "rival",
  bestWhen: "rivalHigh",
  icon: [
    "...oooooo",
    "...oooooo",
    ".........",
    "yyyyyy...",
    "yyyyyy...",
    ".........",
    "..rrrrrr.",
    "..rrrrrr.",
    ".........",
  ],
  start: function (board: Board): void {
    for (let y = board.stackHeight() - 1; y >= 0; y--) board.shiftRow(y, board.random(3) - 1);
  },
} satisfies Powerup;

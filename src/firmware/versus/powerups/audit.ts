import type { Board, Powerup } from "../powerup.ts";

const COINS_A_ROW = 4;
const MOST_ROWS = 5;

export default {
  name: "Audit",
  hint: "Their coins become garbage",
  price: 6,
  pieces: 0,
  target: "rival",
  // prettier-ignore
  icon: [
    "...yyy...",
    "..yyyyy..",
    "..yyoyy..",
    "..yyyyy..",
    "...yyy...",
    ".........",
    "++++++.++",
    "++++++.++",
    "++++++.++",
  ],
  bestWhen: "roundEnd",
  start: function (board: Board): void {
    board.addGarbage(Math.min(board.coins() / COINS_A_ROW, MOST_ROWS));
  },
} satisfies Powerup;

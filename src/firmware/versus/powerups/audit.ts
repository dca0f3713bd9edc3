import type { Board, Powerup } from "../powerup.ts";

/** Without these it would do nothing just after a store, when purses are empty. */
const FEWEST_ROWS = 2;
const COINS_A_ROW = 8;
const MOST_ROWS = 5;

export default {
  name: "Audit",
  hint: "Garbage, more if they save",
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
    board.addGarbage(Math.min(FEWEST_ROWS + board.coins() / COINS_A_ROW, MOST_ROWS));
  },
} satisfies Powerup;

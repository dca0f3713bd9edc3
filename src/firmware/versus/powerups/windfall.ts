import { type Board, Kind, type Powerup } from "../powerup.ts";

export default {
  name: "Windfall",
  hint: "Your next three are coins",
  price: 2,
  pieces: 0,
  target: "self",
  bestWhen: "roundStart",
  needsStore: true,
  icon: [
    "..yyyyy..",
    ".yy###yy.",
    "yy#yoyyyy",
    "y#yyoyyyo",
    "y#yyoyyyo",
    "yyyyoyyyo",
    "yyyyoyyoo",
    ".yyyyyoo.",
    "..ooooo..",
  ],
  start: function (board: Board): void {
    for (let place = 0; place < 3; place++) board.setNext(place, Kind.Coin);
  },
} satisfies Powerup;

import { type Board, Kind, NEXT_PIECES, type Powerup } from "../powerup.ts";

function withoutI(board: Board, kind: Kind): Kind {
  return kind === Kind.I ? Kind.O + board.random(6) : kind;
}

export default {
  name: "No I",
  hint: "No I for them",
  price: 4,
  pieces: 20,
  target: "rival",
  // prettier-ignore
  icon: [
    "...ccc...",
    "r..ccc..r",
    "rr.ccc.rr",
    ".rrrcrrr.",
    "...rrr...",
    ".rrrcrrr.",
    "rr.ccc.rr",
    "r..ccc..r",
    "...ccc...",
  ],
  start: function (board: Board): void {
    for (let place = 0; place < NEXT_PIECES; place++)
      if (board.next(place) === Kind.I) board.setNext(place, withoutI(board, Kind.I));
  },
  deal: function (board: Board, kind: Kind, left: number): Kind {
    // A piece dealt now comes after the falling one and the rest of the queue.
    return left > NEXT_PIECES ? withoutI(board, kind) : kind;
  },
} satisfies Powerup;

import { type Board, Kind, NEXT_PIECES, type Powerup } from "blockwell/powerup";

function withoutI(board: Board, kind: Kind): Kind {
  return kind === Kind.I ? Kind.O + board.random(6) : kind;
}

export default {
  name: "No I",
  hint: "No I for them",
  price: 4,
  pieces: 20,
  target: "rival",
  start: function (board: Board): void {
    for (let place = 0; place < NEXT_PIECES; place++)
      board.setNext(place, withoutI(board, board.next(place)));
  },
  deal: function (board: Board, kind: Kind, left: number): Kind {
    // A piece dealt now comes after the falling one and the rest of the queue.
    return left > NEXT_PIECES ? withoutI(board, kind) : kind;
  },
} satisfies Powerup;

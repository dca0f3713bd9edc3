import { type Board, Kind, NEXT_PIECES, type Powerup } from "../powerup.ts";

/** Three bits a piece. An odd one does not fit and counts as 0, so both sides keep what they have at its place. */
function readQueue(board: Board): number {
  let kinds = 0;
  for (let place = 0; place < NEXT_PIECES; place++) {
    const kind = board.nextPiece(place);
    if (kind <= Kind.L) kinds |= kind << (place * 3);
  }
  return kinds;
}

function writeQueue(board: Board, kinds: number): void {
  for (let place = 0; place < NEXT_PIECES; place++)
    if (board.nextPiece(place) <= Kind.L) board.setNext(place, (kinds >> (place * 3)) & 7);
}

export default {
  name: "Swap",
  hint: "Swap next queues",
  price: 2,
  pieces: 0,
  target: "rival",
  // prettier-ignore
  icon: [
    ".......o.",
    "gg....ooo",
    "ggg..oooo",
    "..g.oo.o.",
    "...oo....",
    "..oo.g.g.",
    "ooo..gggg",
    "oo....ggg",
    ".......g.",
  ],
  send: readQueue,
  start: function (board: Board, theirs: number): number {
    const mine = readQueue(board);
    writeQueue(board, theirs);
    return mine;
  },
  answer: writeQueue,
} satisfies Powerup;

// The game as a powerup sees it. Each powerup is an overlay, and cannot import the core's state.
import { FIRST_ODD_KIND, type Kind, LAST_KIND, PIECE_KINDS } from "../../game/cells.ts";
import { updateDue } from "../../game/clock.ts";
import { turnPiece } from "../../game/movement.ts";
import { PLACE_BITS, queueBits, TETROMINO_BITS } from "../../game/queue.ts";
import { nextRandom, seedRandom } from "../../game/randomizer.ts";
import { piece, queue, QUEUE_BITS, QUEUE_LENGTH } from "../../game/state.ts";
import { queueGarbage } from "../garbage.ts";
import type { Board, MarketMethods, WellMethods } from "../powerup.ts";
import { driver, MatchEvent } from "../state.ts";

const boardState = {
  random: 1,
  /** The game's time at the last effect's arrival. */
  arrivedAt: 0,
};

export function resetBoard(seed: number): void {
  boardState.random = seedRandom(seed ^ 0x5555);
  boardState.arrivedAt = 0;
}

export function noteArrival(now: number): void {
  boardState.arrivedAt = now;
}

export function isPiece(kind: number): boolean {
  "inline";
  return (kind >= 1 && kind <= PIECE_KINDS) || (kind >= FIRST_ODD_KIND && kind <= LAST_KIND);
}

/** As machine code, it spares an overlay the RAM for the fallback's rules. */
function turnClockwise(): void {
  "machine";
  "bank: edits";
  if (piece.shape) turnPiece(1);
  updateDue();
}

/** wellBoard.ts adds the `WellMethods` and marketBoard.ts the `MarketMethods`, for the powerups that use them. */
export const board = {
  next: function (place: number): Kind {
    return ((queue.next & TETROMINO_BITS) >> (place * QUEUE_BITS)) & 7;
  },
  setNext: function (place: number, kind: Kind): void {
    if (!(place >= 0 && place < QUEUE_LENGTH && isPiece(kind))) return;
    const at = (place | 0) * QUEUE_BITS;
    queue.next = (queue.next & ~(PLACE_BITS << at)) | (queueBits(kind) << at);
    driver.onEvent(MatchEvent.QueueChanged);
  },
  turn: turnClockwise,
  addGarbage: function (rows: number): void {
    if (rows >= 1) queueGarbage(Math.min(rows, 255) | 0, boardState.arrivedAt);
  },
  random: function (limit: number): number {
    boardState.random = nextRandom(boardState.random);
    return (boardState.random >>> 8) % limit;
  },
} satisfies Omit<Board, keyof WellMethods | keyof MarketMethods> as Board;

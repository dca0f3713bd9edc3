import { ALL_LETTERS } from "../game/cells.ts";
import { exactNow } from "../game/exactTime.ts";
import { chain, hooks } from "../game/hooks.ts";
import { game, lock, piece, Spin } from "../game/state.ts";
import { device } from "../ports/device.ts";

/** By the time a lock is scored, `piece` has forgotten it. */
let placed = 0;

function notePiece(): void {
  placed = piece.shape;
}

function logLock(): void {
  device.console.log!("lock", {
    piece: ALL_LETTERS.charAt(placed >> 2),
    rotation: placed & 3,
    cleared: lock.lines,
    spin: lock.spin !== Spin.None,
    score: game.score,
    pieces: game.pieces,
    gameTime: exactNow(),
  });
}

/** Call it only when there is a listener, so that a board spends no time on it. */
export default function logLocks(): void {
  hooks.onPlace = chain(hooks.onPlace, notePiece);
  hooks.onLock = chain(hooks.onLock, logLock);
}

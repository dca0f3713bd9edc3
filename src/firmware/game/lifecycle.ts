// The one path of every piece: spawn, lock, flash, collapse, spawn.
import { Kind } from "./cells.ts";
import { setAlarm, ticksIn } from "./clock.ts";
import { coinDeals, dealCoin } from "./coins.ts";
import { ShapeField } from "./geometry.ts";
import { wakeAutoShift } from "./handling.ts";
import { hooks, nesHooks } from "./hooks.ts";
import { noteLowestRow, restartGravity, startLockDelay, takeShape, turnPiece } from "./movement.ts";
import { firstKind, FRONT_BITS, queueBits } from "./queue.ts";
import { randomBelow } from "./randomizer.ts";
import { judgeSpin, scoreLock } from "./scoring.ts";
import { SHAPES } from "./shapes.table.ts";
import {
  clock,
  controls,
  game,
  GameEvent,
  handling,
  lock,
  Movement,
  NEVER,
  piece,
  queue,
  QUEUE_BITS,
  QUEUE_LENGTH,
  rules,
  Spin,
  TICKS_PER_MS,
  well,
} from "./state.ts";
import { blockedRows, collapseFullRows, freeRows, placePiece } from "./well.ts";

export function endGame(): void {
  "machine";
  game.over = true;
  game.endedAt = clock.now;
  game.endedTicks = clock.tick & (TICKS_PER_MS - 1);
  game.events |= GameEvent.Ended;
  piece.shape = 0;
  piece.dueTick = controls.repeatTick = NEVER;
  setAlarm(NEVER);
}

function takeFromQueue(): Kind {
  const dealt = coinDeals.left && !--coinDeals.left ? dealCoin() : hooks.deal();
  // Only now, since the hook may have changed the queue.
  const next = queue.next;
  const kind = firstKind(next);
  queue.next = ((next >> QUEUE_BITS) & FRONT_BITS) | (queueBits(dealt) << (QUEUE_BITS * (QUEUE_LENGTH - 1)));
  game.drought = kind === Kind.I ? 0 : game.drought + 1;
  return kind;
}

function moveToAnyColumn(kind: Kind): void {
  const spare = well.width - (kind === Kind.I ? 4 : kind === Kind.O ? 2 : 3);
  const x = randomBelow(spare + 1);
  piece.column += x - (spare >> 1);
}

/** Puts a piece just above the rim. Gives `blockedRows` from there down. */
function placeAtRim(kind: Kind): number {
  takeShape(kind * 4);
  piece.column = (well.width + SHAPES[kind * (4 * ShapeField.Size) + ShapeField.Centring]) >> 1;
  if (rules.appearsAnywhere) moveToAnyColumn(kind);
  piece.row = well.rimRow - 1 - piece.y4;
  if (rules.isNes) nesHooks.enter();
  return blockedRows(piece.column) >> piece.row;
}

/** Brings in a piece of this kind, or the queue's first for `Kind.None`. */
function spawnPiece(kind: Kind): void {
  if (!kind) kind = takeFromQueue();
  let blocked: number;
  while ((blocked = placeAtRim(kind)) & 1) {
    piece.shape = 0;
    hooks.onTopOut();
    if (game.over) return;
  }
  piece.drop = freeRows(blocked);
  piece.movement = Movement.Straight;
  piece.hasRested = false;
  // Any row is then a new lowest, which fills the resets.
  piece.lowestRow = -1;
  restartGravity();
  game.events |= GameEvent.Spawned;
  if (controls.stalled) wakeAutoShift();
  if (rules.isNes) {
    nesHooks.afterSpawn();
  } else if (piece.drop && !rules.appearsAnywhere) {
    piece.row++;
    piece.drop--;
  }
  if (!piece.drop) {
    noteLowestRow();
    startLockDelay();
  }
  hooks.onSpawn();
}

export function nextPiece(): void {
  hooks.beforeSpawn();
  queue.canHold = rules.holds;
  if (!game.over) spawnPiece(Kind.None);
}

function lockPiece(): void {
  lock.spin = piece.movement && piece.shape >> 2 === (Kind.T as number) ? judgeSpin() : Spin.None;
  placePiece();
  hooks.onPlace();
  if (rules.isNes) nesHooks.onPlace();
  piece.shape = lock.lines = 0;
  game.pieces++;
  game.events |= GameEvent.Locked;
  if (well.fullRows || lock.spin) scoreLock();
  hooks.onLock();
  if (piece.row + (rules.endsAtRim ? -1 : piece.y4) < well.rimRow) hooks.onTopOut();
  if (well.fullRows) {
    startFlash();
  } else {
    game.streak = 0;
    if (rules.entryDelayMs) waitWithoutPiece(rules.entryDelayMs);
    else nextPiece();
  }
}

export function lockByItself(): void {
  controls.guardTick = clock.tick + ticksIn(handling.guard);
  lockPiece();
}

function waitWithoutPiece(ms: number): void {
  piece.drop = 0;
  if (!game.over) piece.dueTick = clock.tick + ticksIn(ms);
}

function startFlash(): void {
  game.events |= GameEvent.Cleared;
  well.changedRows |= well.fullRows;
  waitWithoutPiece(handling.clearDelay);
}

/** Ends the flash, or the entry delay. */
export function endWait(): void {
  if (well.fullRows) {
    collapseFullRows();
    game.events |= GameEvent.Collapsed;
    if (rules.entryDelayMs) {
      waitWithoutPiece(rules.entryDelayMs);
      return;
    }
  }
  nextPiece();
  if (controls.keptHold && piece.shape) holdPiece();
  if (controls.keptHalfTurn && piece.shape) turnPiece(2);
  const turns = controls.keptTurns & 3;
  controls.keptHold = controls.keptHalfTurn = false;
  controls.keptTurns = 0;
  if (turns && piece.shape) turnPiece(turns === 3 ? 3 : 1);
  if (turns === 2 && piece.shape) turnPiece(1);
}

export function hardDrop(): void {
  if (piece.drop) {
    piece.row += piece.drop;
    game.score += 2 * piece.drop * rules.dropPoints;
    piece.movement = Movement.Straight;
  }
  lockPiece();
}

export function holdPiece(): void {
  if (!queue.canHold) return;
  const kind = queue.held;
  queue.held = piece.shape >> 2;
  queue.canHold = false;
  game.events |= GameEvent.Held;
  spawnPiece(kind);
}

import { HANDLING, type HandlingValues } from "../catalog/handling.table.ts";
import type { ModeName } from "../catalog/modes.table.ts";
import type { RulesName } from "../catalog/ruleSets.table.ts";
import { Kind, KIND_LETTERS, KIND_SHIFT } from "./cells.ts";
import { setAlarm, updateDue } from "./clock.ts";
import { coinDeals } from "./coins.ts";
import { cellIndex, EMPTY_COLUMN, FLOOR_ROW, WALL } from "./geometry.ts";
import { updateFallSpeed } from "./handling.ts";
import { doNothing, hooks } from "./hooks.ts";
import { endGame, nextPiece } from "./lifecycle.ts";
import attachNes from "./nes.ts";
import { dealFromBag, seedRandom } from "./randomizer.ts";
import { useRules } from "./ruleSets.ts";
import { updateLevel } from "./scoring.ts";
import {
  clock,
  controls,
  game,
  handling,
  lock,
  NEVER,
  piece,
  queue,
  QUEUE_BITS,
  QUEUE_LENGTH,
  rules,
  tally,
  well,
} from "./state.ts";

export type { ModeName, RulesName };
/** The settings that affect play. One that is missing has its standard value. */
export type Handling = Partial<HandlingValues>;

/** A starting position. These are the fields of a scenario. */
export interface GameSetup {
  seed?: number;
  rules?: RulesName;
  width?: number;
  height?: number;
  /** The front end attaches it. Endless unless given. */
  mode?: ModeName;
  level?: number;
  lines?: number;
  /** The level never rises, whatever the mode. The front end attaches this with the mode. */
  holdsLevel?: boolean;
  /** In B-type, the height of the garbage, from 0 to 5. */
  garbage?: number;
  /** Rows from the top down to the floor: "." empty, "X" garbage, or a piece's letter. */
  well?: string[];
  /** The first pieces, as letters. */
  queue?: string;
  settings?: Handling;
}

function orDefault<Value>(value: Value | undefined, fallback: Value): Value {
  return value === undefined ? fallback : value;
}

export function setHandling(settings: Handling): void {
  handling.das = orDefault(settings.das, HANDLING.das.standard);
  handling.arr = orDefault(settings.arr, HANDLING.arr.standard);
  handling.guard = orDefault(settings.guard, HANDLING.guard.standard);
  handling.softDrop = orDefault(settings.softDrop, HANDLING.softDrop.standard);
  handling.clearDelay = orDefault(settings.clearDelay, HANDLING.clearDelay.standard);
  handling.halfTurn = !!settings.halfTurn;
  handling.diagonalFilter = !!settings.diagonalFilter;
}

export function emptyWell(): void {
  well.cells.fill(0);
  well.columns.fill(-1);
  well.columns.fill(EMPTY_COLUMN, WALL, WALL + well.width);
  well.filledCells = well.fullRows = 0;
  well.peakRow = FLOOR_ROW + 1;
}

export function fillWell(rows: string[]): void {
  well.peakRow = FLOOR_ROW + 1 - rows.length;
  rows.forEach(function (letters: string, index: number): void {
    const row = well.peakRow + index;
    for (let x = 0; x < well.width; x++) {
      const kind = KIND_LETTERS.indexOf(letters.charAt(x));
      if (kind > 0) {
        well.cells[cellIndex(WALL + x, row)] = kind << KIND_SHIFT;
        well.columns[WALL + x] |= 1 << row;
        well.filledCells++;
      }
    }
  });
}

/** For scenarios. This hook is interpreted, so it steps aside for the bag's once its letters are dealt. */
function dealFirst(letters: string): void {
  const later = hooks.deal;
  let dealt = 0;
  function deal(): Kind {
    if (dealt === letters.length - 1 && hooks.deal === deal && later === dealFromBag)
      hooks.deal = dealFromBag;
    return dealt < letters.length ? KIND_LETTERS.indexOf(letters.charAt(dealt++)) : later();
  }
  hooks.deal = deal;
}

export function resetHooks(): void {
  hooks.onShift =
    hooks.onPlace =
    hooks.onLock =
    hooks.beforeSpawn =
    hooks.onSpawn =
    hooks.onAlarm =
      doNothing;
  hooks.onTopOut = endGame;
  hooks.deal = dealFromBag;
}

export function resetState(setup: GameSetup): void {
  if (setup.queue) dealFirst(setup.queue);

  useRules(setup.rules);
  well.width = setup.width || 10;
  well.height = setup.height || 20;
  well.rimRow = FLOOR_ROW + 1 - well.height;
  well.changedRows = well.garbageRows = 0;
  emptyWell();
  fillWell(setup.well || []);

  queue.random = seedRandom(orDefault(setup.seed, 1));
  queue.next = queue.bagSize = coinDeals.left = 0;
  queue.held = Kind.None;

  controls.directionsDown = controls.direction = controls.keptTurns = 0;
  controls.rowPoints = controls.guardTick = 0;
  controls.stalled = controls.softDropping = controls.keptHold = controls.keptHalfTurn = false;
  controls.repeatTick = piece.dueTick = NEVER;
  clock.now = clock.base = clock.tick = piece.shape = piece.drop = 0;
  setAlarm(NEVER);
  setHandling(setup.settings || {});

  tally.fill(0);
  lock.backToBack = lock.perfect = false;
  game.over = game.won = game.lastClearWasHard = false;
  game.events = game.score = game.pieces = game.streak = game.fourLineLines = game.drought = 0;
  game.level = setup.level || rules.firstLevel;
  game.lines = setup.lines || 0;
  updateLevel();
  updateFallSpeed();
}

/** Sets up a game with no hooks attached. Attach some, then call `startGame`. */
export function resetGame(setup: GameSetup): void {
  resetHooks();
  resetState(setup);
  if (rules.isNes) attachNes(setup.level || 0);
}

/** Fills the queue and brings in the first piece, at time 0. As machine code, it spares an overlay the fallback's rules. */
export function startGame(): void {
  "machine";
  "bank: seldom";
  for (let place = 0; place < QUEUE_LENGTH; place++) {
    const kind = hooks.deal();
    queue.next |= kind << (place * QUEUE_BITS);
  }
  nextPiece();
  updateDue();
}

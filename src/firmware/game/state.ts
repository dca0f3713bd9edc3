// The whole state of a game. Machine code shares it, so each field is a 32-bit integer, a boolean or a typed array.
// A time is in whole milliseconds from the first piece's appearance, or in ticks from `clock.base`. See clock.ts.
import type { HandlingValues } from "../catalog/handling.table.ts";
import type { RuleSet } from "../catalog/ruleSets.table.ts";
import { Kind } from "./cells.ts";
import { FLOOR_ROW, MAX_WIDTH, WALL } from "./geometry.ts";

/** Later than any time, in either unit. */
export const NEVER = 2000000000;

/** Times lie on a grid of 1/65,536 ms. Their sums are then exact, and the same on every interpreter. */
export const TICK_BITS = 16;
export const TICKS_PER_MS = 1 << TICK_BITS;

/** What has happened since the front end last cleared `game.events`. */
export const enum GameEvent {
  Fell = 1,
  Shifted = 2,
  AutoShifted = 4,
  Turned = 8,
  Spawned = 16,
  Locked = 32,
  Held = 64,
  Cleared = 128,
  Collapsed = 256,
  Rose = 512,
  Ended = 1024,
  /** A soft drop has ended, and its points can be shown. */
  Scored = 2048,
}

export const enum Spin {
  None,
  Mini,
  Full,
}

/** A piece's last movement. */
export const enum Movement {
  Straight,
  Turn,
  FifthKick,
}

interface Rules extends RuleSet {
  /** A bit for each button that turns the piece. A Battle may lock one. */
  turnButtons: number;
  /** The lines that win a race. */
  goalLines: number;
  /** What a win of B-type adds to the score. */
  winPoints: number;
  /** Clears raise the score no further than this, so that it stays within 32 bits. */
  topScore: number;
  /** The wait for the next piece, after a lock or after a clear's collapse. */
  entryDelayMs: number;
  /** The level, before those that lines or points have earned. */
  levelBase: number;
  /** The level never rises. */
  holdsLevel: boolean;
  /** Ticks a row, up to 10 seconds' worth: 0 is instant, and NEVER is none. After a change, call `updateFallSpeed`. */
  gravityOverride: number;
}

/** As `rules.gravityOverride`, it leaves gravity to the level. */
export const BY_LEVEL = -1;

export const rules: Rules = {
  kickTests: 0,
  holds: false,
  bags: false,
  appearsAnywhere: false,
  dropPoints: 0,
  lockDelayMs: 0,
  linePoints: 0,
  linesPerLevel: 0,
  gravityCurve: 0,
  endsAtRim: false,
  previews: 0,
  firstLevel: 0,
  fastestLevel: 0,
  isNes: false,
  levelBase: 0,
  turnButtons: 0,
  goalLines: 0,
  winPoints: 0,
  topScore: 2000000000,
  entryDelayMs: 0,
  holdsLevel: false,
  gravityOverride: BY_LEVEL,
};

export const game = {
  events: 0,
  over: false,
  /** It ended at the mode's goal, and not by topping out. */
  won: false,
  /** Rounded down, and the ticks that this leaves out. */
  endedAt: 0,
  endedTicks: 0,
  score: 0,
  lines: 0,
  level: 1,
  pieces: 0,
  /** The lines that were cleared four at a time. */
  fourLineLines: 0,
  /** The pieces that have come from the queue since the last I. */
  drought: 0,
  /** Clearing pieces in the unbroken run so far. */
  streak: 0,
  /** Whether the last clear was four lines or a T-spin. */
  lastClearWasHard: false,
};

export const clock = {
  /** Rounded down. Only in a hook can the time lie between two milliseconds. */
  now: 0,
  /** The first whole millisecond by which the game has changed by itself. */
  due: 0,
  /** How long past `due` a front end may sleep: a frame when rows fall faster than it could show them. */
  slack: 0,
  /** Rounded up, and the ticks by which it rings before that. */
  alarm: NEVER,
  alarmEarly: 0,

  /** The millisecond from which ticks count. */
  base: 0,
  tick: 0,
  /** The earlier of `piece.dueTick` and `sideTick`. */
  dueTick: 0,
  /** The earlier of the next auto-shift and the alarm. */
  sideTick: NEVER,
  alarmTick: NEVER,
};

export const well = {
  width: 0,
  height: 0,
  /** MAX_WIDTH bytes a row, from the floor up. See cells.ts. */
  cells: new Uint8Array((FLOOR_ROW + 1) * MAX_WIDTH),
  /** A bit for each filled cell. See geometry.ts. */
  columns: new Int32Array(MAX_WIDTH + 2 * WALL),
  filledCells: 0,
  /** No cell is filled above this row. */
  peakRow: 0,
  /** The highest visible row. */
  rimRow: 0,
  /** A bit for each row that is full, and flashes. */
  fullRows: 0,
  /** A bit for each row that changed other than by a piece's own four cells. The front end clears it. */
  changedRows: 0,
  /** In Dig, the rows that are left to clear. In Survival, those that have risen. */
  garbageRows: 0,
};

export const piece = {
  shape: 0,
  column: 0,
  row: 0,
  /** The other three cells, from the anchor. The fourth is always in the lowest row. */
  x2: 0,
  y2: 0,
  x3: 0,
  y3: 0,
  x4: 0,
  y4: 0,
  /** Rows down to the ghost. */
  drop: 0,
  /** The next gravity step; at rest the lock; with no piece the end of the flash or of the entry delay. */
  dueTick: 0,
  /** The time a row, by the level alone and with soft drop. */
  gravityTicks: 0,
  fallTicks: 0,
  hasRested: false,
  resets: 0,
  lowestRow: 0,
  movement: Movement.Straight,
};

export const QUEUE_LENGTH = 5;
export const QUEUE_BITS = 3;

export const queue = {
  /** The coming kinds, three bits each, the first lowest. An odd piece has one more: see queue.ts. */
  next: 0,
  held: Kind.None,
  canHold: true,
  /** The kinds left in the bag, packed like `next`. */
  bag: 0,
  bagSize: 0,
  random: 1,
  /** Under the NES rules, the kind at the queue's end. */
  lastDealt: Kind.None,
};

export const controls = {
  /** A bit for each of left and right that is down, and under the NES rules for soft drop. */
  directionsDown: 0,
  /** The one that auto-shifts: -1, 1, or 0 for none. */
  direction: 0,
  repeatTick: NEVER,
  /** The auto-shift is blocked, and sleeps until the piece changes. */
  stalled: false,
  /** Under the NES rules, the wait that is left when the auto-shift goes on. It is 0 against a wall. */
  chargeTicks: 0,
  softDropping: false,
  /** What a row of falling earns just now. */
  rowPoints: 0,
  /** A hard drop before this time is taken to be meant for the piece that has just locked by itself. */
  guardTick: 0,
  /** Presses between two pieces, kept for the next piece. Turns count clockwise. */
  keptTurns: 0,
  keptHalfTurn: false,
  keptHold: false,
};

/** The player's settings that affect play. */
export const handling: HandlingValues = {
  das: 0,
  arr: 0,
  /** Times gravity; 0 is instant. */
  softDrop: 0,
  guard: 0,
  clearDelay: 0,
  halfTurn: false,
  diagonalFilter: false,
};

/** Locks that scored, at spin * 5 + lines, and then these. */
export const enum Tally {
  PerfectClears = 15,
  BackToBacks,
  LongestCombo,
  Size,
}

export const tally = new Uint16Array(Tally.Size);

/** The last lock. */
export const lock = {
  lines: 0,
  spin: Spin.None,
  backToBack: false,
  perfect: false,
};

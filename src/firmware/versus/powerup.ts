// All that a powerup's file may import, as "blockwell/powerup". Users' files depend on it: only add to it.
import type { Button } from "../game/buttons.ts";
import type { Kind } from "../game/cells.ts";
import type { MomentName } from "./moments.ts";

export { Button } from "../game/buttons.ts";
export { Kind } from "../game/cells.ts";

export const enum Look {
  Mirrored = 1,
  UpsideDown = 2,
  HiddenStack = 4,
}

export const NO_BUTTON = -1;
export const NEXT_PIECES = 5;

/**
 * The well, with x from 0 at the left and y from 0 at the floor. A call with a place outside it, a fraction or a
 * wrong kind does nothing. When the hook returns, rows that it has filled vanish without a reward, and the falling
 * piece is lifted clear of the stack.
 */
export interface WellMethods {
  readonly width: number;
  readonly height: number;
  /** The kind of a locked cell: a tetromino's, `Garbage`, `Wall` or `Coin`. It is `None` for an empty one. */
  cell: (x: number, y: number) => Kind;
  /** It leaves the cells of the falling piece alone. */
  setCell: (x: number, y: number, kind: Kind) => void;
  clearCell: (x: number, y: number) => void;
  /** The y above the highest cell. */
  columnHeight: (x: number) => number;
  stackHeight: () => number;
  /** Lowers all that is above. */
  removeRow: (y: number) => void;
  /** Raises all from `y` up, and puts in a row that is empty at `gap`. */
  insertRow: (y: number, kind: Kind, gap: number) => void;
  /** To the right, or to the left if `by` is negative. Cells wrap around. */
  shiftRow: (y: number, by: number) => void;
  /** Up, or down if `by` is negative. Cells that pass the floor are lost. */
  shiftColumn: (x: number, by: number) => void;
  /** Turns the stack upside down. */
  flipStack: () => void;
  /** Lets every cell fall as far as it can. */
  settleCells: () => void;
  /** Changes every cell of one kind to another, or with `None` clears them. */
  replaceCells: (old: Kind, kind: Kind) => void;
  /** As `next`, but an odd piece is given as itself. */
  nextPiece: (place: number) => Kind;
  /** Exchanges the two sides' stacks, a moment later. It does nothing while this side waits for such an exchange. */
  swapWells: () => void;
}

/** A count is rounded down, and a negative one is 0. */
export interface MarketMethods {
  coins: () => number;
  /** Up to 999 in all. They do not pass through `earn`. */
  addCoins: (count: number) => void;
  /** Returns how many there were to take. */
  takeCoins: (count: number) => number;
  /** Adds to the other side's coins, and takes none from this side's. */
  payRival: (count: number) => void;
  /** Ends each powerup in force on this side whose target is "rival". */
  cleanse: () => void;
}

/** The game of the side on which a hook runs. */
export interface Board extends WellMethods, MarketMethods {
  /** The piece at a place in the queue, from 0 to NEXT_PIECES - 1. An odd piece reads as a tetromino other than I. */
  next: (place: number) => Kind;
  /** It takes a tetromino or an odd piece. */
  setNext: (place: number, kind: Kind) => void;
  /** Turns the falling piece clockwise, if it fits. */
  turn: () => void;
  /** Adds rows to the waiting garbage. */
  addGarbage: (rows: number) => void;
  /** A whole number from 0 to `limit` - 1. It follows from the match's seed, and leaves the bag alone. */
  random: (limit: number) => number;
}

/** The build reads the fields up to `needsStore` from the source, so write them as plain values. */
export interface Powerup {
  name: string;
  /** One line for the store. */
  hint: string;
  /** In coins. */
  price: number;
  /** How many locks it stays in force. With 0, only `start` runs. */
  pieces: number;
  /** Whose game it acts on. All hooks but `send` and `answer` run there. */
  target: "self" | "rival";
  /** Frees a button for the rest of the match, as soon as it is bought. It is sold only while that button is locked. */
  unlocks?: "ccw" | "hold";
  /** Nine rows of nine pixels: "." is clear, "#" white, "+" grey, and r, o, y, g, c, b and p are colours. */
  icon?: string[];
  /** When the computer fires it. Without this, it goes by the other fields. */
  bestWhen?: MomentName;
  /** It only moves coins, so the store before the last round does not offer it. */
  needsStore?: boolean;

  /** `Look` bits. */
  look?: number;
  doublesGravity?: boolean;
  /** Sends one attack back, which takes `pieces` off its time. */
  reflects?: boolean;
  /** Shows the other side's coins and toolbar. */
  spies?: boolean;

  /** On the side that fires: a value of 16 bits for `start`. */
  send?: (board: Board) => number;
  /** Each time it arrives. A number that it returns, of 16 bits, goes back to `answer`. */
  start?: (board: Board, value: number, isReflected: boolean) => number | void;
  /** On the side that fired. */
  answer?: (board: Board, value: number) => void;
  /** Gives the button that a press stands for, or NO_BUTTON. The release follows its press. */
  filter?: (button: Button) => Button | typeof NO_BUTTON;
  /** Gives the piece that joins the queue in place of `kind`. `left` is the locks left in force. */
  deal?: (board: Board, kind: Kind, left: number) => Kind;
  /** Before each step of gravity, but for those of a soft drop, and at most 20 times a second. */
  fall?: (board: Board) => void;
  /** After each lock. */
  lock?: (board: Board, lines: number) => void;
  /** When it has run out, or has been ended early. */
  end?: (board: Board) => void;
  /** Gives how many coins the side gets in place of those that it has just earned. */
  earn?: (board: Board, coins: number) => number;
  /** Gives what the store asks in place of `price`. Such a powerup counts no pieces, and lasts until the next store closes. */
  charge?: (price: number) => number;
}

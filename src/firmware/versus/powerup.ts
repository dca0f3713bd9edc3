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

/** The game of the side on which a hook runs. */
export interface Board {
  /** The piece at a place in the queue, from 0 to NEXT_PIECES - 1. */
  next: (place: number) => Kind;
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
  /** Gives how many coins the side gets in place of those that it has just earned. */
  earn?: (board: Board, coins: number) => number;
  /** Gives what the store asks in place of `price`. Such a powerup counts no pieces, and lasts until the next store closes. */
  charge?: (price: number) => number;
}

/**
 * `queue.next` has the low three bits of each kind, which read as a tetromino's. The fourth bit, which only an
 * odd piece has, is 16 bits above them.
 *
 *     28  25  22  19  16     14..12  11..9  8..6  5..3  2..0
 *     the fourth bits        place 4   3     2     1     0
 */
import type { Kind } from "./cells.ts";

export const ODD_SHIFT = 16;
export const TETROMINO_BITS = 0x7fff;
/** The bits of place 0. */
export const PLACE_BITS = 0x10007;
/** The bits of all places but the last. */
export const FRONT_BITS = 0xfff0fff;

/** The kind at place 0. For a later one, shift the bits down by QUEUE_BITS a place. */
export function firstKind(bits: number): Kind {
  "inline";
  return (bits & 7) | ((bits >> (ODD_SHIFT - 3)) & 8);
}

/** A kind's bits at place 0. */
export function queueBits(kind: Kind): number {
  "inline";
  return (kind | (kind << (ODD_SHIFT - 3))) & PLACE_BITS;
}

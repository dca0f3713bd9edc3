/**
 * A cell is one byte: its kind above four links to the other cells of its piece.
 *
 *     7 6 5 4   3    2    1     0
 *     kind      left down right up
 */
export const enum Kind {
  None,
  I,
  O,
  T,
  S,
  Z,
  J,
  L,
  Garbage,
  /** A cell that looks like garbage, and that a powerup can tell from it. No piece has this kind. */
  Wall,
  // The odd pieces, which only a Battle deals. A coin's cell is a coin, and the others' cells are garbage.
  Coin,
  Vee,
  Zigzag,
  Smile,
  Corner,
  Stick,
}

export const enum Link {
  Up = 1,
  Right = 2,
  Down = 4,
  Left = 8,
}

export const KIND_SHIFT = 4;
export const LINK_MASK = 15;
export const PIECE_KINDS = 7;
export const FIRST_ODD_KIND = Kind.Coin;
export const LAST_KIND = Kind.Stick;

/** Each kind's letter in scenarios. */
export const KIND_LETTERS = ".IOTSZJLX";
/** The same, and then those of a Battle. */
export const ALL_LETTERS = ".IOTSZJLX#$VWUC-";

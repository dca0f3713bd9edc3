/** Where an imagined piece is, as one number: these fields, by their first bits. 0 is nowhere. */
export const enum Place {
  /** @public */
  Row = 0,
  Column = 5,
  Shape = 10,
  Kind = 12,
  /** The piece's `Movement`, and once it is at rest its `Spin`. */
  Spin = 17,
}

/** The fields of a node above its `Place`, by their first bits. A node of the first ply has its route, and any other its parent. */
export const enum Node {
  Holds = 19,
  Parent,
  /** The piece's turns and column before it is let down, and the list of taps that follows. */
  Turns = Parent,
  Column = Turns + 2,
  Ending = Column + 4,
}

/** Keeps all of a place but its spin. */
export const POSITION = (1 << Place.Spin) - 1;

/** The fields of a shape's word in FOOTPRINTS, by their first bits. */
export const enum Footprint {
  /** The three cells beside the anchor: each has four bits of columns, modulo 16, and three of rows. */
  CellBits = 7,
  /** Columns from its left edge to its anchor. */
  Left = 21,
  Width = 24,
  /** The rows from the anchor down to each column's lowest cell, added up. */
  Feet = 27,
}

export function placeOf(shape: number, column: number, row: number): number {
  return (shape << Place.Shape) | (column << Place.Column) | row;
}

/**
 * The rules count x from the left and y from the floor. The column masks count from other ends, so that
 * the first thing under a piece is the lowest set bit:
 *
 *     row 0    y 27    column = x + WALL
 *      ...             row    = FLOOR_ROW - y
 *     row 27   y 0     bits 28 to 31 are the floor; a wall has every bit set
 */
export const FLOOR_ROW = 27;
export const WALL = 4;
export const HIDDEN_ROWS = 4;
export const MAX_WIDTH = 12;
export const MAX_HEIGHT = 24;

export const EMPTY_COLUMN = -1 << (FLOOR_ROW + 1);
export const ALL_ROWS = ~EMPTY_COLUMN;

/** A row of cells is three 32-bit words, so that a clear can work on four cells at a time. */
export const ROW_WORDS = MAX_WIDTH / 4;

/** Where a cell is in `well.cells`. */
export function cellIndex(column: number, row: number): number {
  return FLOOR_ROW * MAX_WIDTH - WALL + column - row * MAX_WIDTH;
}

/**
 * A shape is kind * 4 + turns, and 0 for no piece. Its anchor is its first cell in reading order. These are
 * the fields of its record in SHAPES; x runs right and y runs down from the anchor. A shape with fewer than
 * four cells repeats its last one. An odd piece's cells need not touch, but it has no empty row or column.
 */
export const enum ShapeField {
  X2,
  Y2,
  X3,
  Y3,
  X4,
  Y4,
  Cell1,
  Cell2,
  Cell3,
  Cell4,
  /** The middle of the turning box. */
  CentreX,
  CentreY,
  /** Added to the well's width and halved, it is the column in which the anchor appears. */
  Centring,
  CellCount,
  Size,
}

/** The seven tetrominoes have the shapes from 4 up to this one. The odd pieces' come later, and all are below 64. */
export const TETROMINO_SHAPES_END = 32;

export const KICK_TESTS = 5;
export const HALF_TURN_TESTS = 6;

import { Link } from "./cells.ts";
import { ALL_ROWS, cellIndex, FLOOR_ROW, MAX_WIDTH, ROW_WORDS, ShapeField, WALL } from "./geometry.ts";
import { FREE_ROWS, SHAPES } from "./shapes.table.ts";
import { piece, well } from "./state.ts";

export const EACH_BYTE = 0x01010101;

/** The cells, four at a time. */
export const cellWords = new Int32Array(well.cells.buffer);

/** A bit for each row in which the piece, anchored in this column, would hit something. */
export function blockedRows(column: number): number {
  return (
    well.columns[column] |
    (well.columns[column + piece.x2] >> piece.y2) |
    (well.columns[column + piece.x3] >> piece.y3) |
    (well.columns[column + piece.x4] >> piece.y4)
  );
}

/** The clear bits under the lowest set one, less one. From `blockedRows >> row`: the drop, or -1 if it does not fit. */
export function freeRows(blocked: number): number {
  return FREE_ROWS[(blocked & -blocked) % 37];
}

export function lowestBit(bits: number): number {
  return freeRows(bits) + 1;
}

export function isFilled(column: number, row: number): number {
  return (well.columns[column] >> row) & 1;
}

/** Writes one of the piece's cells, `x` columns and `y` rows from its anchor. */
function placeCell(x: number, y: number, field: ShapeField): void {
  const column = piece.column + x;
  const row = piece.row + y;
  well.cells[cellIndex(column, row)] = SHAPES[piece.shape * ShapeField.Size + field];
  well.columns[column] |= 1 << row;
}

/** Writes the piece into the well and finds the full rows. */
export function placePiece(): void {
  placeCell(0, 0, ShapeField.Cell1);
  placeCell(piece.x2, piece.y2, ShapeField.Cell2);
  placeCell(piece.x3, piece.y3, ShapeField.Cell3);
  placeCell(piece.x4, piece.y4, ShapeField.Cell4);
  well.filledCells += SHAPES[piece.shape * ShapeField.Size + ShapeField.CellCount];
  if (piece.row < well.peakRow) well.peakRow = piece.row;
  // The walls of a narrower well are full. Written out, since the interpreter is slow at loops.
  // prettier-ignore
  well.fullRows = ALL_ROWS &
    well.columns[WALL] & well.columns[WALL + 1] & well.columns[WALL + 2] & well.columns[WALL + 3] &
    well.columns[WALL + 4] & well.columns[WALL + 5] & well.columns[WALL + 6] & well.columns[WALL + 7] &
    well.columns[WALL + 8] & well.columns[WALL + 9] & well.columns[WALL + 10] & well.columns[WALL + 11];
}

export function cutLinks(y: number, link: Link): void {
  const first = y * ROW_WORDS;
  for (let word = first; word < first + ROW_WORDS; word++) cellWords[word] &= ~(link * EACH_BYTE);
}

/** Copies the cells from height `y` up to the stack's peak to the height `to`. */
export function moveCells(y: number, to: number): void {
  const start = y * ROW_WORDS;
  const end = (FLOOR_ROW + 1 - well.peakRow) * ROW_WORDS;
  // Through a copy, since Espruino moves overlapping words upwards one by one.
  if (start < end) cellWords.set(new Int32Array(cellWords.subarray(start, end)), to * ROW_WORDS);
}

export function fillCells(y: number, cell: number): void {
  const start = y * MAX_WIDTH;
  // Through a view, since `fill` visits every element whatever its range.
  well.cells.subarray(start, start + well.width).fill(cell);
}

/** Takes out `count` rows from `first` down, cuts the links into them, and lowers what is above. */
export function removeRows(first: number, count: number): void {
  "bank: clear";
  const above = FLOOR_ROW + 1 - first;
  const lowest = above - count;
  const peak = FLOOR_ROW + 1 - well.peakRow;
  if (lowest) cutLinks(lowest - 1, Link.Up);
  if (above < peak) cutLinks(above, Link.Down);
  moveCells(above, lowest);
  for (let y = peak - count; y < peak; y++) fillCells(y, 0);

  const moving = (1 << first) - 1;
  const staying = -1 << (first + count);
  for (let column = WALL; column < WALL + well.width; column++) {
    const bits = well.columns[column];
    well.columns[column] = ((bits & moving) << count) | (bits & staying);
  }
  // The row below has changed too, since its links are cut.
  well.changedRows |= ((2 << (first + count)) - (1 << well.peakRow)) & ALL_ROWS;
  well.peakRow += count;
}

/** Removes the full rows, each run of neighbours at once. */
export function collapseFullRows(): void {
  while (well.fullRows) {
    const first = lowestBit(well.fullRows);
    const gaps = ~well.fullRows >> first;
    const count = lowestBit(gaps);
    removeRows(first, count);
    well.filledCells -= count * well.width;
    well.fullRows &= -1 << (first + count);
  }
}

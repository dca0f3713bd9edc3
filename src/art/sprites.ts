// How each piece's shape is cut into the two rectangles of its sprite.
import { KIND_SHIFT, type Kind, LINK_MASK, PIECE_KINDS } from "../firmware/game/cells.ts";
import { ShapeField } from "../firmware/game/geometry.ts";
import { SHAPES } from "../firmware/game/shapes.table.ts";
import {
  ATLAS_TABLE_BYTES,
  FIRST_SPRITE,
  RectangleField,
  SpriteField,
} from "../firmware/view/well/atlasFormat.ts";

export interface Cell {
  x: number;
  y: number;
  kind: Kind;
  links: number;
}

export interface Rectangle {
  /** Its sprite's record in an atlas, plus 1 for the second rectangle. */
  record: number;
  /** A row or a column. */
  cells: Cell[];
}

export function cellsOf(shape: number): Cell[] {
  const record = SHAPES.subarray(shape * ShapeField.Size);
  return [0, 1, 2, 3].map((index) => ({
    x: index && record[2 * index - 2],
    y: index && record[2 * index - 1],
    kind: (record[ShapeField.Cell1 + index] & 255) >> KIND_SHIFT,
    links: record[ShapeField.Cell1 + index] & LINK_MASK,
  }));
}

function isStrip(cells: Cell[]): boolean {
  const [first, last] = [cells[0], cells.at(-1)!];
  return (
    (cells.every(({ y }) => y === first.y) && last.x - first.x === cells.length - 1) ||
    (cells.every(({ x }) => x === first.x) && last.y - first.y === cells.length - 1)
  );
}

/** Two pairs of cells, since pairs repeat most among the shapes. Only a T needs a strip of three. */
function halvesOf(cells: Cell[]): Cell[][] {
  const choices = [...cells.slice(1).map((cell) => [cells[0], cell]), ...cells.map((cell) => [cell])];
  return choices
    .map((half) => [half, cells.filter((cell) => !half.includes(cell))])
    .find((halves) => halves.every(isStrip))!;
}

export const SPRITE_RECTANGLES: Rectangle[] = Array.from(
  { length: 4 * PIECE_KINDS },
  (_, at) => 4 + at,
).flatMap((shape) =>
  halvesOf(cellsOf(shape)).map((cells, half) => ({
    record: FIRST_SPRITE + shape * SpriteField.Size + half,
    cells,
  })),
);

/** The `RectangleField`s of every sprite, for tiles of this size. */
export function packRectangles(size: number): Int32Array {
  const table = new Int32Array(ATLAS_TABLE_BYTES / 2);
  const rangeOf = (places: number[]): number =>
    Math.min(...places) * size * 0x10000 + (Math.max(...places) + 1) * size - 1;
  for (const { record, cells } of SPRITE_RECTANGLES) {
    table[record + RectangleField.FirstBytes] = 2 * size * size * cells.length;
    table[record + RectangleField.FirstX] = rangeOf(cells.map(({ x }) => x));
    table[record + RectangleField.FirstY] = rangeOf(cells.map(({ y }) => y));
  }
  return table;
}

import { Kind, KIND_SHIFT, LAST_KIND, Link } from "./cells.ts";
import { HALF_TURN_TESTS, ShapeField, TETROMINO_SHAPES_END, WALL } from "./geometry.ts";

type Point = readonly [x: number, y: number];

/** Each piece as it appears, inside the box in which it turns. */
const BOXES: Record<number, string[]> = {
  [Kind.I]: ["....", "####", "....", "...."],
  [Kind.O]: ["##", "##"],
  [Kind.T]: [".#.", "###", "..."],
  [Kind.S]: [".##", "##.", "..."],
  [Kind.Z]: ["##.", ".##", "..."],
  [Kind.J]: ["#..", "###", "..."],
  [Kind.L]: ["..#", "###", "..."],
  [Kind.Coin]: ["#"],
  [Kind.Vee]: ["#.#", ".#.", "..."],
  [Kind.Zigzag]: ["....", "#.#.", ".#.#", "...."],
  [Kind.Smile]: ["....", "#..#", ".##.", "...."],
  [Kind.Corner]: ["#.", "##"],
  [Kind.Stick]: ["...", "###", "..."],
};

/** SRS tests 2 to 5 for a clockwise turn out of 0, R, 2 and L, with y up. */
// prettier-ignore
const USUAL_KICKS: Point[][] = [
  [[-1, 0], [-1,  1], [0, -2], [-1, -2]],
  [[ 1, 0], [ 1, -1], [0,  2], [ 1,  2]],
  [[ 1, 0], [ 1,  1], [0, -2], [ 1, -2]],
  [[-1, 0], [-1, -1], [0,  2], [-1,  2]],
];
// prettier-ignore
const I_KICKS: Point[][] = [
  [[-2, 0], [ 1, 0], [-2, -1], [ 1,  2]],
  [[-1, 0], [ 2, 0], [-1,  2], [ 2, -1]],
  [[ 2, 0], [-1, 0], [ 2,  1], [-1, -2]],
  [[ 1, 0], [-2, 0], [ 1, -2], [-2,  1]],
];

/** Tests 2 to 6 for a half turn out of 0, R, 2 and L. */
// prettier-ignore
const HALF_TURN_KICKS: Point[][] = [
  [[ 0,  1], [ 1,  1], [-1,  1], [ 1, 0], [-1, 0]],
  [[ 1,  0], [ 1,  2], [ 1,  1], [ 0, 2], [ 0, 1]],
  [[ 0, -1], [-1, -1], [ 1, -1], [-1, 0], [ 1, 0]],
  [[-1,  0], [-1,  2], [-1,  1], [ 0, 2], [ 0, 1]],
];

/** An odd piece tries these at any turn: to either side, and then up. */
// prettier-ignore
const ODD_KICKS: Point[] = [[-1, 0], [1, 0], [0, 1], [0, 2]];

const SHAPE_COUNT = (LAST_KIND + 1) * 4;

/** A shape's cells in its box, in reading order, with y down. */
function cellsOf(shape: number): Point[] {
  const box = BOXES[shape >> 2];
  let cells = box.flatMap((line, y) =>
    line.split("").flatMap((mark, x): Point[] => (mark === "#" ? [[x, y]] : [])),
  );
  for (let turns = shape & 3; turns > 0; turns--) cells = cells.map(([x, y]) => [box.length - 1 - y, x]);
  return cells.sort((a, b) => a[1] - b[1] || a[0] - b[0]);
}

function linksOf([x, y]: Point, cells: Point[]): number {
  const link = (dx: number, dy: number, bit: Link): number =>
    cells.some((other) => other[0] === x + dx && other[1] === y + dy) ? bit : 0;
  return link(0, -1, Link.Up) | link(1, 0, Link.Right) | link(0, 1, Link.Down) | link(-1, 0, Link.Left);
}

/** The cells of an odd piece have no links, so that the themes need no more tiles. */
function byteOf(shape: number, cell: Point, cells: Point[]): number {
  const kind: Kind = shape >> 2;
  if (shape < TETROMINO_SHAPES_END) return (kind << KIND_SHIFT) | linksOf(cell, cells);
  return (kind === Kind.Coin ? kind : Kind.Garbage) << KIND_SHIFT;
}

function recordOf(shape: number): number[] {
  const distinct = cellsOf(shape);
  const cells = [0, 1, 2, 3].map((index) => distinct[index] ?? distinct.at(-1));
  const [anchorX, anchorY] = cells[0];
  const left = Math.min(...cells.map(([x]) => x));
  const width = Math.max(...cells.map(([x]) => x)) - left + 1;
  return [
    ...cells.slice(1).flatMap(([x, y]) => [x - anchorX, y - anchorY]),
    ...cells.map((cell) => byteOf(shape, cell, cells)),
    1 - anchorX,
    1 - anchorY,
    2 * (WALL + anchorX - left) - width,
    distinct.length,
  ];
}

function kicksOf(shape: number, quarters: number): number[] {
  const turned = (shape & ~3) | ((shape + quarters) & 3);
  const [[fromX, fromY]] = cellsOf(shape);
  const [[toX, toY]] = cellsOf(turned);
  const quarterKicks = shape >> 2 === (Kind.I as number) ? I_KICKS : USUAL_KICKS;
  const isOdd = shape >= TETROMINO_SHAPES_END;
  const tests = isOdd
    ? ODD_KICKS
    : (quarters === 2 ? HALF_TURN_KICKS : quarterKicks)[(quarters === 3 ? turned : shape) & 3];
  const sign = quarters === 3 && !isOdd ? -1 : 1;
  return Array.from({ length: HALF_TURN_TESTS }, (_, test) => tests[test - 1] ?? [0, 0]).flatMap(([x, y]) => [
    toX - fromX + sign * x,
    toY - fromY - sign * y,
  ]);
}

function tabulate(size: number, record: (shape: number) => number[]): Int8Array {
  const table = new Int8Array(SHAPE_COUNT * size);
  for (let shape = 4; shape < SHAPE_COUNT; shape++)
    if (BOXES[shape >> 2]) table.set(record(shape), shape * size);
  return table;
}

/** A record of `ShapeField`s for each shape, or of zeros where no piece has the kind. A cell's byte is signed here. */
export const SHAPES: Int8Array = tabulate(ShapeField.Size, recordOf);

/** For each shape and turn of 1 to 3 quarters: how far each test moves the anchor, in columns and rows. */
export const KICKS: Int8Array = tabulate(3 * 2 * HALF_TURN_TESTS, (shape) =>
  [1, 2, 3].flatMap((quarters) => kicksOf(shape, quarters)),
);

/** Powers of two differ modulo 37. At `2 ** n % 37` this holds n - 1: the rows free before the first blocked one. */
export const FREE_ROWS: Int8Array = new Int8Array(37);
for (let bit = 0; bit < 31; bit++) FREE_ROWS[2 ** bit % 37] = bit - 1;

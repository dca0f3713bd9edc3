import { sum } from "../../common/numbers.ts";
import { ShapeField } from "../game/geometry.ts";
import { SHAPES } from "../game/shapes.table.ts";
import { Outline } from "./outline.ts";
import { HEIGHT_COST, HOLE_COST, STEP_COST, WALL_HEIGHT } from "./weights.table.ts";

const SHAPE_COUNT = SHAPES.length / ShapeField.Size;

/** The heights of a shape's cells in each of its columns, and its anchor's column. */
function columnsOf(shape: number): { columns: number[][]; anchor: number } {
  const field = (offset: number): number => SHAPES[shape * ShapeField.Size + offset];
  const xs = [0, field(ShapeField.X2), field(ShapeField.X3), field(ShapeField.X4)];
  const ys = [0, field(ShapeField.Y2), field(ShapeField.Y3), field(ShapeField.Y4)];
  const left = Math.min(...xs);
  const columns: number[][] = [];
  xs.slice(0, field(ShapeField.CellCount)).forEach((x, cell) =>
    (columns[x - left] ??= []).push(ys[3] - ys[cell]),
  );
  return { columns, anchor: -left };
}

function nextOf(shape: number): number {
  const look = (other: number): string => JSON.stringify(columnsOf(other).columns);
  return (shape & 3) === 3 || look(shape + 1) === look(shape & ~3) ? 0 : shape + 1;
}

function recordOf(shape: number): number[] {
  const { columns, anchor } = columnsOf(shape);
  const bottoms = columns.map((heights) => Math.min(...heights));
  const tops = columns.map((heights) => Math.max(...heights) + 1);
  const masks = columns.map((heights) => sum(heights.map((height) => 8 >> height)));
  // An odd piece may have gaps within a column.
  const gaps = sum(columns.map((heights, x) => tops[x] - bottoms[x] - heights.length));
  const last = columns.length - 1;
  const steps = sum(tops.slice(1).map((top, x) => Math.abs(top - tops[x])));
  return [
    ...[0, 1, 2, 3].map((x) => bottoms[x] ?? 2 * WALL_HEIGHT),
    ...[0, 1, 2, 3].map((x) => masks[x] ?? 0),
    columns.length,
    tops[0],
    tops[last],
    last && tops[1] - tops[0],
    last && tops[last - 1] - tops[last],
    HOLE_COST * (sum(bottoms) + gaps) + STEP_COST * steps + ((HEIGHT_COST * Math.max(...tops)) >> 1),
    anchor,
    nextOf(shape),
  ];
}

/** A record of `Outline` fields for each shape. */
export const OUTLINES: Int16Array = new Int16Array(SHAPE_COUNT * Outline.Size);
for (let shape = 4; shape < SHAPE_COUNT; shape++) {
  if (SHAPES[shape * ShapeField.Size + ShapeField.CellCount])
    OUTLINES.set(recordOf(shape), shape * Outline.Size);
}

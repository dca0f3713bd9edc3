import { ShapeField } from "../../game/geometry.ts";
import { SHAPES } from "../../game/shapes.table.ts";
import { Footprint } from "./place.ts";

function footprintOf(shape: number): number {
  const field = (offset: number): number => SHAPES[shape * ShapeField.Size + offset];
  const xs = [0, field(ShapeField.X2), field(ShapeField.X3), field(ShapeField.X4)];
  const ys = [0, field(ShapeField.Y2), field(ShapeField.Y3), field(ShapeField.Y4)];
  const left = Math.min(...xs);
  const width = Math.max(...xs) - left + 1;
  const feet = Array.from({ length: width }, (_, x) =>
    Math.max(...ys.filter((_, at) => xs[at] === left + x)),
  );
  const sum = feet.reduce((total, foot) => total + foot);
  const cells = [1, 2, 3].reduce(
    (bits, at) => bits | (((xs[at] & 15) | (ys[at] << 4)) << ((at - 1) * Footprint.CellBits)),
    0,
  );
  return cells | (-left << Footprint.Left) | (width << Footprint.Width) | (sum << Footprint.Feet);
}

/** A word of `Footprint` fields for each shape. Two shapes that look alike have the same word. */
export const FOOTPRINTS: Int32Array = Int32Array.from(
  { length: SHAPES.length / ShapeField.Size },
  (_, shape) => footprintOf(shape),
);

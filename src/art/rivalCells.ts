// The rival's cells are flat, since the fallback makes their pixels by looking up one colour for each.
import { Kind, LINK_MASK } from "../firmware/game/cells.ts";
import { Colour } from "../firmware/view/styles.ts";
import { paint, type Image, type Rgb } from "./image.ts";
import { PALETTE } from "./palette.ts";
import { SHADES } from "./themes/candy.ts";

/** For every value of half a byte. One that is no kind is grey. */
export const RIVAL_COLOURS: Rgb[] = Array.from({ length: LINK_MASK + 1 }, (_, kind: Kind) =>
  kind === Kind.None ? PALETTE[Colour.Backdrop] : (SHADES[kind] ?? SHADES[Kind.Garbage])[1],
);

/** A cell of more than two pixels ends in a gap, on its right and below. */
export function inkedSide(cell: number): number {
  return cell > 2 ? cell - 1 : cell;
}

/** A column of pixels for each of those colours. */
export function drawRivalCells(cell: number): Image {
  return paint(RIVAL_COLOURS.length, inkedSide(cell), (kind) => RIVAL_COLOURS[kind]);
}

export function rivalCellsBytes(cell: number): number {
  return 2 * RIVAL_COLOURS.length * inkedSide(cell);
}

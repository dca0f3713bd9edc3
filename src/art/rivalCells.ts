// The rival's cells are flat, since the fallback makes their pixels by looking up one colour for each.
import { Kind, KIND_SHIFT } from "../firmware/game/cells.ts";
import { Colour } from "../firmware/view/styles.ts";
import { paint, type Image, type Rgb } from "./image.ts";
import { PALETTE } from "./palette.ts";
import { SHADES } from "./themes/candy.ts";

function colourOf(kind: Kind): Rgb {
  if (kind === Kind.None) return PALETTE[Colour.Backdrop];
  const [, body, light] = SHADES[kind] ?? SHADES[Kind.Garbage];
  // A flat coin in its own gold would look like a cell of an O.
  return kind === Kind.Coin ? light : body;
}

/** For every value of half a byte. One that is no cell's kind is grey. */
export const RIVAL_COLOURS: Rgb[] = Array.from({ length: 1 << KIND_SHIFT }, (_, kind) => colourOf(kind));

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

import { solid, toPanelBytes } from "../../../art/image.ts";
import { inkedSide, RIVAL_COLOURS } from "../../../art/rivalCells.ts";
import { MAX_WIDTH } from "../../game/geometry.ts";
import { PICTURE_ROWS } from "../../versus/rival.ts";
import { RIVAL_CELL } from "./places.table.ts";

export const INKED_SIDE: number = inkedSide(RIVAL_CELL);

/** Each kind's pixel, with its bytes in the panel's order. */
export const KIND_PIXELS: Uint16Array = Uint16Array.from(RIVAL_COLOURS, (colour) =>
  Buffer.from(toPanelBytes(solid(1, 1, colour))).readUInt16LE(),
);

/** For each pixel down the leftmost column, the half byte of a picture's cells that it shows. A gap lies past them all. */
export const PIXEL_PLACES: Uint8Array = Uint8Array.from({ length: PICTURE_ROWS * RIVAL_CELL }, (_, pixel) => {
  const y = PICTURE_ROWS - 1 - Math.floor(pixel / RIVAL_CELL);
  return pixel % RIVAL_CELL < INKED_SIDE ? (y & ~1) * MAX_WIDTH + (y & 1) : PICTURE_ROWS * MAX_WIDTH;
});

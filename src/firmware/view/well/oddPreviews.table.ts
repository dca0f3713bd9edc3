import { previewColumns } from "../../../art/cardArt.ts";
import { planScreen } from "../../../art/plan.ts";
import { cellsOf } from "../../../art/sprites.ts";
import { FIRST_ODD_KIND, Kind, LAST_KIND } from "../../game/cells.ts";
import { PREVIEW_BYTES, PREVIEW_HEIGHT, SPENT_PREVIEWS_AT } from "./layout.table.ts";

const size = planScreen(BOARD.display).previewTile;
const endOf = (last: Kind): number => 2 * previewColumns(size)[last] * PREVIEW_HEIGHT + PREVIEW_BYTES;

/** A cell without its gap. */
export const CELL_SIDE: number = size - 1;
/** In a theme's previews. */
export const STONE_AT: number = endOf(Kind.O);
/** In the figures' file. */
export const SPENT_CELL_AT: number = SPENT_PREVIEWS_AT + endOf(Kind.None);
export const COIN_AT: number = SPENT_CELL_AT + 2 * CELL_SIDE ** 2;
export const SPENT_COIN_AT: number = COIN_AT + 2 * PREVIEW_HEIGHT ** 2;

function cornersOf(kind: Kind): number[] {
  const cells = cellsOf(4 * kind);
  const xs = cells.map(({ x }) => x);
  const left = ((3 - Math.max(...xs) - Math.min(...xs)) * size) >> 1;
  const top = ((1 - cells[3].y) * size) >> 1;
  return cells.flatMap(({ x, y }) => [left + x * size, top + y * size]);
}

/** For each odd piece, the x and y in its preview of each of four cells. */
export const CORNERS: Uint8Array = Uint8Array.from(
  Array.from({ length: LAST_KIND + 1 - FIRST_ODD_KIND }, (_, at) => cornersOf(FIRST_ODD_KIND + at)).flat(),
);

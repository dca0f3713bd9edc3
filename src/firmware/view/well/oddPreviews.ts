// The previews of odd pieces, which only a match has. They are put together from squares, since ready-made ones
// would take 9 kB of Storage for each piece.
import { FIRST_ODD_KIND, Kind } from "../../game/cells.ts";
import { firstKind } from "../../game/queue.ts";
import { QUEUE_BITS } from "../../game/state.ts";
import { Art, openWindow, sendArt } from "../blit.ts";
import {
  MATCH_HOLD_X,
  MATCH_HOLD_Y,
  MATCH_NEXT_X,
  MATCH_NEXT_Y,
  PREVIEW_AT,
  PREVIEW_BYTES,
  PREVIEW_HEIGHT,
  MATCH_PREVIEW_PITCH,
  PREVIEW_WIDTH,
  SPENT_PREVIEWS_AT,
} from "./layout.table.ts";
import { layout } from "./layout.ts";
import { CELL_SIDE, COIN_AT, CORNERS, SPENT_CELL_AT, SPENT_COIN_AT, STONE_AT } from "./oddPreviews.table.ts";

const COIN_X = (PREVIEW_WIDTH - PREVIEW_HEIGHT) >> 1;

function drawPreview(kind: Kind, x: number, y: number, usable: boolean): void {
  "bank: seldom";
  openWindow(x, y, PREVIEW_WIDTH, PREVIEW_HEIGHT);
  if (kind < FIRST_ODD_KIND) return sendArt(Art.Previews, PREVIEW_AT[kind], PREVIEW_BYTES);
  sendArt(Art.Figures, SPENT_PREVIEWS_AT + PREVIEW_AT[Kind.None], PREVIEW_BYTES);
  if (kind === Kind.Coin) {
    openWindow(x + COIN_X, y, PREVIEW_HEIGHT, PREVIEW_HEIGHT);
    return sendArt(Art.Figures, usable ? COIN_AT : SPENT_COIN_AT, 2 * PREVIEW_HEIGHT * PREVIEW_HEIGHT);
  }
  for (let cell = 0; cell < 4; cell++) {
    const at = 8 * (kind - FIRST_ODD_KIND) + 2 * cell;
    openWindow(x + CORNERS[at], y + CORNERS[at + 1], CELL_SIDE, CELL_SIDE);
    sendArt(
      usable ? Art.Previews : Art.Figures,
      usable ? STONE_AT : SPENT_CELL_AT,
      2 * CELL_SIDE * CELL_SIDE,
    );
  }
}

/** Draws a queue that has odd pieces in it. */
export function drawOddNext(next: number): void {
  "bank: seldom";
  for (let place = 0; place < layout.previews; place++)
    drawPreview(
      firstKind(next >> (place * QUEUE_BITS)),
      MATCH_NEXT_X,
      MATCH_NEXT_Y + place * MATCH_PREVIEW_PITCH,
      true,
    );
}

export function drawOddHold(kind: Kind, usable: boolean): void {
  drawPreview(kind, MATCH_HOLD_X, MATCH_HOLD_Y, usable);
}

import { VERSUS_WIDTH } from "../../versus/rival.ts";
import { MOST_PREVIEWS } from "../well/layout.table.ts";
import { layout } from "../well/layout.ts";
import { RIVAL_ROWS } from "./format.ts";
import { MATCH_TILE, MATCH_X, MATCH_Y } from "./stage.table.ts";

/** Places the player's well, which fills the match's stage. */
export function arrangeMatch(): void {
  layout.tile = MATCH_TILE;
  layout.fieldWidth = VERSUS_WIDTH * MATCH_TILE;
  layout.fieldHeight = (RIVAL_ROWS + 1) * MATCH_TILE;
  layout.wellX = MATCH_X;
  layout.wellY = MATCH_Y;
  layout.hasTwoWells = true;
  layout.previews = MOST_PREVIEWS;
}

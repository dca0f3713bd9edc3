// Where a match has the player's well, which is not where a solo game has it.
import { isWide } from "../../../art/glass.ts";
import { planScreen } from "../../../art/plan.ts";
import { planMatch, planVersus } from "../../../art/versusPlan.ts";
import { BAND_OVERHANG } from "../well/layout.table.ts";

const screen = planScreen(BOARD.display);
const { stage, largeTile, cards } = planMatch(screen);

export const MATCH_TILE: number = largeTile;
export const MATCH_X: number = stage.x;
export const MATCH_Y: number = stage.y;
export const MATCH_WIDTH: number = stage.width;
export const MATCH_HEIGHT: number = stage.height;

/** How far a band may reach beyond the well, if that is narrower than a heading. */
export const MATCH_OVERHANG: number = isWide(screen) ? stage.x - cards.hold.x : BAND_OVERHANG;
/** A band is centred in this much of the stage. On a wide screen that keeps it off the lists, which may still change. */
export const BAND_ROOM: number = isWide(screen)
  ? planVersus(screen).own[0].y + largeTile - stage.y
  : stage.height;

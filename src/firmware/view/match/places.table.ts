import { planScreen } from "../../../art/plan.ts";
import { rivalCellsBytes } from "../../../art/rivalCells.ts";
import { planMatch, planVersus } from "../../../art/versusPlan.ts";
import { PRINT_CHARACTERS, PRINT_HEIGHT } from "./format.ts";

const screen = planScreen(BOARD.display);
const plan = planVersus(screen);

const points = (list: { x: number; y: number }[]): Uint16Array =>
  Uint16Array.from(list.flatMap((point) => [point.x, point.y]));

export const RIVAL_CELL: number = plan.rivalCell;
export const RIVAL_WELL_X: number = plan.rivalWell.x;
export const RIVAL_WELL_Y: number = plan.rivalWell.y;

export const PRINT_WIDTH: number = plan.printWidth;
export const PRINT_BYTES: number = 2 * plan.printWidth * PRINT_HEIGHT;
export const INK_BYTES: number = PRINT_CHARACTERS.length * PRINT_BYTES;
/** Where each character code's glyph is in the first ink. */
export const PRINT_AT: Int32Array = Int32Array.from(
  { length: 128 },
  (_, code) =>
    rivalCellsBytes(plan.rivalCell) +
    Math.max(0, PRINT_CHARACTERS.indexOf(String.fromCharCode(code))) * PRINT_BYTES,
);

/** The x and y of each. */
export const FIGURE_DIGITS: Uint16Array = points(plan.figures.map((figure) => figure.digits));

export const NOTICE_X: number = plan.notice.x;
export const NOTICE_Y: number = plan.notice.y;
export const NOTICE_WIDTH: number = plan.notice.width;
export const NOTICE_HEIGHT: number = plan.notice.height;

export const PATH_X: number = plan.path.x;
export const PATH_Y: number = plan.path.y;
export const ROUND_TRIP_X: number = plan.roundTrip.x;
export const ROUND_TRIP_Y: number = plan.roundTrip.y;
export const ROUND_TRIP_LETTERS: number = plan.roundTrip.letters;

/** The meter runs up the right wall, as far as the rim's glow. */
export const METER_ROWS: number = 20 - Math.ceil((10 * screen.smallTile) / planMatch(screen).largeTile);

/** Where the digit 0 is in the first ink. The others follow it. */
export const PRINT_ZERO_AT: number = PRINT_AT["0".charCodeAt(0)];
export const PRINT_SPACE_AT: number = PRINT_AT[" ".charCodeAt(0)];

// The well as the planner imagines it, and what the rules would do to a piece there. It never changes the game.
import { Button } from "../../game/buttons.ts";
import { ALL_ROWS, HALF_TURN_TESTS, HIDDEN_ROWS, KICK_TESTS, WALL } from "../../game/geometry.ts";
import { KICKS } from "../../game/shapes.table.ts";
import { Movement, well } from "../../game/state.ts";
import { freeRows } from "../../game/well.ts";
import { FOOTPRINTS } from "./footprints.table.ts";
import { Footprint, Place, POSITION } from "./place.ts";

/** The first column of the right wall. A match's well is ten wide. */
export const END = WALL + 10;
export const TO_THE_GROUND = 31;

/** As `well.columns`. An index is taken modulo 16, which spares its checks, and leads from one wall into the other. */
export const columns = new Int32Array(16);

export const sketch = {
  /** A bit for each row in which the piece that `fits` last tried would hit something. */
  blocked: 0,
  /** Rows have been cleared, so lifting the piece no longer gives the well as it was. */
  hasCleared: false,
};

export function fits(place: number): boolean {
  const cells = FOOTPRINTS[(place & POSITION) >> Place.Shape];
  const column = place >> Place.Column;
  sketch.blocked =
    columns[column & 15] |
    (columns[(column + cells) & 15] >> ((cells >> 4) & 7)) |
    (columns[(column + (cells >> 7)) & 15] >> ((cells >> 11) & 7)) |
    (columns[(column + (cells >> 14)) & 15] >> ((cells >> 18) & 7));
  return !((sketch.blocked >> (place & 31)) & 1);
}

/** Lowers the piece that has just fitted by up to so many rows. */
export function lowered(place: number, most: number): number {
  const rows = Math.min(most, freeRows(sketch.blocked >> (place & 31)));
  return rows ? (place & POSITION) + rows : place;
}

/** Where a shift or a turn takes the piece, or 0 if it cannot move. */
export function afterPress(place: number, button: Button): number {
  place &= POSITION;
  if (button === Button.Left || button === Button.Right) {
    const beside = place + (button === Button.Left ? -1 << Place.Column : 1 << Place.Column);
    return fits(beside) ? beside : 0;
  }
  const quarters = button === Button.Cw ? 1 : 3;
  const shape = place >> Place.Shape;
  const turned = place ^ (((shape ^ (shape + quarters)) & 3) << Place.Shape);
  const kicks = (shape * 3 + quarters - 1) * (2 * HALF_TURN_TESTS);
  for (let test = 0; test < KICK_TESTS; test++) {
    const kicked = (turned + (KICKS[kicks + 2 * test] << Place.Column) + KICKS[kicks + 2 * test + 1]) | 0;
    if (fits(kicked) && (kicked & 31) >= well.rimRow - HIDDEN_ROWS)
      return kicked | ((test < KICK_TESTS - 1 ? Movement.Turn : Movement.FifthKick) << Place.Spin);
  }
  return 0;
}

/** Fills a piece's cells if `filled` is -1, and empties them if it is 0. */
export function stamp(place: number, filled: number): void {
  let cells = FOOTPRINTS[(place & POSITION) >> Place.Shape];
  let cell = 0;
  for (let count = 0; count < 4; count++) {
    const column = ((place >> Place.Column) + cell) & 15;
    const bit = 1 << ((place + ((cell >> 4) & 7)) & 31);
    columns[column] = (columns[column] & ~bit) | (filled & bit);
    cell = cells;
    cells >>= Footprint.CellBits;
  }
}

export function fullRows(): number {
  // prettier-ignore
  return ALL_ROWS &
    columns[WALL] & columns[WALL + 1] & columns[WALL + 2] & columns[WALL + 3] & columns[WALL + 4] &
    columns[WALL + 5] & columns[WALL + 6] & columns[WALL + 7] & columns[WALL + 8] & columns[WALL + 9];
}

/** Takes rows out, and gives their count. */
export function clearRows(rows: number): number {
  let lines = 0;
  for (; rows; rows &= rows - 1) {
    const upTo = rows ^ (rows - 1);
    for (let x = WALL; x < END; x++) columns[x] = (columns[x] & ~upTo) | ((columns[x] << 1) & upTo);
    sketch.hasCleared = true;
    lines = (lines + 1) | 0;
  }
  return lines;
}

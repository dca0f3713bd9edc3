// All that stands still around the well in a match.
import { fill } from "../fill.ts";
import { MATCH_PREVIEW_PITCH, MOST_PREVIEWS, NEXT_CARD } from "../well/layout.table.ts";
import { layout } from "../well/layout.ts";
import { Colour, FLOOR, RIGHT_WALL, Trim } from "../styles.ts";
import { drawCorners } from "../trim.ts";
import { MATCH_CARDS } from "./cards.table.ts";
import { Icon, IconStyle, Ink, RIVAL_ROWS } from "./format.ts";
import { drawIcon } from "./icons.ts";
import { RIVAL_CELL, RIVAL_WELL_X, RIVAL_WELL_Y } from "./places.table.ts";
import { PADLOCK_X, PADLOCK_Y } from "./powerups.table.ts";
import { print } from "./print.ts";

export function drawCard(card: number, label: string): void {
  const at = 6 * card;
  const x = MATCH_CARDS[at];
  const y = MATCH_CARDS[at + 1];
  const width = MATCH_CARDS[at + 2];
  const height =
    MATCH_CARDS[at + 3] - (card === NEXT_CARD ? (MOST_PREVIEWS - layout.previews) * MATCH_PREVIEW_PITCH : 0);
  if (height) {
    fill(x, y, width, height, Colour.Card);
    drawCorners(Trim.CardCorners, x, y, width, height);
  }
  if (label) print(label, MATCH_CARDS[at + 4], MATCH_CARDS[at + 5], Ink.Dim);
}

export function drawPadlock(): void {
  drawIcon(Icon.Padlock, PADLOCK_X, PADLOCK_Y, IconStyle.LargeOnCard);
}

/** The right wall is the rival's meter. */
export function drawRivalFrame(): void {
  const left = RIVAL_WELL_X - RIGHT_WALL - (RIVAL_CELL > 2 ? 1 : 0);
  const height = RIVAL_ROWS * RIVAL_CELL;
  fill(left, RIVAL_WELL_Y, RIGHT_WALL, height, Colour.Frame);
  fill(left, RIVAL_WELL_Y + height, RIVAL_WELL_X + 10 * RIVAL_CELL + RIGHT_WALL - left, FLOOR, Colour.Frame);
}

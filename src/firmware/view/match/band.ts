import { fill } from "../fill.ts";
import { IS_WIDE } from "../glass.table.ts";
import { Align, Colour, Style } from "../styles.ts";
import { HEADING_HEIGHT, LINE_PITCH, TEXT_HEIGHT } from "../text.table.ts";
import { drawText, textWidth } from "../text.ts";
import { BAND_ROOM, MATCH_OVERHANG, MATCH_WIDTH, MATCH_X, MATCH_Y } from "./stage.table.ts";

const LOW = BOARD.display.height < 200;
const PADDING = LOW ? 5 : 11;
const GAP = LOW ? 0 : 5;
const MARGIN = IS_WIDE ? 10 : 3;
const HEADING_PITCH = HEADING_HEIGHT + 4;
const MIDDLE_X = MATCH_X + (MATCH_WIDTH >> 1);

/** Two phrases as one row of a band that may overhang, or as two where that is too long. */
export function fitToBand(first: string, second: string): string[] {
  const row = first + " " + second;
  return textWidth(row, Style.Normal) > MATCH_WIDTH + 2 * MATCH_OVERHANG ? [first, second] : [row];
}

/**
 * A band between the well's walls, so that all around it goes on. A heading's line has ten letters at most.
 * "LABEL\tVALUE" and "VALUE\tLABEL\tVALUE" are set as rows of a table, "_ROW" with a rule under it, "" as a small
 * gap, and "*TEXT" as the selected choice. Unless it `mayOverhang`, a low or a wide screen has room
 * for six and eight letters.
 */
export function drawBand(heading: string, rows: string[], edge: Colour, mayOverhang: boolean): void {
  const overhang = MATCH_OVERHANG && mayOverhang ? MATCH_OVERHANG : 0;
  const left = MATCH_X - overhang;
  const width = MATCH_WIDTH + 2 * overhang;
  const headings = heading.split("\n");
  let lines = 0;
  for (const row of rows) if (row) lines++;
  const frame = 2 * PADDING + headings.length * HEADING_PITCH + (rows.length - lines) * GAP;
  // Rows move closer where they would not fit.
  const pitch = Math.min(LINE_PITCH, ((BAND_ROOM - frame) / lines) | 0);
  const height = frame + lines * pitch;
  let y = MATCH_Y + ((BAND_ROOM - height) >> 1);
  fill(left, y, width, 2, edge);
  fill(left, y + 2, width, height - 4, Colour.Backdrop);
  fill(left, y + height - 2, width, 2, edge);
  y += PADDING;
  for (const line of headings) {
    drawText(line, MIDDLE_X, y, Style.Heading, Align.Centre);
    y += HEADING_PITCH;
  }
  y += 4;
  for (const row of rows) {
    const mark = row.charAt(0);
    const cells = (mark === "_" ? row.substr(1) : row).split("\t");
    if (mark === "_") fill(left + MARGIN, y + TEXT_HEIGHT, width - 2 * MARGIN, 1, Colour.Frame);
    if (cells.length > 1) {
      drawText(cells.pop()!, left + width - MARGIN, y, Style.Normal, Align.Right);
      drawText(cells[0], left + MARGIN, y, cells.length > 1 ? Style.Normal : Style.Dim, Align.Left);
      drawText(cells[1], MIDDLE_X, y, Style.Dim, Align.Centre);
    } else if (mark === "*") {
      fill(left, y - ((pitch - TEXT_HEIGHT + 1) >> 1), width, pitch, Colour.Gold);
      drawText(row.substr(1), MIDDLE_X, y, Style.Highlight, Align.Centre);
    } else {
      drawText(row, MIDDLE_X, y, Style.Normal, Align.Centre);
    }
    y += row ? pitch : GAP;
  }
}

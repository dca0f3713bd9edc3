// A gold bar over the figures.
import { fill } from "../fill.ts";
import { Align, Colour, Style } from "../styles.ts";
import { TEXT_HEIGHT } from "../text.table.ts";
import { drawText, textWidth } from "../text.ts";
import { Icon, ICON_SIZE, IconStyle, Ink, PRINT_HEIGHT } from "./format.ts";
import { drawIcon, powerupName } from "./icons.ts";
import { NOTICE_HEIGHT, NOTICE_WIDTH, NOTICE_X, NOTICE_Y, PRINT_WIDTH } from "./places.table.ts";
import { print } from "./print.ts";

/** A notice that starts with a code from here on is about the powerup of that place. */
const FIRST_PLACE_CODE = 128;
const HAS_TWO_LINES = NOTICE_HEIGHT > 22;
const IS_LARGE = HAS_TWO_LINES && NOTICE_WIDTH > 90;
/** The dark square behind an icon. */
const SQUARE = (IS_LARGE ? 2 * ICON_SIZE : ICON_SIZE) + 2;
/** A long bar has its icon and its text in the middle. */
const MARGIN = NOTICE_WIDTH > 200 ? (NOTICE_WIDTH - 200) >> 1 : 0;
const LEFT = NOTICE_X + MARGIN;
const RIGHT = NOTICE_X + NOTICE_WIDTH - MARGIN;
const SQUARE_X = LEFT + (IS_LARGE ? 3 : 2);
const SQUARE_Y = NOTICE_Y + ((NOTICE_HEIGHT - SQUARE) >> 1);
const MIDDLE_Y = NOTICE_Y + (NOTICE_HEIGHT >> 1);

/** A notice of `lead`, and then a powerup's name and icon. A `lead` that ends in " >" has that at the end of its line. */
export function noticeAbout(lead: string, place: number): string {
  "inline";
  return String.fromCharCode(FIRST_PLACE_CODE + place) + lead;
}

/** Centres a line right of `left`, around the height `y`. It is in small print if it `isSmall` or must be. */
function drawLine(text: string, left: number, y: number, isSmall: boolean): void {
  const room = RIGHT - left;
  if (isSmall || textWidth(text, Style.Highlight) > room - 2) {
    text = text.substr(0, (room / PRINT_WIDTH) | 0);
    print(text, left + ((room - text.length * PRINT_WIDTH) >> 1), y - (PRINT_HEIGHT >> 1), Ink.Gold);
  } else {
    drawText(text, left + (room >> 1), y - ((TEXT_HEIGHT - 1) >> 1), Style.Highlight, Align.Centre);
  }
}

/** With no text, it leaves the figures' place bare. */
export function drawNotice(text: string): void {
  fill(NOTICE_X, NOTICE_Y, NOTICE_WIDTH, NOTICE_HEIGHT, text ? Colour.Gold : Colour.Backdrop);
  if (!text) return;
  const place = text.charCodeAt(0) - FIRST_PLACE_CODE;
  if (place < 0) return drawLine(text, LEFT, MIDDLE_Y, false);
  fill(SQUARE_X, SQUARE_Y, SQUARE, SQUARE, Colour.Backdrop);
  drawIcon(Icon.Powerups + place, SQUARE_X + 1, SQUARE_Y + 1, IS_LARGE ? IconStyle.Large : IconStyle.Small);
  if (HAS_TWO_LINES) {
    drawLine(text.substr(1), SQUARE_X + SQUARE, MIDDLE_Y - 7, true);
    drawLine(powerupName(place), SQUARE_X + SQUARE, MIDDLE_Y + 5, false);
  } else {
    const end = text.substr(-1) === ">" ? " >" : "";
    const lead = text.substr(1, text.length - 1 - end.length);
    drawLine(lead + " " + powerupName(place) + end, SQUARE_X + SQUARE, MIDDLE_Y, false);
  }
}

// The store: a heading with the coins and the countdown, the offers, what the selected one does, the toolbar and a footer.
import { counted } from "../counted.ts";
import { clearScreen, fill } from "../fill.ts";
import { Align, Colour, Style, Trim } from "../styles.ts";
import { TEXT_HEIGHT } from "../text.table.ts";
import { drawText, wrapText } from "../text.ts";
import { drawCorners } from "../trim.ts";
import { HINT_LETTERS, Icon, ICON_SIZE, IconStyle } from "./format.ts";
import { HINT_CODES } from "./icons.table.ts";
import { drawIcon, textAt } from "./icons.ts";
import { drawSlot } from "./powerups.ts";
import { HAS_ICON, STORE, STORE_RULES, STORE_SLOT_PITCH, STORE_SLOTS_X } from "./store.table.ts";

const IS_NARROW = BOARD.display.width < 240;
const SECONDS_RIGHT = STORE.top.x + STORE.top.width;
const SECONDS_WIDTH = 24;
const COINS_X = STORE.top.x + (IS_NARROW ? 62 : 74);
const COINS_Y = STORE.top.y + ((STORE.top.height - ICON_SIZE) >> 1);
const LIST_RIGHT = STORE.list.x + STORE.list.width;
const MOST_PITCH = 26;
/** Rows of this height have large icons. */
const LARGE_PITCH = 2 * ICON_SIZE + 1;
const HAS_TWO_FACT_LINES = STORE.facts.height > STORE.pitch;

export function powerupHint(place: number): string {
  "inline";
  return textAt(HINT_CODES, place, HINT_LETTERS);
}

/** Wraps a text in a box, which it clears first. */
function drawLines(
  text: string,
  x: number,
  y: number,
  width: number,
  height: number,
  style: Style,
  align: Align,
): void {
  const lines = wrapText(text, width, style);
  fill(x, y, width, height, Colour.Backdrop);
  for (let line = 0; line < lines.length && line * STORE.pitch < height; line++)
    drawText(lines[line], x + ((width * align) >> 1), y + line * STORE.pitch, style, align);
}

/** `firing` says how to fire a powerup. */
export function drawStoreFront(firing: string): void {
  clearScreen();
  drawText("STORE", STORE.top.x, STORE.top.y, Style.Heading, Align.Left);
  drawIcon(Icon.Coin, COINS_X, COINS_Y, IconStyle.Small);
  for (let at = 0; at < STORE_RULES.length; at += 4)
    fill(STORE_RULES[at], STORE_RULES[at + 1], STORE_RULES[at + 2], STORE_RULES[at + 3], Colour.Frame);
  fill(STORE.toolbar.x, STORE.toolbar.y, STORE.toolbar.width, STORE.toolbar.height, Colour.Card);
  drawCorners(Trim.CardCorners, STORE.toolbar.x, STORE.toolbar.y, STORE.toolbar.width, STORE.toolbar.height);
  drawLines(
    firing,
    STORE.firing.x,
    STORE.firing.y,
    STORE.firing.width,
    STORE.firing.height,
    Style.Dim,
    Align.Centre,
  );
}

export function drawSecondsLeft(seconds: number): void {
  fill(SECONDS_RIGHT - SECONDS_WIDTH, STORE.top.y, SECONDS_WIDTH, STORE.top.height, Colour.Backdrop);
  drawText("" + seconds, SECONDS_RIGHT, STORE.top.y, Style.Heading, Align.Right);
}

export function drawPurse(coins: number): void {
  const x = COINS_X + ICON_SIZE + 4;
  fill(x, COINS_Y, SECONDS_RIGHT - SECONDS_WIDTH - x, TEXT_HEIGHT, Colour.Backdrop);
  drawText(IS_NARROW ? "" + coins : counted(coins, "COIN"), x, COINS_Y, Style.Normal, Align.Left);
}

/** One of `rows`. Its icon stands beside the bar that marks the selected one. */
export function drawStoreRow(
  row: number,
  rows: number,
  icon: number,
  name: string,
  price: string,
  style: Style,
): void {
  const pitch = Math.min(MOST_PITCH, (STORE.list.height / rows) | 0);
  const isLarge = !IS_NARROW && pitch >= LARGE_PITCH;
  const size = isLarge ? 2 * ICON_SIZE : ICON_SIZE;
  const x = STORE.list.x + size + (IS_NARROW ? 4 : 7);
  const y = STORE.list.y + ((STORE.list.height - rows * pitch) >> 1) + row * pitch;
  const textY = y + ((pitch - TEXT_HEIGHT + 1) >> 1);
  drawIcon(
    icon,
    STORE.list.x + (IS_NARROW ? 1 : 3),
    y + ((pitch - size) >> 1),
    isLarge ? IconStyle.Large : IconStyle.Small,
  );
  fill(x, y, LIST_RIGHT - x, pitch, style === Style.Highlight ? Colour.Gold : Colour.Backdrop);
  drawText(name, x + 3, textY, style, Align.Left);
  drawText(price, LIST_RIGHT - 3, textY, style, Align.Right);
}

export function drawDetails(icon: number, target: string, duration: string, hint: string): void {
  if (HAS_ICON) drawIcon(icon, STORE.icon!.x, STORE.icon!.y, IconStyle.Large);
  const facts = HAS_TWO_FACT_LINES ? target + "\n" + duration : target;
  const align = HAS_TWO_FACT_LINES ? Align.Centre : Align.Left;
  drawLines(facts, STORE.facts.x, STORE.facts.y, STORE.facts.width, STORE.facts.height, Style.Dim, align);
  if (!HAS_TWO_FACT_LINES)
    drawText(duration, STORE.facts.x + STORE.facts.width, STORE.facts.y, Style.Dim, Align.Right);
  drawLines(hint, STORE.hint.x, STORE.hint.y, STORE.hint.width, STORE.hint.height, Style.Normal, align);
}

export function drawStoreSlot(slot: number, place: number): void {
  "inline";
  drawSlot(slot, place, STORE_SLOTS_X + slot * STORE_SLOT_PITCH, STORE.toolbar.y, true, Colour.Card);
}

export function drawFooter(text: string, isUrgent: boolean): void {
  fill(0, STORE.footer.y, STORE.footer.width, STORE.footer.height, isUrgent ? Colour.Gold : Colour.Backdrop);
  drawText(
    text,
    STORE.footer.width >> 1,
    STORE.footer.y + 2,
    isUrgent ? Style.Highlight : Style.Normal,
    Align.Centre,
  );
}

import { FIRST_ODD_KIND, Kind } from "../../game/cells.ts";
import { ODD_SHIFT } from "../../game/queue.ts";
import { Art, openWindow, sendArt, useArt } from "../blit.ts";
import {
  DIGIT_BYTES,
  DIGIT_HEIGHT,
  DIGIT_WIDTH,
  HOLD_X,
  HOLD_Y,
  LEVEL_RIGHT,
  LEVEL_Y,
  LINES_RIGHT,
  LINES_Y,
  MATCH_HOLD_X,
  MATCH_HOLD_Y,
  MATCH_NEXT_X,
  MATCH_NEXT_Y,
  MATCH_PREVIEW_PITCH,
  NEXT_X,
  NEXT_Y,
  PREVIEW_AT,
  PREVIEW_BYTES,
  PREVIEW_HEIGHT,
  PREVIEW_PITCH,
  PREVIEW_WIDTH,
  SCORE_RIGHT,
  SCORE_Y,
  SPENT_PREVIEWS_AT,
  UNLIT_DIGIT_AT,
} from "./layout.table.ts";
import { layout } from "./layout.ts";
import { drawOddHold, drawOddNext } from "./oddPreviews.ts";
import { FIGURES_FILE, PREVIEWS_FILE } from "../styles.ts";

const MOST_SCORE = 99999999;
const MOST_COUNT = 9999;
/** No value equals these, and each differs from any value in all its digits. */
const UNKNOWN_SCORE = -MOST_SCORE;
const UNKNOWN_COUNT = -MOST_COUNT;
const UNKNOWN_HOLD = 99;

/** What the cards show. `next` is packed as the game's queue is, and `hold` is negative while it is used up. */
const shown = { next: 0, hold: 0, score: 0, level: 0, lines: 0 };

/** The next `drawNext` and `drawHold` draw in this theme. */
export function selectPreviews(theme: number): void {
  layout.theme = theme;
  useArt(Art.Previews, PREVIEWS_FILE + theme);
  shown.next = 0;
  shown.hold = layout.hidesHold ? Kind.None : UNKNOWN_HOLD;
}

/** Makes each card draw itself in full when it is next asked. */
export function forgetCards(): void {
  useArt(Art.Figures, FIGURES_FILE);
  selectPreviews(layout.theme);
  shown.score = UNKNOWN_SCORE;
  shown.level = shown.lines = UNKNOWN_COUNT;
}

export function drawNext(next: number): void {
  if (next === shown.next) return;
  shown.next = next;
  if (next >> ODD_SHIFT) return drawOddNext(next);
  // No kind is 0, so the queue ends where its bits do.
  next &= ~(-1 << (3 * layout.previews));
  const isMatch = layout.hasTwoWells;
  for (let y = isMatch ? MATCH_NEXT_Y : NEXT_Y; next; y += isMatch ? MATCH_PREVIEW_PITCH : PREVIEW_PITCH) {
    openWindow(isMatch ? MATCH_NEXT_X : NEXT_X, y, PREVIEW_WIDTH, PREVIEW_HEIGHT);
    sendArt(Art.Previews, PREVIEW_AT[next & 7], PREVIEW_BYTES);
    next >>= 3;
  }
}

/** A piece that cannot be taken out yet is grey. */
export function drawHold(kind: Kind, usable: boolean): void {
  const hold = usable ? kind : Kind.None - kind;
  if (hold === shown.hold) return;
  shown.hold = hold;
  if (kind >= FIRST_ODD_KIND) return drawOddHold(kind, usable);
  if (layout.hasTwoWells) openWindow(MATCH_HOLD_X, MATCH_HOLD_Y, PREVIEW_WIDTH, PREVIEW_HEIGHT);
  else openWindow(HOLD_X, HOLD_Y, PREVIEW_WIDTH, PREVIEW_HEIGHT);
  if (hold > 0) sendArt(Art.Previews, PREVIEW_AT[kind], PREVIEW_BYTES);
  else sendArt(Art.Figures, SPENT_PREVIEWS_AT + PREVIEW_AT[kind], PREVIEW_BYTES);
}

/** Draws the last digits, as far as the rest agree with `before`. Leading zeros are unlit. */
export function drawFigure(value: number, before: number, right: number, y: number): void {
  "machine";
  "bank: play";
  let place = 1;
  let width = DIGIT_WIDTH;
  for (let rest = (value / 10) | 0; rest !== (before = (before / 10) | 0); rest = (rest / 10) | 0) {
    place *= 10;
    width += DIGIT_WIDTH;
  }
  openWindow(right - width, y, width, DIGIT_HEIGHT);
  for (; place; place = (place / 10) | 0) {
    const digits = (value / place) | 0;
    sendArt(Art.Figures, digits || place === 1 ? (digits % 10) * DIGIT_BYTES : UNLIT_DIGIT_AT, DIGIT_BYTES);
  }
}

export function drawScore(score: number): void {
  if (score === shown.score) return;
  const before = shown.score;
  drawFigure((shown.score = score < MOST_SCORE ? score : MOST_SCORE), before, SCORE_RIGHT, SCORE_Y);
}

export function drawLevel(level: number): void {
  if (level === shown.level) return;
  const before = shown.level;
  drawFigure((shown.level = level < MOST_COUNT ? level : MOST_COUNT), before, LEVEL_RIGHT, LEVEL_Y);
}

export function drawLines(lines: number): void {
  if (lines === shown.lines) return;
  const before = shown.lines;
  drawFigure((shown.lines = lines < MOST_COUNT ? lines : MOST_COUNT), before, LINES_RIGHT, LINES_Y);
}

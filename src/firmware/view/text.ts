import { assets } from "../ports/assets.ts";
import { display } from "../ports/display.ts";
import { Art, openWindow, sendArt } from "./blit.ts";
import { type Align, GLYPH_CODES, Style } from "./styles.ts";
import { GLYPH_SPAN, GLYPH_WIDTH, HEADING_HEIGHT, TEXT_HEIGHT } from "./text.table.ts";

/** More than any screen shows, and few enough for their bytes to add up within 16 bits. */
const MOST_GLYPHS = 100;
/** Enough for a page of a menu, as a rule. */
export const MOST_HELD_LETTERS = 196;

/** Machine code cannot be given a string, so it reads the copy in `letters`. */
export const held = { text: "", length: 0 };
const letters = new Uint8Array(MOST_HELD_LETTERS);

/** Readies a text for `findHeld` and `drawHeld`, which see its first `MOST_HELD_LETTERS`. */
export function holdText(text: string): void {
  "inline";
  held.text = text;
  held.length = text.length;
  assets.lookUp(assets.buffer(text), letters);
}

/** The place of the next such character from `start` on, or else the text's end. */
export function findHeld(code: number, start: number): number {
  const end = Math.min(held.length, MOST_HELD_LETTERS);
  if (IS_MACHINE_CODE) {
    for (let at = start; at < end; at++) if (letters[at] === code) return at;
    return end;
  } else {
    const at = held.text.indexOf(String.fromCharCode(code), start);
    return at < 0 || at > end ? end : at;
  }
}

function heightOf(style: Style): number {
  return style === Style.Heading ? HEADING_HEIGHT : TEXT_HEIGHT;
}

export function textWidth(text: string, style: Style): number {
  if (!text) return 0;
  const widths = new Int32Array(text.length);
  assets.lookUp(assets.buffer(text), widths, GLYPH_WIDTH.subarray(style * GLYPH_CODES));
  return assets.sum(widths);
}

/** Leaves out the glyphs that are not wholly on the screen. */
function sendClipped(glyphs: string[], x: number, y: number, width: number, height: number): void {
  let left = x;
  let right = x + width;
  while (left < 0 && left < right) left += glyphs.shift()!.length / (2 * height);
  while (right > BOARD.display.width && left < right) right -= glyphs.pop()!.length / (2 * height);
  if (left < right) display.send(display.windowAt(left, y, right - left, height), glyphs);
}

/** The interpreter's way: built-ins look the glyphs up and add their widths. */
function sendGlyphs(text: string, x: number, y: number, style: Style, align: Align): void {
  "inline";
  const height = heightOf(style);
  const spans = new Int32Array(text.length);
  const glyphs: string[] = [];
  const cut = assets.fonts;
  // Finding a method costs more than calling it, so bind one.
  const add = glyphs.push.bind(glyphs);
  assets.lookUp(assets.buffer(text), spans, GLYPH_SPAN.subarray(style * GLYPH_CODES));
  for (const span of spans) add(cut(span >> 15, span & 32767));
  const width = (assets.sum(spans) & 65535) / (2 * height);
  const left = x - ((width * align) >> 1);
  if (left < 0 || left + width > BOARD.display.width) sendClipped(glyphs, left, y, width, height);
  else display.send(display.windowAt(left, y, width, height), glyphs);
}

function glyphAt(at: number, style: Style): number {
  return (style * GLYPH_CODES) | letters[at];
}

function widthAt(at: number, style: Style): number {
  return GLYPH_WIDTH[glyphAt(at, style)];
}

/** Machine code's way. It too leaves out the glyphs that are not wholly on the screen. */
function blitGlyphs(start: number, end: number, x: number, y: number, style: Style, align: Align): void {
  let width = 0;
  for (let at = start; at < end; at++) width = (width + widthAt(at, style)) | 0;
  let left = (x - (((width & 0xffff) * (align & 3)) >> 1)) | 0;
  let right = (left + width) | 0;
  let first = start;
  let last = end;
  while (left < 0 && left < right) left = (left + widthAt(first++, style)) | 0;
  while (right > BOARD.display.width && left < right) right = (right - widthAt(--last, style)) | 0;
  if (left >= right) return;
  openWindow(left, y, (right - left) | 0, heightOf(style));
  for (let at = first; at < last; at++) {
    const span = GLYPH_SPAN[glyphAt(at, style)];
    sendArt(Art.Fonts, span >> 15, span & 32767);
  }
}

/** `drawText` for the held text's characters from `start` up to `end`. */
export function drawHeld(start: number, end: number, x: number, y: number, style: Style, align: Align): void {
  const length = Math.min((end - start) | 0, MOST_GLYPHS);
  if (length <= 0 || y < 0 || y > ((BOARD.display.height - heightOf(style)) | 0)) return;
  if (IS_MACHINE_CODE) blitGlyphs(start, (start + length) | 0, x, y, style, align);
  else sendGlyphs(held.text.substr(start, length), x, y, style, align);
}

function drawAllHeld(x: number, y: number, style: Style, align: Align): void {
  "machine";
  "bank: seldom";
  drawHeld(0, held.length, x, y, style, align);
}

/** Draws one line with its top at `y`, as far as it is on the screen. */
export function drawText(text: string, x: number, y: number, style: Style, align: Align): void {
  if (!text) return;
  holdText(text);
  drawAllHeld(x, y, style, align);
}

/** Where the line that starts at `start` ends: at a newline, after its last whole word, or inside a long word. */
export function lineEnd(text: string, start: number, width: number, style: Style): number {
  const base = style * GLYPH_CODES;
  let space = start;
  let room = width;
  for (let at = start; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (code === 10) return at;
    if (code === 32) space = at;
    room -= GLYPH_WIDTH[base + (code & 255)];
    if (room < 0 && at > start) return space > start ? space : at;
  }
  return text.length;
}

/** Where the next line starts, after one that ended at `end`. */
export function nextLineStart(text: string, end: number): number {
  return text.charAt(end) === " " || text.charAt(end) === "\n" ? end + 1 : end;
}

/** Breaks text into lines no wider than `width`. An empty text is one empty line. */
export function wrapText(text: string, width: number, style: Style): string[] {
  const lines: string[] = [];
  let start = 0;
  do {
    const end = lineEnd(text, start, width, style);
    lines.push(text.substr(start, end - start));
    start = nextLineStart(text, end);
  } while (start < text.length);
  return lines;
}

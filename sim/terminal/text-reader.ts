// Finds text in a picture by looking for the build's own glyphs, pixel for pixel.
import { packFonts } from "../../src/art/lettering/fonts.ts";
import { GLYPHS } from "../../src/art/lettering/glyphs.ts";
import { iconColours, packIcons } from "../../src/art/icons.ts";
import { paint, type Rgb } from "../../src/art/image.ts";
import { PALETTE } from "../../src/art/palette.ts";
import { packCardArt } from "../../src/art/cardArt.ts";
import type { Box, Plan } from "../../src/art/plan.ts";
import { CARD_NAMES, drawTrimImages } from "../../src/art/trim.ts";
import { packVersusArt } from "../../src/art/versusArt.ts";
import { planVersus } from "../../src/art/versusPlan.ts";
import type { PowerupFile } from "../../src/compiler/powerup-file.ts";
import { listPowerups } from "../../src/compiler/powerups.ts";
import {
  ARROW_DOWN,
  ARROW_LEFT,
  ARROW_RIGHT,
  ARROW_UP,
  Colour,
  GLYPH_CODES,
  Trim,
} from "../../src/firmware/view/styles.ts";
import {
  ICON_PITCH,
  ICON_SIZE,
  Ink,
  PRINT_CHARACTERS,
  PRINT_HEIGHT,
} from "../../src/firmware/view/match/format.ts";
import { bitmapOf, blankBitmap, pixelOf, rgbOf, type Bitmap } from "./bitmap.ts";

export interface TextRun extends Box {
  text: string;
  /** One for each character. */
  inks: Rgb[];
  /** RGB565. */
  paper: number;
}

interface Glyph extends Bitmap {
  text: string;
  font: string;
  /** The width of the font's space, or 0 if its glyphs only ever touch. */
  space: number;
  paper: number;
  ink: Rgb;
  inked: number;
  /** The first pixel that differs from the one to its right. */
  edge: number;
}

interface Match {
  glyph: Glyph;
  x: number;
  y: number;
}

const SIGNS: Record<string, string> = {
  [ARROW_LEFT]: "←",
  [ARROW_RIGHT]: "→",
  [ARROW_UP]: "↑",
  [ARROW_DOWN]: "↓",
};
const MOST_SPACES = 2;

function unpack(bytes: Uint8Array, offset: number, width: number, height: number): Bitmap {
  const bitmap = blankBitmap(width, height);
  for (let at = 0; at < width * height; at++) {
    const pixel = (bytes[offset + 2 * at] << 8) | bytes[offset + 2 * at + 1];
    bitmap.pixels[(at % height) * width + Math.floor(at / height)] = pixel;
  }
  return bitmap;
}

function glyphOf(bitmap: Bitmap, text: string, font: string, space = 0): Glyph {
  const { pixels, width } = bitmap;
  const paper = pixels[width - 1];
  const inked = pixels.filter((pixel) => pixel !== paper);
  const contrast = (pixel: number): number => Math.abs(((pixel >> 5) & 63) - ((paper >> 5) & 63));
  const ink = rgbOf(inked.reduce((best, pixel) => (contrast(pixel) > contrast(best) ? pixel : best), paper));
  const edge = pixels.findIndex((pixel, at) => (at + 1) % width !== 0 && pixel !== pixels[at + 1]);
  return { ...bitmap, text, font, space, paper, ink, inked: inked.length, edge };
}

/** A match's small print, which ends its art file. */
function printGlyphsOf(plan: Plan): Glyph[] {
  const [bytes, width] = [packVersusArt(plan), planVersus(plan).printWidth];
  const characters = PRINT_CHARACTERS.repeat(Ink.Gold + 1).split("");
  return characters
    .map((character, at) => {
      const offset = bytes.length - 2 * (characters.length - at) * width * PRINT_HEIGHT;
      return glyphOf(unpack(bytes, offset, width, PRINT_HEIGHT), character, "print", width);
    })
    .sort((a, b) => +/\d/.test(a.text) - +/\d/.test(b.text));
}

let powerups: PowerupFile[] | undefined;

/** A terminal has no room for an icon. A built-in powerup's small one, with the gap after it, reads as three letters. */
function iconGlyphs(): Glyph[] {
  powerups ??= listPowerups();
  return [Colour.Card, Colour.Backdrop].flatMap((paper) => {
    const colours = iconColours(PALETTE[paper]);
    return powerups!.map(({ name, icon }) => {
      const inks = packIcons([icon!]);
      const image = paint(ICON_PITCH, ICON_SIZE, (x, y) =>
        x < ICON_SIZE ? colours[inks[x * ICON_SIZE + y]] : PALETTE[Colour.Card],
      );
      return glyphOf(bitmapOf(image), name.replaceAll(" ", "").slice(0, 3), "print");
    });
  });
}

function glyphsOf(plan: Plan): Glyph[] {
  const { bytes, offsets, widths, heights } = packFonts(plan);
  // A font draws what it lacks as "?", and of two equal glyphs the first is kept.
  const characters = ["?", ...Object.keys(GLYPHS).sort((a, b) => +/\d/.test(a) - +/\d/.test(b))];
  const letters = heights.flatMap((height, style) =>
    characters.map((character) => {
      const at = style * GLYPH_CODES + character.charCodeAt(0);
      const text = SIGNS[character] ?? (character < " " ? "•" : character);
      const space = widths[style * GLYPH_CODES + 32];
      return glyphOf(unpack(bytes, offsets[at], widths[at], height), text, `style ${style}`, space);
    }),
  );
  const figures = packCardArt(plan);
  const [width, height] = [plan.digits.width + plan.digits.spacing, plan.digits.capHeight];
  const digits = "01234567890"
    .split("")
    .map((digit, at) => glyphOf(unpack(figures, 2 * at * width * height, width, height), digit, "figures"));
  const trim = drawTrimImages(plan);
  const labels = CARD_NAMES.map((name, at) =>
    glyphOf(bitmapOf(trim[Trim.Labels + at]), name.toUpperCase(), name),
  );
  return [...letters, ...digits, ...labels, ...printGlyphsOf(plan), ...iconGlyphs()].filter(
    (glyph) => glyph.edge >= 0,
  );
}

function isAt(picture: Bitmap, { glyph, x, y }: Match): boolean {
  const { width, height, pixels } = glyph;
  if (x < 0 || y < 0 || x + width > picture.width || y + height > picture.height) return false;
  for (let row = 0; row < height; row++) {
    const start = (y + row) * picture.width + x;
    for (let column = 0; column < width; column++) {
      if (picture.pixels[start + column] !== pixels[row * width + column]) return false;
    }
  }
  return true;
}

/** An I is found in every H, and a dash in an underscore: the fuller glyph wins, and then the fuller line. */
function withoutOverlaps(matches: Match[]): Match[] {
  const lines = new Map<number, number>();
  for (const { glyph, y } of matches) lines.set(y, (lines.get(y) ?? 0) + glyph.inked);
  matches.sort((a, b) => b.glyph.inked - a.glyph.inked || lines.get(b.y)! - lines.get(a.y)!);
  const kept: Match[] = [];
  for (const match of matches) {
    const { glyph, x, y } = match;
    const overlaps = (other: Match): boolean =>
      x < other.x + other.glyph.width &&
      other.x < x + glyph.width &&
      y < other.y + other.glyph.height &&
      other.y < y + glyph.height;
    if (!kept.some(overlaps)) kept.push(match);
  }
  return kept;
}

function joinRuns(picture: Bitmap, matches: Match[]): TextRun[] {
  const runs: TextRun[] = [];
  let font = "";
  for (const { glyph, x, y } of matches.sort((a, b) => a.y - b.y || a.x - b.x)) {
    let run = runs.at(-1);
    const gap = run?.y === y && font === glyph.font ? x - run.x - run.width : Infinity;
    let spaces = gap && gap / glyph.space;
    const joins = Number.isInteger(spaces) && spaces <= MOST_SPACES;
    if (!run || !joins || pixelOf(picture, x - 1, y) !== glyph.paper) {
      runs.push((run = { x, y, width: 0, height: glyph.height, text: "", inks: [], paper: glyph.paper }));
      spaces = 0;
    }
    run.text += " ".repeat(spaces) + glyph.text;
    while (run.inks.length < run.text.length) run.inks.push(glyph.ink);
    run.width = x + glyph.width - run.x;
    font = glyph.font;
  }
  return runs.map((run) => ({ ...run, text: withZeros(run.text) }));
}

/** 0 and O are one glyph. It is a zero beside a digit, or in a word with no other letter. */
function withZeros(text: string): string {
  return text.replace(/(?<=\d)O+|O+(?=\d)|(?<![A-Z])O+(?![A-Z])/g, (rounds) => "0".repeat(rounds.length));
}

export class TextReader {
  /** By the two pixels at their `edge`, so that flat areas cost one comparison a pixel. */
  readonly #glyphs = new Map<number, Glyph[]>();

  constructor(plan: Plan) {
    for (const glyph of glyphsOf(plan)) {
      const key = (glyph.pixels[glyph.edge] << 16) | glyph.pixels[glyph.edge + 1];
      const others = this.#glyphs.get(key) ?? [];
      if (!others.some((other) => isAt(other, { glyph, x: 0, y: 0 }) && other.width === glyph.width))
        this.#glyphs.set(key, [...others, glyph]);
    }
  }

  /** From top to bottom. */
  read(picture: Bitmap): TextRun[] {
    const { pixels, width } = picture;
    const matches: Match[] = [];
    for (let at = 0; at < pixels.length - 1; at++) {
      if (pixels[at] === pixels[at + 1]) continue;
      for (const glyph of this.#glyphs.get((pixels[at] << 16) | pixels[at + 1]) ?? []) {
        const x = (at % width) - (glyph.edge % glyph.width);
        const match = { glyph, x, y: Math.floor(at / width) - Math.floor(glyph.edge / glyph.width) };
        if (isAt(picture, match)) matches.push(match);
      }
    }
    return joinRuns(picture, withoutOverlaps(matches));
  }
}

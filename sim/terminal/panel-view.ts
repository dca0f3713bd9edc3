import { toRgb565, type Rgb } from "../../src/art/image.ts";
import { PALETTE } from "../../src/art/palette.ts";
import { planScreen, type Box, type Plan } from "../../src/art/plan.ts";
import { planMatch } from "../../src/art/versusPlan.ts";
import { Colour, FLOOR, LEFT_WALL, RIGHT_WALL } from "../../src/firmware/view/styles.ts";
import type { Patch } from "../live/patches.ts";
import {
  applyPatch,
  BACKDROP,
  blankBitmap,
  CARD,
  colourOf,
  erase,
  pixelOf,
  pixelsIn,
  rgbOf,
  shifted,
  type Bitmap,
} from "./bitmap.ts";
import { Canvas } from "./canvas.ts";
import { dotAt, type Grid } from "./grid.ts";
import { TextReader } from "./text-reader.ts";
import { liftText, typeset } from "./typeset.ts";
import { readPreviews, WellReader, type Preview, type Tile, type Well } from "./well-reader.ts";

export const PAPER = rgbOf(BACKDROP);
const FRAME = toRgb565(PALETTE[Colour.Frame]);
/** The share of a dot that a frame's thin line must cover to be seen. */
const THIN_LINE = 0.25;

/** One handheld's panel as terminal cells: text as characters, tiles as blocks, and the rest scaled down. */
export class PanelView {
  readonly #solo: Plan;
  readonly #match: Plan;
  readonly #picture: Bitmap;
  readonly #text: TextReader;
  readonly #wells: Map<Plan, WellReader>;

  constructor(display: { width: number; height: number }) {
    this.#solo = planScreen(display);
    this.#match = planMatch(this.#solo);
    this.#picture = blankBitmap(display.width, display.height);
    this.#text = new TextReader(this.#solo);
    this.#wells = new Map(
      [...new Set([this.#solo, this.#match])].map((plan) => [plan, new WellReader(plan)]),
    );
  }

  /** A match has a plan of its own, which shows by the floor of the rival's well. */
  get plan(): Plan {
    const { x, y, width, height } = this.#match.rival;
    const floor = [x - RIGHT_WALL, x + width].map((end) =>
      pixelOf(this.#picture, end, y + height + FLOOR - 1),
    );
    return floor.every((pixel) => pixel === FRAME) ? this.#match : this.#solo;
  }

  apply(patches: Patch[]): void {
    for (const patch of patches) applyPatch(this.#picture, patch);
  }

  draw(grid: Grid): Canvas {
    const canvas = new Canvas(grid.columns, grid.rows, PAPER);
    const { plan } = this;
    const well = this.#wells.get(plan)!.read(this.#picture);
    // A shake is less than a dot, and would only make the cells flicker.
    const rest = shifted(this.#picture, well?.dx ?? 0, well?.dy ?? 0);
    const runs = this.#text.read(rest);
    const previews = readPreviews(rest, plan);
    const bars = liftText(rest, runs);
    for (const { box } of previews) erase(rest, box, CARD);
    const whole = well?.rows.every((row) => row.every(Boolean));
    if (well && whole) erase(rest, framed(well.box), BACKDROP);
    drawScaled(canvas, grid, rest);
    if (well && (whole || well.box.height === well.rows.length * plan.largeTile))
      drawWell(canvas, grid, plan.stage, well);
    for (const preview of previews) drawPreview(canvas, grid, preview);
    typeset(canvas, grid, runs, bars, well ? plan.stage.x : 0);
    return canvas;
  }
}

function framed({ x, y, width, height }: Box): Box {
  return { x: x - LEFT_WALL, y, width: LEFT_WALL + width + RIGHT_WALL, height: height + FLOOR };
}

/** Picks a side where an average would blur. */
function dotColour(pixels: number[]): Rgb {
  let [cards, frames, backdrops] = [0, 0, 0];
  for (const pixel of pixels) {
    if (pixel === BACKDROP) backdrops++;
    else if (pixel === CARD) cards++;
    else if (pixel === FRAME) frames++;
  }
  if (frames > THIN_LINE * pixels.length) return rgbOf(FRAME);
  if (2 * (cards + backdrops) >= pixels.length) return rgbOf(cards > backdrops ? CARD : BACKDROP);
  return colourOf(pixels);
}

function drawScaled(canvas: Canvas, { xs, ys }: Grid, picture: Bitmap): void {
  for (let y = 0; y < ys.length - 1; y++) {
    for (let x = 0; x < xs.length - 1; x++) {
      const box = { x: xs[x], y: ys[y], width: xs[x + 1] - xs[x], height: ys[y + 1] - ys[y] };
      const colour = dotColour(pixelsIn(picture, box));
      if (colour !== PAPER) canvas.fill(x, y, 1, 1, colour);
    }
  }
}

/** Every tile gets the same number of dots, so a well of small tiles may come out smaller than the stage. */
function drawWell(canvas: Canvas, grid: Grid, stage: Box, { rows, box, frame, rightWall }: Well): void {
  const columns = rows[0].length;
  const share = Math.min(stage.width / columns, stage.height / rows.length) / (stage.width / 10);
  const size = Math.max(1, Math.min(grid.dotsATile, Math.floor(share * grid.dotsATile)));
  const left = Math.round(dotAt(grid.xs, box.x + box.width / 2) - (columns * size) / 2);
  const floor = Math.round(dotAt(grid.ys, box.y + box.height));
  rows.forEach((tiles, row) => {
    const y = floor - (rows.length - row) * size;
    tiles.forEach((tile, column) => tile && drawTile(canvas, left + column * size, y, size, tile));
    if (row > 0 && tiles[0]) canvas.fill(left - 1, y, 1, size, frame);
    if (row > 0 && tiles.at(-1)) canvas.fill(left + columns * size, y, 1, size, rightWall[row]);
  });
  canvas.fill(left - 1, floor, columns * size + 2, 1, frame);
}

function drawTile(canvas: Canvas, x: number, y: number, size: number, { look, colour }: Tile): void {
  const onWholeRows = size % 2 === 0 && y % 2 === 0;
  const dim = PALETTE[Colour.Frame];
  canvas.fill(x, y, size, size, look === "solid" ? colour : look === "ghost" && !onWholeRows ? dim : PAPER);
  if (!onWholeRows) return;
  if (look === "blank") canvas.write(x + size - 1, (y + size) / 2 - 1, "·", dim, PAPER);
  for (let row = y / 2; look === "ghost" && row < (y + size) / 2; row++) {
    canvas.write(x, row, "░".repeat(size), PALETTE[Colour.Text], rgbOf(CARD));
  }
}

function drawPreview(canvas: Canvas, grid: Grid, { box, colour, rows }: Preview): void {
  const size = Math.max(1, Math.floor((dotAt(grid.xs, box.x + box.width) - dotAt(grid.xs, box.x)) / 4));
  const left = Math.round(dotAt(grid.xs, box.x + box.width / 2) - (rows[0].length * size) / 2);
  // On whole rows, where no label can take half of it.
  const top = 2 * Math.round((dotAt(grid.ys, box.y + box.height / 2) - size) / 2);
  rows.forEach((cells, row) =>
    cells.forEach(
      (filled, at) => filled && canvas.fill(left + at * size, top + row * size, size, size, colour),
    ),
  );
}

// Finds the well, its tiles and the previews in a picture, with the build's own layout and themes.
import { Kind, LINK_MASK } from "../../src/firmware/game/cells.ts";
import { coinTile, drawCoin } from "../../src/art/coin.ts";
import { toRgb565, type Image, type Rgb } from "../../src/art/image.ts";
import { PALETTE } from "../../src/art/palette.ts";
import type { Box, Plan } from "../../src/art/plan.ts";
import { THEMES } from "../../src/art/themes/index.ts";
import { Colour, FLOOR, LEFT_WALL, RIGHT_WALL } from "../../src/firmware/view/styles.ts";
import { BACKDROP, bitmapOf, CARD, colourOf, pixelOf, pixelsIn, rgbOf, type Bitmap } from "./bitmap.ts";

export interface Tile {
  look: "blank" | "ghost" | "solid";
  colour: Rgb;
}

export interface Well {
  /** The drawn field at rest. */
  box: Box;
  /** How far a shake has moved the picture. */
  dx: number;
  dy: number;
  frame: Rgb;
  /** For each row. In a match the right wall is the meter of waiting garbage. */
  rightWall: Rgb[];
  /** From the top. A tile that something covers is undefined. */
  rows: (Tile | undefined)[][];
}

export interface Preview {
  box: Box;
  colour: Rgb;
  rows: boolean[][];
}

const METER = [Colour.Danger, Colour.Text].map((colour) => toRgb565(PALETTE[colour]));
const SHAKES = [0, 1, -1, 2, -2, 3, -3, 4, -4, 5, -5, 6, -6];
/** By the coin's size. */
const coinHashes = new Map<number, number>();

function hashOf(pixels: Iterable<number>): number {
  let hash = 0;
  for (const pixel of pixels) hash = Math.imul(hash ^ pixel, 0x01000193) + 1;
  return hash;
}

function tilesOf(size: number): Map<number, Tile> {
  const tiles = new Map<number, Tile>();
  const add = (look: Tile["look"], image: Image, colour?: Rgb): Rgb => {
    const { pixels } = bitmapOf(image);
    const tile = { look, colour: colour ?? colourOf(pixels) };
    tiles.set(hashOf(pixels), tile);
    return tile.colour;
  };
  for (const theme of THEMES) {
    const mostLinks = theme.connected ? LINK_MASK : 0;
    for (let kind = Kind.I; kind <= Kind.Garbage; kind++) {
      const colour = add("solid", theme.cell(kind, 0, size));
      for (let links = 1; links <= mostLinks; links++) add("solid", theme.cell(kind, links, size), colour);
    }
    for (let links = 0; links <= LINK_MASK; links++) add("ghost", theme.ghost(links, size));
    add("solid", coinTile(theme, size));
    add("solid", theme.flash(size));
    add("blank", theme.blank(size));
  }
  return tiles;
}

export class WellReader {
  readonly #plan: Plan;
  readonly #tiles = new Map<number, Map<number, Tile>>();

  constructor(plan: Plan) {
    this.#plan = plan;
    this.#tilesOf(plan.largeTile);
  }

  /** Looks for the floor, whose length gives the well's width. */
  read(picture: Bitmap): Well | undefined {
    const { stage, largeTile, smallTile } = this.#plan;
    const middle = stage.x + (stage.width >> 1);
    for (const dy of SHAKES) {
      const y = stage.y + stage.height + dy;
      const frame = pixelOf(picture, middle, y);
      if (frame === BACKDROP || pixelOf(picture, middle, y + FLOOR - 1) !== frame) continue;
      let [left, right] = [middle, middle];
      while (pixelOf(picture, left - 1, y) === frame) left--;
      while (pixelOf(picture, right, y) === frame) right++;
      const width = right - left - LEFT_WALL - RIGHT_WALL;
      const dx = left + LEFT_WALL - stage.x - ((stage.width - width) >> 1);
      for (const size of [largeTile, smallTile]) {
        if (width % size !== 0 || width < 4 * size || !SHAKES.includes(dx)) continue;
        const rows = this.#readRows(picture, left + LEFT_WALL, y, width / size, size);
        const height = rows.length * size;
        const box = { x: left + LEFT_WALL - dx, y: y - dy - height, width, height };
        const rightWall = rows.map((_, row) => {
          const pixel = pixelOf(picture, right - RIGHT_WALL, y - (rows.length - row) * size + (size >> 1));
          return rgbOf(METER.includes(pixel) ? pixel : frame);
        });
        if (rows.flat().some((tile) => tile && tile.look !== "blank"))
          return { box, dx, dy, frame: rgbOf(frame), rightWall, rows };
      }
    }
    return undefined;
  }

  #readRows(picture: Bitmap, left: number, floor: number, columns: number, size: number): Well["rows"] {
    const tiles = this.#tilesOf(size);
    // One row shows above the walls.
    let count = Math.floor(this.#plan.stage.height / size);
    const wall = left + columns * size;
    while (count > 1 && pixelOf(picture, wall, floor - (count - 1) * size + 1) === BACKDROP) count--;
    return Array.from({ length: count }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        const box = { x: left + column * size, y: floor - (count - row) * size, width: size, height: size };
        return tiles.get(hashOf(pixelsIn(picture, box)));
      }),
    );
  }

  #tilesOf(size: number): Map<number, Tile> {
    const tiles = this.#tiles.get(size) ?? tilesOf(size);
    this.#tiles.set(size, tiles);
    return tiles;
  }
}

/** The held piece and the queue, where nothing covers them. */
export function readPreviews(picture: Bitmap, plan: Plan): Preview[] {
  const [width, height] = [4 * plan.previewTile, 2 * plan.previewTile];
  const slot = (card: Box, index: number): Box => {
    const y = card.y + plan.previewTop + index * plan.previewPitch;
    return { x: card.x + ((card.width - width + 1) >> 1), y, width, height };
  };
  const queue = Array.from({ length: plan.previews }, (_, index) => slot(plan.cards.next, index));
  return [slot(plan.cards.hold, 0), ...queue].flatMap((box) => readPreview(picture, box) ?? []);
}

/** A coin's preview is as large as an O's, and is told by its pixels. */
function showsCoin(picture: Bitmap, { x, y, height }: Box): boolean {
  const side = height - 1;
  const shown = pixelsIn(picture, { x: x + height / 2, y, width: side, height: side });
  if (!coinHashes.has(side))
    coinHashes.set(side, hashOf(bitmapOf(drawCoin(side, side, PALETTE[Colour.Card])).pixels));
  return hashOf(shown) === coinHashes.get(side);
}

function readPreview(picture: Bitmap, box: Box): Preview | undefined {
  const size = box.height / 2;
  const inkIn = (area: Box): number[] => pixelsIn(picture, area).filter((pixel) => pixel !== CARD);
  const ink = inkIn(box);
  const around = { x: box.x - 1, y: box.y - 1, width: box.width + 2, height: box.height + 2 };
  if (ink.length === 0 || inkIn(around).length !== ink.length) return undefined;
  if (showsCoin(picture, box)) return { box, colour: colourOf(ink), rows: [[true]] };
  // The pieces' outlines, smallest first. The first that holds all the ink is the piece's.
  for (const [columns, count] of [
    [2, 2],
    [3, 1],
    [4, 1],
    [3, 2],
    [4, 2],
  ]) {
    const [x, y] = [box.x + (((4 - columns) * size) >> 1), box.y + (((2 - count) * size) >> 1)];
    if (inkIn({ x, y, width: columns * size, height: count * size }).length !== ink.length) continue;
    const rows = Array.from({ length: count }, (_, row) =>
      Array.from({ length: columns }, (_, column) => {
        return inkIn({ x: x + column * size, y: y + row * size, width: size, height: size }).length > 0;
      }),
    );
    return { box, colour: colourOf(ink), rows };
  }
  return undefined;
}

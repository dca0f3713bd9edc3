import { Kind } from "../firmware/game/cells.ts";
import { Colour } from "../firmware/view/styles.ts";
import { drawCoin } from "./coin.ts";
import { crop, mix, sideBySide, solid, toPanelBytes, type Image } from "./image.ts";
import { drawGlyph, drawWord } from "./lettering/lettering.ts";
import { PALETTE } from "./palette.ts";
import type { Plan } from "./plan.ts";
import { pasteShapes } from "./shapes.ts";
import type { Theme } from "./theme.ts";
import { candyCell, type Shades } from "./themes/candy.ts";

const CARD = PALETTE[Colour.Card];
const SPENT: Shades = [0x29345a, 0x46527f, 0x6b79a5];

/** In the order of storage. */
const PIECES: [Kind, string[]][] = [
  [Kind.I, ["####"]],
  [Kind.T, [".#.", "###"]],
  [Kind.S, [".##", "##."]],
  [Kind.Z, ["##.", ".##"]],
  [Kind.J, ["#..", "###"]],
  [Kind.L, ["..#", "###"]],
  [Kind.O, ["##", "##"]],
];

/**
 * Previews are 4x2 cells without the gap at their end, cut from one strip in which neighbours share their margins.
 * Returns each kind's first column there. That of `Kind.None` is a blank, after the last piece.
 */
export function previewColumns(size: number): number[] {
  const columns: number[] = [];
  let [inkEnd, previewEnd] = [0, 0];
  for (const [kind, rows] of PIECES) {
    const width = rows[0].length * size;
    const margin = (4 * size - width) >> 1;
    columns[kind] = Math.max(inkEnd, previewEnd - margin);
    inkEnd = columns[kind] + margin + width - 1;
    previewEnd = columns[kind] + 4 * size - 1;
  }
  columns[Kind.None] = inkEnd;
  return columns;
}

function previewStrip(size: number, last: Kind, tileOf: (kind: Kind, links: number) => Image): Image {
  const columns = previewColumns(size);
  const strip = solid(columns[last] + 4 * size, 2 * size, CARD);
  for (const [kind, rows] of PIECES) {
    const left = columns[kind] + (((4 - rows[0].length) * size) >> 1);
    pasteShapes(strip, rows, (_, links) => tileOf(kind, links), left, ((2 - rows.length) * size) >> 1);
  }
  return crop(strip, 0, 0, strip.width - 1, strip.height - 1);
}

const withoutGap = (tile: Image): Image => crop(tile, 0, 0, tile.width - 1, tile.height - 1);
const packImages = (images: Image[]): Uint8Array => new Uint8Array(Buffer.concat(images.map(toPanelBytes)));

/** The tetrominoes, and then the cell of which odd pieces are made. */
export function packPreviews(theme: Theme, size: number): Uint8Array {
  return packImages([
    previewStrip(size, Kind.O, (kind, links) => theme.cell(kind, links, size, CARD)),
    withoutGap(theme.cell(Kind.Garbage, 0, size, CARD)),
  ]);
}

/**
 * The ten digits, an unlit one, and then the previews of a hold that is used up or empty. For odd pieces there follow
 * a spent cell, a coin and a spent coin.
 */
export function packCardArt({ digits, previewTile }: Plan): Uint8Array {
  const figures = sideBySide([
    drawWord("0123456789", digits, { colour: 0xffffff, foot: 0xc5e7ff, paper: CARD }),
    drawGlyph("0", digits, { colour: mix(CARD, PALETTE[Colour.Frame], 0.3), paper: CARD }),
  ]);
  const spent = previewStrip(previewTile, Kind.None, (kind, links) =>
    candyCell(SPENT, links, previewTile, kind === Kind.O, CARD),
  );
  return packImages([
    figures,
    spent,
    withoutGap(candyCell(SPENT, 0, previewTile, false, CARD)),
    drawCoin(spent.height, spent.height, CARD),
    drawCoin(spent.height, spent.height, CARD, SPENT),
  ]);
}

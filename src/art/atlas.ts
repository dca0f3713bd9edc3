import { Kind, KIND_SHIFT, Link, LINK_MASK } from "../firmware/game/cells.ts";
import {
  ATLAS_TABLE_BYTES,
  BLANK_TILE,
  FLASH_TILE,
  LONE_GHOST_TILE,
  SpriteField,
  TILE_COUNT,
} from "../firmware/view/well/atlasFormat.ts";
import { coinTile } from "./coin.ts";
import { type Image, toPanelBytes } from "./image.ts";
import { overlapRuns } from "./overlap.ts";
import { type Cell, SPRITE_RECTANGLES } from "./sprites.ts";
import type { Theme } from "./theme.ts";

const LAST_OFFSET = 0xffff;

const panelBytes = new WeakMap<Image, Buffer>();

function bytesOf(tile: Image): Buffer {
  return panelBytes.get(tile) ?? panelBytes.set(tile, Buffer.from(toPanelBytes(tile))).get(tile)!;
}

/** A row or a column of tiles as the panel takes it, column by column. */
function stripOf(cells: Cell[], tileOf: (cell: Cell) => Image, size: number): Buffer {
  const tiles = cells.map((cell) => bytesOf(tileOf(cell)));
  if (cells.every((cell) => cell.y === cells[0].y)) return Buffer.concat(tiles);
  const columns = Array.from({ length: size }, (_, x) =>
    tiles.map((tile) => tile.subarray(2 * size * x, 2 * size * (x + 1))),
  );
  return Buffer.concat(columns.flat());
}

/** Draws each tile of a theme once, however many shapes use it. */
function remembering(theme: Theme): Theme {
  const images = new Map<string, Image>();
  const once = (key: string, draw: () => Image): Image =>
    images.get(key) ?? images.set(key, draw()).get(key)!;
  const mask = theme.connected ? LINK_MASK : 0;
  return {
    ...theme,
    cell: (kind, links, size) => once(`${kind} ${links & mask}`, () => theme.cell(kind, links, size)),
    ghost: (links, size) => once(`ghost ${links & mask}`, () => theme.ghost(links, size)),
    blank: (size) => once("blank", () => theme.blank(size)),
  };
}

/** Renders a theme at one tile size, in the format of src/firmware/view/well/atlasFormat.ts. */
export function packAtlas(source: Theme, size: number, hasSprites: boolean): Uint8Array {
  const theme = remembering(source);
  const wanted = new Map<number, Buffer>();
  const wantTile = (entry: number, image: Image): unknown => wanted.set(entry, bytesOf(image));
  wantTile(BLANK_TILE, theme.blank(size));
  wantTile(FLASH_TILE, theme.flash(size));
  wantTile(LONE_GHOST_TILE, theme.ghost(0, size));
  wantTile(Kind.Garbage << KIND_SHIFT, theme.cell(Kind.Garbage, 0, size));
  wantTile(Kind.Wall << KIND_SHIFT, theme.cell(Kind.Garbage, 0, size));
  wantTile(Kind.Coin << KIND_SHIFT, coinTile(theme, size));

  for (const { record, cells } of SPRITE_RECTANGLES) {
    for (const { kind, links } of cells) {
      // A clear cuts the links up and down. An edit cuts all of a cell's, and a scenario's cells have none.
      for (const keep of [LINK_MASK, ~Link.Up, ~Link.Down, Link.Left | Link.Right, 0])
        wantTile((kind << KIND_SHIFT) | (links & keep), theme.cell(kind, links & keep, size));
      if (!hasSprites) wantTile(links, theme.ghost(links, size));
    }
    if (!hasSprites) continue;
    const wantStrip = (field: SpriteField, tileOf: (cell: Cell) => Image): unknown =>
      wanted.set(record + field, stripOf(cells, tileOf, size));
    wantStrip(SpriteField.FirstPiece, ({ kind, links }) => theme.cell(kind, links, size));
    wantStrip(SpriteField.FirstGhost, ({ links }) => theme.ghost(links, size));
    wantStrip(SpriteField.FirstBlank, () => theme.blank(size));
  }

  const table = new Uint16Array(hasSprites ? ATLAS_TABLE_BYTES / 2 : TILE_COUNT);
  const pixels = overlapRuns([...wanted.values()], 2 * size);
  for (const [entry, bytes] of wanted) {
    const offset = table.byteLength + pixels.indexOf(bytes);
    if (offset > LAST_OFFSET)
      throw new RangeError(
        `The theme ${theme.name} takes ${pixels.length} bytes at ${size} pixels, and an atlas holds 64 kB. Give more of its tiles the same look.`,
      );
    table[entry] = offset;
  }
  return new Uint8Array(Buffer.concat([new Uint8Array(table.buffer), pixels]));
}

// The interpreter's way to send a sprite. Nearly every sprite shares its shape, and its column or its row, with the one
// before, so the last one's pixels stay cut and its two windows aimed.
import { TETROMINO_SHAPES_END } from "../../game/geometry.ts";
import { display, Span } from "../../ports/display.ts";
import { FIRST_SPRITE, RectangleField, SpriteField } from "./atlasFormat.ts";
import { RECTANGLES } from "./sprites.table.ts";
import { atlas, tiles } from "./tiles.ts";

const NOWHERE = -1;

const firstWindow = display.windowOf(Span.FirstX);
const secondWindow = display.windowOf(Span.SecondX);
/** By `SpriteField`. */
const pixels: string[] = [];
const ready = { column: 0, row: 0, firstX: 0, firstY: 0, secondX: 0, secondY: 0 };

function makeReady(shape: number): boolean {
  if (shape >= TETROMINO_SHAPES_END) return false;
  const record = (atlas.readyShape = shape) * SpriteField.Size + FIRST_SPRITE;
  const firstBytes = RECTANGLES[record + RectangleField.FirstBytes];
  const secondBytes = RECTANGLES[record + RectangleField.SecondBytes];
  pixels[SpriteField.FirstPiece] = atlas.cut(tiles.table[record + SpriteField.FirstPiece], firstBytes);
  pixels[SpriteField.SecondPiece] = atlas.cut(tiles.table[record + SpriteField.SecondPiece], secondBytes);
  pixels[SpriteField.FirstGhost] = atlas.cut(tiles.table[record + SpriteField.FirstGhost], firstBytes);
  pixels[SpriteField.SecondGhost] = atlas.cut(tiles.table[record + SpriteField.SecondGhost], secondBytes);
  pixels[SpriteField.FirstBlank] = atlas.cut(tiles.table[record + SpriteField.FirstBlank], firstBytes);
  pixels[SpriteField.SecondBlank] = atlas.cut(tiles.table[record + SpriteField.SecondBlank], secondBytes);
  ready.firstX = RECTANGLES[record + RectangleField.FirstX] + tiles.left;
  ready.secondX = RECTANGLES[record + RectangleField.SecondX] + tiles.left;
  ready.firstY = RECTANGLES[record + RectangleField.FirstY] + tiles.top;
  ready.secondY = RECTANGLES[record + RectangleField.SecondY] + tiles.top;
  ready.column = ready.row = NOWHERE;
  return true;
}

/** Makes the shape's sprite the one that `sendSprite` sends. An odd piece has none. */
export function hasSprite(shape: number): boolean {
  "inline";
  return shape === atlas.readyShape || makeReady(shape);
}

function aimAcross(column: number): void {
  atlas.setSpan(Span.FirstX, (ready.column = column) * tiles.pitch + ready.firstX);
  atlas.setSpan(Span.SecondX, column * tiles.pitch + ready.secondX);
}

function aimDown(row: number): void {
  atlas.setSpan(Span.FirstY, (ready.row = row) * tiles.pitch + ready.firstY);
  atlas.setSpan(Span.SecondY, row * tiles.pitch + ready.secondY);
}

/** `ink` is the field that has the first rectangle's pixels. */
export function sendSprite(column: number, row: number, ink: SpriteField): void {
  "inline";
  if (column !== ready.column) aimAcross(column);
  if (row !== ready.row) aimDown(row);
  atlas.send(firstWindow, pixels[ink], secondWindow, pixels[ink + 1]);
}

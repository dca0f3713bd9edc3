// The rival's well, from its picture. Machine code draws each cell that has changed. The interpreter is too slow for
// that, so it has built-in calls make whole columns of pixels.
import { KIND_SHIFT } from "../../game/cells.ts";
import { FLOOR_ROW, MAX_WIDTH, ROW_WORDS, ShapeField, WALL } from "../../game/geometry.ts";
import { SHAPES } from "../../game/shapes.table.ts";
import { PICTURE_ROWS, PictureWord, VERSUS_WIDTH } from "../../versus/rival.ts";
import { assets } from "../../ports/assets.ts";
import { display } from "../../ports/display.ts";
import { storage } from "../../ports/storage.ts";
import { Art, openWindow, repeatArt } from "../blit.ts";
import { Colour, SWATCH_BYTES } from "../styles.ts";
import { drawRivalMeter } from "./gauges.ts";
import { RIVAL_CELL, RIVAL_WELL_X, RIVAL_WELL_Y } from "./places.table.ts";
import { INKED_SIDE, KIND_PIXELS, PIXEL_PLACES } from "./rivalWell.table.ts";
import { shown, Spot } from "./shown.ts";

const CELL_WORDS = PictureWord.Count - PictureWord.Cells;
/** A cell's place counts half bytes from `PictureWord.Cells`. A pair of rows has this many. */
const PAIR_PLACES = 2 * MAX_WIDTH;
const PIECE_CELLS = 4;
const HEIGHT = PICTURE_ROWS * RIVAL_CELL;

/** The latest picture of the rival. A pair of empty rows follows it, from which the gaps take their colour. */
export const rivalPicture = new Int32Array(PictureWord.Count + ROW_WORDS);

/** What machine code has drawn, packed as a picture's cells are. */
const shownCells = new Int32Array(CELL_WORDS);
/** What the fallback has drawn: the locked cells' checksum, and the piece with its first and last column. */
const drawn = { checksum: undefined as number | undefined, piece: 0, first: 0, last: 0 };

const cellBytes = new Uint8Array(rivalPicture.buffer, 4 * PictureWord.Cells);

/** The screen has been cleared. */
export function forgetRivalWell(): void {
  "inline";
  shownCells.fill(0);
  drawn.checksum = undefined;
}

/** One of the falling piece's cells, as its place * 16 + its kind. It is negative if the cell is not in the well. */
function pieceCell(cell: number): number {
  const word = rivalPicture[PictureWord.Piece];
  const record = (word & 255) * ShapeField.Size;
  if (!record || record >= SHAPES.length) return -1;
  let x = ((word >> 8) & 255) - WALL;
  let y = FLOOR_ROW - (word >> 16);
  if (cell) {
    x += SHAPES[record + 2 * cell + (ShapeField.X2 - 2)];
    y -= SHAPES[record + 2 * cell + (ShapeField.Y2 - 2)];
  }
  if (x < 0 || x >= VERSUS_WIDTH || y < 0 || y >= PICTURE_ROWS) return -1;
  const kind = (SHAPES[record + cell + ShapeField.Cell1] >> KIND_SHIFT) & 15;
  return (((y >> 1) * PAIR_PLACES + 2 * x + (y & 1)) << 4) | kind;
}

/** A word of locked cells, with one of the piece's cells if that lies in it. */
function withCell(kinds: number, at: number, cell: number): number {
  const shift = (cell >> 2) & 28;
  return cell >> 7 === at ? (kinds & ~(15 << shift)) | ((cell & 15) << shift) : kinds;
}

function drawCell(place: number, kind: number): void {
  const x = (place % PAIR_PLACES) >> 1;
  const y = 2 * ((place / PAIR_PLACES) | 0) + (place & 1);
  if (x >= VERSUS_WIDTH) return;
  openWindow(
    RIVAL_WELL_X + x * RIVAL_CELL,
    RIVAL_WELL_Y + HEIGHT - (y + 1) * RIVAL_CELL,
    INKED_SIDE,
    INKED_SIDE,
  );
  repeatArt(Art.Versus, kind * 2 * INKED_SIDE, 2 * INKED_SIDE, INKED_SIDE);
}

function drawChangedCells(): void {
  const a = pieceCell(0);
  const b = pieceCell(1);
  const c = pieceCell(2);
  const d = pieceCell(3);
  for (let at = 0; at < CELL_WORDS; at++) {
    let kinds = withCell(
      withCell(withCell(withCell(rivalPicture[PictureWord.Cells + at], at, a), at, b), at, c),
      at,
      d,
    );
    let changes = kinds ^ shownCells[at];
    shownCells[at] = kinds;
    for (let place = 8 * at; changes; place++) {
      if (changes & 15) drawCell(place & 255, kinds & 15);
      changes = (changes >> 4) & 0xfffffff;
      kinds >>= 4;
    }
  }
}

/** Draws the columns of the old piece and the new, or all of them if the stack has changed. */
function drawChangedColumns(): void {
  const checksum = storage.crc(cellBytes);
  if (checksum === drawn.checksum && rivalPicture[PictureWord.Piece] === drawn.piece) return;
  const lookUp = assets.lookUp;
  // A pixel for each place. The buffers are made for each picture, since a powerup's hook needs their RAM.
  const colours = new Uint16Array(8 * (CELL_WORDS + ROW_WORDS));
  lookUp(cellBytes, colours, KIND_PIXELS, -4);

  let first = VERSUS_WIDTH;
  let last = -1;
  for (let at = 0; at < PIECE_CELLS; at++) {
    const cell = pieceCell(at);
    if (cell >= 0) {
      const column = ((cell >> 4) % PAIR_PLACES) >> 1;
      colours[cell >> 4] = KIND_PIXELS[cell & 15];
      if (column < first) first = column;
      if (column > last) last = column;
    }
  }
  let x = checksum === drawn.checksum ? Math.min(first, drawn.first) : 0;
  const end = checksum === drawn.checksum ? Math.max(last, drawn.last) + 1 : VERSUS_WIDTH;
  drawn.checksum = checksum;
  drawn.piece = rivalPicture[PictureWord.Piece];
  drawn.first = first;
  drawn.last = last;
  if (x >= end) return;

  // One column of pixels, which is sent as often as a cell is wide.
  const pixels = new Uint16Array(HEIGHT);
  const inked = { data: new Uint8Array(pixels.buffer), count: INKED_SIDE };
  const gap = INKED_SIDE < RIVAL_CELL ? assets.swatches(Colour.Backdrop * SWATCH_BYTES, 2 * HEIGHT) : "";
  // Under names of this scope, since a name further out, or a method, is found more slowly.
  const send = display.send;
  const places = PIXEL_PLACES;
  const coloursFrom = colours.subarray.bind(colours);
  send(display.windowAt(RIVAL_WELL_X + x * RIVAL_CELL, RIVAL_WELL_Y, (end - x) * RIVAL_CELL, HEIGHT));
  while (x < end) {
    lookUp(places, pixels, coloursFrom(2 * x++));
    send(inked, gap);
  }
}

export function drawRivalWell(): void {
  "machine";
  "bank: rivalWell";
  if (IS_MACHINE_CODE) drawChangedCells();
  else drawChangedColumns();
}

/** The well and its meter. */
export function drawRival(): void {
  "inline";
  if (rivalPicture[PictureWord.WaitingRows] !== shown[Spot.RivalMeter])
    drawRivalMeter(rivalPicture[PictureWord.WaitingRows]);
  drawRivalWell();
}

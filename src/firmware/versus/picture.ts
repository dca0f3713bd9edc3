// What one side shows the other. The player's screen and the computer each have their own copy of this file.
import { KIND_SHIFT } from "../game/cells.ts";
import { FLOOR_ROW, ROW_WORDS, WALL } from "../game/geometry.ts";
import { game, piece, well } from "../game/state.ts";
import { cellWords } from "../game/well.ts";
import { toolbar } from "./battle/toolbar.ts";
import { garbage } from "./garbage.ts";
import { POWERUP_COUNT } from "./powerups.table.ts";
import { PICTURE_ROWS, PictureWord, VERSUS_WIDTH } from "./rival.ts";
import { match } from "./state.ts";

const LOW_HALVES = 0x0f0f0f0f;

/** `writeActive` fills in `PictureWord.Active`, and this file the rest. */
export const ownPicture = new Int32Array(PictureWord.Count);

/** The `well.filledCells` that the picture has. */
let writtenCells = 0;

/** Packs the lowest `rows` rows. */
function writeCells(rows: number): void {
  let to: number = PictureWord.Cells;
  for (let from = 0; from < rows * ROW_WORDS; from += ROW_WORDS) {
    for (const end = from + ROW_WORDS; from < end; from++)
      ownPicture[to++] =
        ((cellWords[from] >> KIND_SHIFT) & LOW_HALVES) | (cellWords[from + ROW_WORDS] & ~LOW_HALVES);
  }
}

/** Returns whether the falling piece differs from the one that the picture had. */
export function writePiece(): boolean {
  const before = ownPicture[PictureWord.Piece];
  const word = piece.shape ? piece.shape | (piece.column << 8) | (piece.row << 16) : 0;
  ownPicture[PictureWord.Piece] = word;
  return word !== before;
}

export function writePicture(): void {
  "machine";
  "bank: picture";
  const height = FLOOR_ROW + 1 - well.peakRow;
  if (IS_MACHINE_CODE) for (let x = 0; x < VERSUS_WIDTH; x++) ownPicture[x] = well.columns[WALL + x];
  else ownPicture.set(well.columns.subarray(WALL, WALL + VERSUS_WIDTH));
  // Rows above both the old stack and the new one are empty already.
  writeCells(Math.min(Math.max(height, ownPicture[PictureWord.Height]), PICTURE_ROWS));
  writtenCells = well.filledCells;
  ownPicture[PictureWord.Height] = height;
  ownPicture[PictureWord.Lines] = game.lines;
  ownPicture[PictureWord.WaitingRows] = garbage.waitingRows;
  ownPicture[PictureWord.SentRows] = garbage.sentRows;
  ownPicture[PictureWord.Coins] = match.coins;
  ownPicture[PictureWord.Toolbar] =
    (toolbar[0] + 1) | ((toolbar[1] + 1) << 8) | ((toolbar[2] + 1) << 16) | ((toolbar[3] + 1) << 24);
  ownPicture[PictureWord.Toolbar + 1] = toolbar[4] + 1;
  writePiece();
}

/** The next `refreshPicture` writes all of it. */
export function outdatePicture(): void {
  "inline";
  writtenCells = -1;
}

/** Takes in what may change between one piece and the next, and returns whether anything has. */
export function refreshPicture(): boolean {
  "machine";
  "bank: picture";
  if (well.filledCells === writtenCells && match.coins === ownPicture[PictureWord.Coins]) return writePiece();
  writePicture();
  return true;
}

/** The place of the powerup in a slot of a picture's toolbar, or -1. */
export function toolIn(picture: Int32Array, slot: number): number {
  const place = ((picture[PictureWord.Toolbar + (slot >> 2)] >> (8 * (slot & 3))) & 255) - 1;
  return place < POWERUP_COUNT ? place : -1;
}

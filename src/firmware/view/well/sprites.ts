// The falling piece and its ghost. In large tiles, each is two ready-made rectangles.
import { LINK_MASK } from "../../game/cells.ts";
import { ShapeField, TETROMINO_SHAPES_END } from "../../game/geometry.ts";
import { SHAPES } from "../../game/shapes.table.ts";
import { piece } from "../../game/state.ts";
import { BLANK_TILE, FIRST_SPRITE, LONE_GHOST_TILE, RectangleField, SpriteField } from "./atlasFormat.ts";
import { layout } from "./layout.ts";
import { RECTANGLES } from "./sprites.table.ts";
import { hasSprite, sendSprite } from "./spriteWindows.ts";
import { drawTiles, NO_ROW, tiles } from "./tiles.ts";

/** What a sprite is painted in: the field that has its first rectangle's pixels. */
type Ink = SpriteField;
const PIECE: Ink = SpriteField.FirstPiece;
const GHOST: Ink = SpriteField.FirstGhost;
const BLANK: Ink = SpriteField.FirstBlank;

/** What is on the screen. With a shape of 0 nothing is, and a ghost in the piece's own row is not drawn. */
const drawn = { shape: 0, column: 0, row: 0, ghostRow: 0, isOutdated: false };

/**
 * The latest lock, which machine code keeps for the flourishes.
 *
 *     19 .. 15            14 .. 10   9 .. 6   5 .. 0
 *     rows of hard drop   row        column   shape
 */
export const placed = { lock: 0 };

/** For small tiles, an odd piece, and one that is partly above the screen. A ghost that is partly so is left out. */
function paintCells(shape: number, column: number, row: number, ink: Ink): void {
  if (ink === GHOST && row < tiles.topRow) return;
  const record = shape * ShapeField.Size;
  const kept = ink === PIECE ? 255 : ink === GHOST ? LINK_MASK : 0;
  const lone = ink === GHOST ? LONE_GHOST_TILE : BLANK_TILE;
  const left = column * tiles.pitch + tiles.left + layout.tile - 1;
  const top = tiles.top + layout.tile - 1;
  for (let cell = 0; cell < 4; cell++) {
    const y = cell ? row + SHAPES[record + 2 * cell - 1] : row;
    if (y < tiles.topRow) continue;
    drawTiles(
      cell ? SHAPES[record + 2 * cell - 2] * tiles.pitch + left : left,
      y * tiles.pitch + top,
      tiles.table[SHAPES[record + ShapeField.Cell1 + cell] & kept || lone],
      tiles.bytes,
    );
  }
}

function paintRectangle(field: number, x: number, y: number, ink: Ink): void {
  drawTiles(
    x + RECTANGLES[field + RectangleField.FirstX],
    y + RECTANGLES[field + RectangleField.FirstY],
    tiles.table[field + ink],
    RECTANGLES[field + RectangleField.FirstBytes],
  );
}

function paint(shape: number, column: number, row: number, ink: Ink): void {
  if (IS_MACHINE_CODE) {
    if (row < tiles.firstSpriteRow || shape >= TETROMINO_SHAPES_END) {
      paintCells(shape, column, row, ink);
    } else {
      const x = column * tiles.pitch + tiles.left;
      const y = row * tiles.pitch + tiles.top;
      const record = shape * SpriteField.Size + FIRST_SPRITE;
      paintRectangle(record, x, y, ink);
      paintRectangle(record + 1, x, y, ink);
    }
  } else if (row >= tiles.firstSpriteRow && hasSprite(shape)) {
    sendSprite(column, row, ink);
  } else {
    paintCells(shape, column, row, ink);
  }
}

/** Then the piece goes back on top, if it reaches the ghost, or a row from which something else was painted. */
function paintGhost(paintedRow: number): void {
  const drop = drawn.ghostRow - drawn.row;
  if (drop) paint(drawn.shape, drawn.column, drawn.ghostRow, GHOST);
  if ((drop && drop <= piece.y4) || paintedRow - drawn.row <= piece.y4)
    paint(drawn.shape, drawn.column, drawn.row, PIECE);
}

function eraseGhost(): void {
  if (drawn.ghostRow !== drawn.row) paint(drawn.shape, drawn.column, drawn.ghostRow, BLANK);
}

function drawAnew(): void {
  if (drawn.shape) {
    eraseGhost();
    paint(drawn.shape, drawn.column, drawn.row, BLANK);
  }
  drawn.isOutdated = false;
  if (!(drawn.shape = piece.shape)) return;
  paint(piece.shape, (drawn.column = piece.column), (drawn.row = piece.row), PIECE);
  drawn.ghostRow = tiles.showsGhost ? piece.row + piece.drop : piece.row;
  paintGhost(NO_ROW);
}

/** `erasedRow` is where the piece was. */
function moveGhost(ghostRow: number, erasedRow: number): void {
  const erasesGhost = drawn.ghostRow !== erasedRow;
  const paintedRow = erasesGhost ? drawn.ghostRow : NO_ROW;
  if (erasesGhost) paint(drawn.shape, drawn.column, paintedRow, BLANK);
  drawn.column = piece.column;
  drawn.ghostRow = ghostRow;
  paintGhost(paintedRow);
}

/** Brings the piece up to date, and then its ghost: the player waits for the piece. */
export function drawSprites(): void {
  if (piece.shape !== drawn.shape || drawn.isOutdated) return drawAnew();
  if (!piece.shape) return;
  const oldRow = drawn.row;
  if (piece.row !== oldRow || piece.column !== drawn.column) {
    paint(piece.shape, drawn.column, oldRow, BLANK);
    paint(piece.shape, piece.column, (drawn.row = piece.row), PIECE);
  }
  const ghostRow = tiles.showsGhost ? piece.row + piece.drop : piece.row;
  // Erasing a piece that was well above its ghost has done that no harm.
  if (
    ghostRow !== drawn.ghostRow ||
    piece.column !== drawn.column ||
    (ghostRow - oldRow <= piece.y4 && piece.row !== oldRow)
  )
    moveGhost(ghostRow, oldRow);
}

/** For `hooks.onPlace`: the piece stays where it has locked, and is no sprite any more. */
export function drawPlacedPiece(): void {
  "machine";
  "bank: play";
  const shape = drawn.shape;
  const column = drawn.column;
  const ghostRow = drawn.ghostRow;
  if (shape) {
    const isCovered =
      shape === piece.shape && column === piece.column && ghostRow === piece.row && tiles.showsStack;
    if (ghostRow !== drawn.row) paint(shape, column, drawn.row, BLANK);
    if (!isCovered) paint(shape, column, ghostRow, BLANK);
  }
  if (tiles.showsStack) paint(piece.shape, piece.column, piece.row, PIECE);
  drawn.shape = 0;
  if (IS_MACHINE_CODE)
    placed.lock = (piece.drop << 15) | (piece.row << 10) | (piece.column << 6) | piece.shape;
}

/** Paints the piece and its ghost again, if these rows, a bit for each, have been drawn over them. */
export function repaintSprites(rows: number): void {
  if (drawn.shape && rows & ((15 << drawn.row) | (15 << drawn.ghostRow)))
    paintGhost(rows & (15 << drawn.row) ? drawn.row : NO_ROW);
}

/** The next `drawSprites` draws both anew, even if they have not moved. */
export function outdateSprites(): void {
  drawn.isOutdated = true;
}

/** For when the screen has been cleared. */
export function forgetSprites(): void {
  drawn.shape = 0;
}

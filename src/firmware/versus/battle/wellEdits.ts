// Changes to the well from outside the rules. Each keeps the links, masks and counts right, and `finishEdits` must
// follow the last. Nothing here checks its arguments. A y counts the rows as they will be once those that flash
// have gone, so no edit can spoil a clear that has been scored.
import { Kind, KIND_SHIFT, Link, LINK_MASK } from "../../game/cells.ts";
import { updateDue } from "../../game/clock.ts";
import { ALL_ROWS, cellIndex, FLOOR_ROW, HIDDEN_ROWS, MAX_WIDTH, WALL } from "../../game/geometry.ts";
import { wakeAutoShift } from "../../game/handling.ts";
import { noteLowestRow, restartGravity, startLockDelay } from "../../game/movement.ts";
import { controls, game, GameEvent, Movement, piece, well } from "../../game/state.ts";
import {
  blockedRows,
  cutLinks,
  fillCells,
  freeRows,
  isFilled,
  lowestBit,
  moveCells,
  removeRows,
} from "../../game/well.ts";
import { VERSUS_WIDTH } from "../rival.ts";

export const VERSUS_HEIGHT = 20;
/** A stack may reach into the rows that are hidden above the well. */
export const STACK_ROWS = VERSUS_HEIGHT + HIDDEN_ROWS;
/** So many kinds, of four bits each, fit in a message. */
export const HALF_ROW = VERSUS_WIDTH / 2;

const HIGHEST_ROW = FLOOR_ROW + 1 - STACK_ROWS;

function rowAt(y: number): number {
  let row = FLOOR_ROW - y;
  if (well.fullRows) for (let below = FLOOR_ROW; below >= row; below--) row -= (well.fullRows >> below) & 1;
  return row;
}

export function kindAt(x: number, y: number): Kind {
  return well.cells[cellIndex(WALL + x, rowAt(y))] >> KIND_SHIFT;
}

/** The height of the highest cell in the columns from `x` up to `end`. */
export function heightOf(x: number, end: number): number {
  "machine";
  "bank: edits";
  let filled = 0;
  for (; x < end; x++) filled |= well.columns[WALL + x];
  const top = lowestBit(filled & ~well.fullRows);
  let height = FLOOR_ROW + 1 - top;
  for (let rows = well.fullRows >> top; rows; rows &= rows - 1) height--;
  return height;
}

/** Cuts each link of a cell, at both ends. */
function loosen(at: number): void {
  const cell = well.cells[at];
  if (cell & Link.Up) well.cells[at + MAX_WIDTH] &= ~Link.Down;
  if (cell & Link.Down) well.cells[at - MAX_WIDTH] &= ~Link.Up;
  if (cell & Link.Left) well.cells[at - 1] &= ~Link.Right;
  if (cell & Link.Right) well.cells[at + 1] &= ~Link.Left;
  well.cells[at] = cell & ~LINK_MASK;
}

/** The cells that were linked to the old one come loose too. The themes have no tiles for what a T or an O would keep. */
function putCell(x: number, row: number, kind: Kind): void {
  const at = cellIndex(WALL + x, row);
  const old = well.cells[at];
  if (old >> KIND_SHIFT === (kind as number)) return;
  if (old & Link.Up) loosen(at + MAX_WIDTH);
  if (old & Link.Down) loosen(at - MAX_WIDTH);
  if (old & Link.Left) loosen(at - 1);
  if (old & Link.Right) loosen(at + 1);
  well.cells[at] = kind << KIND_SHIFT;
  if (!old || !kind) {
    well.columns[WALL + x] ^= 1 << row;
    well.filledCells += kind ? 1 : -1;
  }
  if (row < well.peakRow) well.peakRow = row;
  well.changedRows |= (((old & LINK_MASK ? 31 : 4) << row) >> 2) & ALL_ROWS;
  game.events |= GameEvent.Rose;
}

/** Leaves the cells of the falling piece alone. */
export function setKind(x: number, y: number, kind: Kind): void {
  "machine";
  "bank: edits";
  const row = rowAt(y);
  const across = WALL + x - piece.column;
  const down = row - piece.row;
  const isPiece =
    (!across && !down) ||
    (across === piece.x2 && down === piece.y2) ||
    (across === piece.x3 && down === piece.y3) ||
    (across === piece.x4 && down === piece.y4);
  if (!isPiece || !piece.shape) putCell(x, row, kind);
}

/** The kinds of HALF_ROW cells from `x` on, four bits each, the first lowest. */
export function readKinds(x: number, y: number): number {
  "machine";
  "bank: edits";
  const first = cellIndex(WALL + x, rowAt(y));
  let kinds = 0;
  for (let at = first + HALF_ROW - 1; at >= first; at--)
    kinds = (kinds << 4) | (well.cells[at] >> KIND_SHIFT);
  return kinds;
}

/** The reverse of `readKinds`. They may come from the rival, so a kind that no cell has becomes garbage. */
export function writeKinds(x: number, y: number, kinds: number): void {
  "machine";
  "bank: edits";
  const row = rowAt(y);
  for (let step = 0; step < HALF_ROW; step++) {
    const kind: Kind = (kinds >> (4 * step)) & 15;
    putCell(x + step, row, kind > Kind.Coin ? Kind.Garbage : kind);
  }
}

function takeOutRow(row: number): void {
  if (row < well.peakRow) return;
  for (let column = WALL; column < WALL + VERSUS_WIDTH; column++) well.filledCells -= isFilled(column, row);
  removeRows(row, 1);
  // Adding the bits above the row to themselves moves them one row down.
  well.fullRows += well.fullRows & ((1 << row) - 1);
  game.events |= GameEvent.Rose;
}

export function removeRow(y: number): void {
  "machine";
  "bank: edits";
  takeOutRow(rowAt(y));
}

/** Moves the bits of this row, and of all above it, one row up. */
function lifted(bits: number, row: number): number {
  const rising = (2 << row) - 1;
  return (bits & ~rising) | ((bits & rising) >> 1);
}

/** What this pushes beyond the hidden rows is lost. */
export function insertRow(y: number, kind: Kind, gap: number): void {
  "machine";
  "bank: edits";
  takeOutRow(rowAt(STACK_ROWS - 1));
  const row = rowAt(y);
  if (row >= well.peakRow) {
    const height = FLOOR_ROW - row;
    if (height) cutLinks(height - 1, Link.Up);
    cutLinks(height, Link.Down);
    moveCells(height, height + 1);
    fillCells(height, 0);
    for (let column = WALL; column < WALL + VERSUS_WIDTH; column++)
      well.columns[column] = lifted(well.columns[column], row);
    well.fullRows = lifted(well.fullRows, row);
    well.peakRow--;
    well.changedRows |= ((4 << row) - (1 << well.peakRow)) & ALL_ROWS;
    game.events |= GameEvent.Rose;
  }
  for (let x = 0; x < VERSUS_WIDTH; x++) if (x !== gap) putCell(x, row, kind);
}

/** `by` is not negative. What leaves on the right comes in on the left. */
export function shiftRow(y: number, by: number): void {
  "machine";
  "bank: edits";
  const row = rowAt(y);
  const left = readKinds(0, y);
  const right = readKinds(HALF_ROW, y);
  for (let x = 0; x < VERSUS_WIDTH; x++)
    putCell((x + by) % VERSUS_WIDTH, row, ((x < HALF_ROW ? left : right) >> (4 * (x % HALF_ROW))) & 15);
}

/** Upwards if `by` is positive. What passes the floor or the hidden rows is lost. */
export function shiftColumn(x: number, by: number): void {
  "machine";
  "bank: edits";
  const end = Math.min(heightOf(x, x + 1) + Math.max(by, 0), STACK_ROWS);
  for (let step = 0; step < end; step++) {
    const y = by > 0 ? end - 1 - step : step;
    putCell(x, rowAt(y), y - by >= 0 && y - by < end ? kindAt(x, y - by) : Kind.None);
  }
}

/** The hidden rows stay, since a full row up there would end the game. */
export function flipStack(): void {
  "machine";
  "bank: edits";
  let high = Math.min(heightOf(0, VERSUS_WIDTH), VERSUS_HEIGHT) - 1;
  for (let low = 0; low < high; low++) {
    for (let x = 0; x < VERSUS_WIDTH; x += HALF_ROW) {
      const kinds = readKinds(x, low);
      writeKinds(x, low, readKinds(x, high));
      writeKinds(x, high, kinds);
    }
    high--;
  }
}

export function settleCells(): void {
  "machine";
  "bank: edits";
  for (let x = 0; x < VERSUS_WIDTH; x++) {
    const height = heightOf(x, x + 1);
    let settled = 0;
    for (let y = 0; y < height; y++) {
      const kind = kindAt(x, y);
      if (kind && settled++ < y) {
        putCell(x, rowAt(y), Kind.None);
        putCell(x, rowAt(settled - 1), kind);
      }
    }
  }
}

export function replaceKind(old: Kind, kind: Kind): void {
  "machine";
  "bank: edits";
  for (let row = well.peakRow; row <= FLOOR_ROW; row++) {
    if ((well.fullRows >> row) & 1) continue;
    const first = cellIndex(WALL, row);
    for (let x = 0; x < VERSUS_WIDTH; x++)
      if (well.cells[first + x] >> KIND_SHIFT === (old as number)) putCell(x, row, kind);
  }
}

/** Lifts the piece clear of the stack. If there is no room above, the stack gives way. */
function freePiece(): void {
  const blocked = blockedRows(piece.column);
  let row = piece.row;
  while (row >= HIGHEST_ROW && (blocked >> row) & 1) row--;
  if (row === piece.row) return;
  piece.movement = Movement.Straight;
  if (row >= HIGHEST_ROW) {
    piece.row = row;
    return;
  }
  const x = piece.column - WALL;
  putCell(x, piece.row, Kind.None);
  putCell(x + piece.x2, piece.row + piece.y2, Kind.None);
  putCell(x + piece.x3, piece.row + piece.y3, Kind.None);
  putCell(x + piece.x4, piece.row + piece.y4, Kind.None);
}

/** It never locks the piece, since a hook may run in the middle of the rules. */
function refitPiece(): void {
  const wasResting = !piece.drop;
  freePiece();
  piece.drop = freeRows(blockedRows(piece.column) >> piece.row);
  if (wasResting && piece.drop) {
    restartGravity();
  } else if (!wasResting && !piece.drop) {
    noteLowestRow();
    startLockDelay();
  }
  if (controls.stalled) wakeAutoShift();
  updateDue();
}

/** Rows that the edits have filled vanish, and earn nothing. The falling piece then finds its place in the new well. */
export function finishEdits(): void {
  "machine";
  "bank: edits";
  let full = ALL_ROWS & ~well.fullRows;
  for (let column = WALL; column < WALL + VERSUS_WIDTH; column++) full &= well.columns[column];
  for (; full; full &= full - 1) takeOutRow(lowestBit(full));
  if (piece.shape) refitPiece();
  let filled = 0;
  for (let column = WALL; column < WALL + VERSUS_WIDTH; column++) filled |= well.columns[column];
  well.peakRow = lowestBit(filled);
}

// The methods of `Board` that reach into the well. Each is made only for a powerup that names it.
import { Kind } from "../../game/cells.ts";
import { firstKind } from "../../game/queue.ts";
import { queue, QUEUE_BITS, QUEUE_LENGTH } from "../../game/state.ts";
import type { Board } from "../powerup.ts";
import { VERSUS_WIDTH } from "../rival.ts";
import { board } from "./board.ts";
import {
  finishEdits,
  flipStack,
  heightOf,
  insertRow,
  kindAt,
  removeRow,
  replaceKind,
  setKind,
  settleCells,
  shiftColumn,
  shiftRow,
  STACK_ROWS,
  VERSUS_HEIGHT,
} from "./wellEdits.ts";
import { Uses } from "./wellHooks.ts";

/** A user's powerup may pass anything, and machine code takes only integers. */
function isBelow(value: number, limit: number): boolean {
  return value === (value | 0) && value >= 0 && value < limit;
}

function isInWell(x: number, y: number): boolean {
  return isBelow(x, VERSUS_WIDTH) && isBelow(y, VERSUS_HEIGHT);
}

function isCellKind(kind: Kind): boolean {
  "inline";
  return isBelow(kind, Kind.Coin + 1);
}

export function addCellMethods(whole: Board, uses: number): void {
  "inline";
  if (uses & Uses.Cell)
    whole.cell = function (x: number, y: number): Kind {
      return isInWell(x, y) ? kindAt(x, y) : Kind.None;
    };
  if (uses & Uses.SetCell)
    whole.setCell = function (x: number, y: number, kind: Kind): void {
      if (isInWell(x, y) && isCellKind(kind)) setKind(x, y, kind);
    };
  if (uses & Uses.ClearCell)
    whole.clearCell = function (x: number, y: number): void {
      if (isInWell(x, y)) setKind(x, y, Kind.None);
    };
  if (uses & Uses.ReplaceCells)
    whole.replaceCells = function (old: Kind, kind: Kind): void {
      if (old && isCellKind(old) && isCellKind(kind)) replaceKind(old, kind);
    };
  if (uses & Uses.ColumnHeight)
    whole.columnHeight = function (x: number): number {
      return isBelow(x, VERSUS_WIDTH) ? Math.min(heightOf(x, x + 1), VERSUS_HEIGHT) : 0;
    };
  if (uses & Uses.StackHeight)
    whole.stackHeight = function (): number {
      return Math.min(heightOf(0, VERSUS_WIDTH), VERSUS_HEIGHT);
    };
  if (uses & Uses.NextPiece)
    whole.nextPiece = function (place: number): Kind {
      return isBelow(place, QUEUE_LENGTH) ? firstKind(queue.next >> (place * QUEUE_BITS)) : Kind.None;
    };
}

export function addStackMethods(whole: Board, uses: number): void {
  "inline";
  if (uses & Uses.RemoveRow)
    whole.removeRow = function (y: number): void {
      if (isBelow(y, VERSUS_HEIGHT)) removeRow(y);
    };
  if (uses & Uses.InsertRow)
    whole.insertRow = function (y: number, kind: Kind, gap: number): void {
      if (isInWell(gap, y) && isCellKind(kind)) insertRow(y, kind, gap);
    };
  if (uses & Uses.ShiftRow)
    whole.shiftRow = function (y: number, by: number): void {
      if (isBelow(y, VERSUS_HEIGHT) && by === (by | 0)) shiftRow(y, (by % VERSUS_WIDTH) + VERSUS_WIDTH);
    };
  if (uses & Uses.ShiftColumn)
    whole.shiftColumn = function (x: number, by: number): void {
      if (isBelow(x, VERSUS_WIDTH) && by === (by | 0))
        shiftColumn(x, Math.max(-STACK_ROWS, Math.min(by, STACK_ROWS)));
    };
  if (uses & Uses.FlipStack) whole.flipStack = flipStack;
  if (uses & Uses.SettleCells) whole.settleCells = settleCells;
}

/** A turn may lock the piece, so the well must be in order first. */
function turn(): void {
  finishEdits();
  board.turn();
}

/** A board to which those methods can be added. */
export function copyOfBoard(): Board {
  "inline";
  return Object.assign({}, board, { width: VERSUS_WIDTH, height: VERSUS_HEIGHT, turn: turn });
}

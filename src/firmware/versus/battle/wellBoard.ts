// The methods of `Board` that reach into the well. This is a part, which takes RAM only while a powerup that uses it does.
import { Kind } from "../../game/cells.ts";
import { firstKind } from "../../game/queue.ts";
import { queue, QUEUE_BITS, QUEUE_LENGTH } from "../../game/state.ts";
import type { Board, Powerup, WellMethods } from "../powerup.ts";
import { VERSUS_WIDTH } from "../rival.ts";
import { board } from "./board.ts";
import { type LoadedPowerup, sendWell, takeWell } from "./trade.ts";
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

type Hook = (first: unknown, second: unknown, third: unknown) => unknown;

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

const methods: Omit<WellMethods, "swapWells"> & Pick<Board, "turn"> = {
  width: VERSUS_WIDTH,
  height: VERSUS_HEIGHT,
  cell: function (x: number, y: number): Kind {
    return isInWell(x, y) ? kindAt(x, y) : Kind.None;
  },
  setCell: function (x: number, y: number, kind: Kind): void {
    if (isInWell(x, y) && isCellKind(kind)) setKind(x, y, kind);
  },
  clearCell: function (x: number, y: number): void {
    if (isInWell(x, y)) setKind(x, y, Kind.None);
  },
  columnHeight: function (x: number): number {
    return isBelow(x, VERSUS_WIDTH) ? Math.min(heightOf(x, x + 1), VERSUS_HEIGHT) : 0;
  },
  stackHeight: function (): number {
    return Math.min(heightOf(0, VERSUS_WIDTH), VERSUS_HEIGHT);
  },
  removeRow: function (y: number): void {
    if (isBelow(y, VERSUS_HEIGHT)) removeRow(y);
  },
  insertRow: function (y: number, kind: Kind, gap: number): void {
    if (isInWell(gap, y) && isCellKind(kind)) insertRow(y, kind, gap);
  },
  shiftRow: function (y: number, by: number): void {
    if (isBelow(y, VERSUS_HEIGHT) && by === (by | 0)) shiftRow(y, (by % VERSUS_WIDTH) + VERSUS_WIDTH);
  },
  shiftColumn: function (x: number, by: number): void {
    if (isBelow(x, VERSUS_WIDTH) && by === (by | 0))
      shiftColumn(x, Math.max(-STACK_ROWS, Math.min(by, STACK_ROWS)));
  },
  flipStack: flipStack,
  settleCells: settleCells,
  replaceCells: function (old: Kind, kind: Kind): void {
    if (old && isCellKind(old) && isCellKind(kind)) replaceKind(old, kind);
  },
  nextPiece: function (place: number): Kind {
    return isBelow(place, QUEUE_LENGTH) ? firstKind(queue.next >> (place * QUEUE_BITS)) : Kind.None;
  },
  // A turn may lock the piece, so the well must be in order first.
  turn: function (): void {
    finishEdits();
    board.turn();
  },
};

function runHook(
  this: Powerup,
  hook: Hook,
  whole: Board,
  first: unknown,
  second: unknown,
  third: unknown,
): unknown {
  // A filter takes a button in the board's place, but may have kept the board from another hook.
  const result = hook.call(this, first === board ? whole : first, second, third);
  finishEdits();
  return result;
}

/** The same powerup, with hooks that are given the whole `Board` and that leave the well in order. */
export default function withWell(powerup: Powerup, place: number): LoadedPowerup {
  const whole = Object.assign({ swapWells: sendWell.bind(undefined, place) }, board, methods);
  const fields = Object.assign({ takeWell: takeWell.bind(undefined, place) }, powerup) as unknown as Record<
    string,
    unknown
  >;
  Object.keys(fields).forEach(function (name: string): void {
    if (typeof fields[name] === "function") fields[name] = runHook.bind(powerup, fields[name] as Hook, whole);
  });
  return fields as unknown as Powerup;
}

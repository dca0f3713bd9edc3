import type { WellMethods } from "../firmware/versus/powerup.ts";

const NAMES: Record<keyof WellMethods, true> = {
  width: true,
  height: true,
  cell: true,
  setCell: true,
  clearCell: true,
  columnHeight: true,
  stackHeight: true,
  removeRow: true,
  insertRow: true,
  shiftRow: true,
  shiftColumn: true,
  flipStack: true,
  settleCells: true,
  replaceCells: true,
  nextPiece: true,
};

/** Whether a powerup's code names one of the well's methods, even in quotes. The others are spared loading them. */
export function usesWell(tokens: string[]): boolean {
  return tokens.some((token) => Object.hasOwn(NAMES, token.replaceAll(/["'`]/g, "")));
}

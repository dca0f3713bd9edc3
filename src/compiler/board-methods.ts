// Which of the parts that complete `Board` a powerup needs. The others are spared loading them.
import { Uses } from "../firmware/versus/battle/wellHooks.ts";
import type { MarketMethods, WellMethods } from "../firmware/versus/powerup.ts";

const WELL: Record<keyof WellMethods, Uses> = {
  width: Uses.Size,
  height: Uses.Size,
  cell: Uses.Cell,
  setCell: Uses.SetCell,
  clearCell: Uses.ClearCell,
  columnHeight: Uses.ColumnHeight,
  stackHeight: Uses.StackHeight,
  removeRow: Uses.RemoveRow,
  insertRow: Uses.InsertRow,
  shiftRow: Uses.ShiftRow,
  shiftColumn: Uses.ShiftColumn,
  flipStack: Uses.FlipStack,
  settleCells: Uses.SettleCells,
  replaceCells: Uses.ReplaceCells,
  nextPiece: Uses.NextPiece,
  swapWells: Uses.SwapWells,
};

const MARKET: Record<keyof MarketMethods, true> = {
  coins: true,
  addCoins: true,
  takeCoins: true,
  payRival: true,
  cleanse: true,
};

/** A name counts even in quotes. */
function namedIn<Value>(tokens: string[], methods: Record<string, Value>): Value[] {
  const words = new Set(tokens.map((token) => token.replaceAll(/["'`]/g, "")));
  return Object.keys(methods).flatMap((name) => (words.has(name) ? [methods[name]] : []));
}

export const wellUses = (tokens: string[]): number =>
  namedIn(tokens, WELL).reduce((uses: number, use) => uses | use, 0);
export const usesMarket = (tokens: string[]): boolean => namedIn(tokens, MARKET).length > 0;

// Which of the parts that complete `Board` a powerup needs. The others are spared loading them.
import type { MarketMethods, WellMethods } from "../firmware/versus/powerup.ts";

const WELL: Record<keyof WellMethods, true> = {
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
  swapWells: true,
};

const MARKET: Record<keyof MarketMethods, true> = {
  coins: true,
  addCoins: true,
  takeCoins: true,
  payRival: true,
  cleanse: true,
};

/** A name counts even in quotes. */
function namesOneOf(methods: object, tokens: string[]): boolean {
  return tokens.some((token) => Object.hasOwn(methods, token.replaceAll(/["'`]/g, "")));
}

export const usesWell = (tokens: string[]): boolean => namesOneOf(WELL, tokens);
export const usesMarket = (tokens: string[]): boolean => namesOneOf(MARKET, tokens);

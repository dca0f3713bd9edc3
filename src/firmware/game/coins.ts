// The coin, a piece of one cell that turns up in a Battle. It comes between the bag's pieces and draws no random
// number, so both sides get it at the same place in the same order of pieces.
import { Kind } from "./cells.ts";
import { FLOOR_ROW, ROW_WORDS } from "./geometry.ts";
import { queue, well } from "./state.ts";
import { cellWords, EACH_BYTE, lowestBit } from "./well.ts";

const LEAST_GAP = 16;

/** The deals up to and including the next coin's, or 0 in a game without coins. */
export const coinDeals = { left: 0 };

export function awaitCoin(): void {
  "inline";
  coinDeals.left = LEAST_GAP + ((queue.random >> 8) & 15);
}

export function dealCoin(): Kind {
  awaitCoin();
  return Kind.Coin;
}

export function countFlashingCoins(): number {
  let count = 0;
  for (let rows = well.fullRows; rows; rows &= rows - 1) {
    const first = (FLOOR_ROW - lowestBit(rows)) * ROW_WORDS;
    // Of all cells only a coin has bits 7 and 5, and the remainder adds up a word's four bytes.
    for (let word = first; word < first + ROW_WORDS; word++)
      count += ((cellWords[word] >> 7) & (cellWords[word] >> 5) & EACH_BYTE) % 255;
  }
  return count;
}

// The exchange of wells. Each side sends one well for each that it takes, so two that cross answer each other, and
// no well is lost or doubled. Only the state and `takeCells` stay in RAM: the rest comes with a part.
import { Kind } from "../../game/cells.ts";
import type { Powerup } from "../powerup.ts";
import { Message, VERSUS_WIDTH } from "../rival.ts";
import { driver } from "../state.ts";
import { HALF_ROW, heightOf, readKinds, replaceKind, STACK_ROWS, writeKinds } from "./wellEdits.ts";

export interface LoadedPowerup extends Powerup {
  /** Its file remembers nothing from one call of a hook to the next. */
  isStateless?: boolean;
  /** One that has been loaded with the well's methods can also finish an exchange. */
  takeWell?: () => void;
}

const trade = {
  /** This side has sent its well, and the other's has yet to come. */
  isUnanswered: false,
  /** The other side's well so far, as `readKinds` packs it. A plain array would take six times the RAM. */
  halfRows: undefined as Int32Array | undefined,
  count: 0,
};

export function resetTrade(): void {
  "inline";
  trade.isUnanswered = false;
  trade.halfRows = undefined;
  trade.count = 0;
}

export function takeCells(kinds: number): void {
  "inline";
  trade.halfRows = trade.halfRows || new Int32Array(2 * STACK_ROWS);
  if (trade.count < 2 * STACK_ROWS) trade.halfRows[trade.count++] = kinds;
}

/** `place` is the powerup that the other side loads to take it. */
export function sendWell(place: number): void {
  if (trade.isUnanswered) return;
  trade.isUnanswered = true;
  // The powerup that put up a wall stays on this side, so nothing would take it down over there.
  replaceKind(Kind.Wall, Kind.None);
  const count = 2 * heightOf(0, VERSUS_WIDTH);
  for (let at = 0; at < count; at++) driver.send(Message.Cells, readKinds((at & 1) * HALF_ROW, at >> 1));
  driver.send(Message.Well, place);
}

export function takeWell(place: number): void {
  "inline";
  sendWell(place);
  const count = Math.max(trade.count, 2 * heightOf(0, VERSUS_WIDTH));
  for (let at = 0; at < count; at++)
    writeKinds((at & 1) * HALF_ROW, at >> 1, at < trade.count ? trade.halfRows![at] : 0);
  resetTrade();
}

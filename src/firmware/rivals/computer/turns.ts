// One timer drives the computer. Each turn does one short thing, so the player's presses get in between.
import { device } from "../../ports/device.ts";

/** Left for the player between two turns, however much there is to do. */
export const GAP_MS = 15;

/** A change of screen clears timers unannounced, and ids are reused. So none is cleared: one with an old number does nothing. */
export let turnNumber = 0;
/** Whether a turn is only a gap away. */
let isAlert = false;
let takeTurn: (() => void) | undefined;

function onTimer(turn: number): void {
  if (turn !== turnNumber) return;
  isAlert = false;
  takeTurn!();
}

export function wakeIn(ms: number): void {
  "inline";
  device.setTimer(onTimer.bind(undefined, ++turnNumber), ms);
}

export function wakeSoon(): void {
  "hot";
  if (isAlert || !takeTurn) return;
  isAlert = true;
  wakeIn(GAP_MS);
}

export function startTurns(onTurn: () => void): void {
  takeTurn = onTurn;
  isAlert = false;
}

export function stopTurns(): void {
  takeTurn = undefined;
  turnNumber++;
}

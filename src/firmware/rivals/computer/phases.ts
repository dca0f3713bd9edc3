// When the computer moves on from a phase.
import { clock } from "../../game/state.ts";
import { askForRematch, leavePhase } from "../../versus/match.ts";
import { COUNTDOWN_MS, match, Phase, RESULTS_MS } from "../../versus/state.ts";
import { device } from "../../ports/device.ts";
import { loadPart, part } from "../../ports/overlays.ts";
import { resetFiring } from "./firing.ts";
import { wakeIn, wakeSoon } from "./turns.ts";

const SHOPPING_MS = 2000;

/** The phase that the computer has acted on, and when it ends on the clock of `device.now`. */
export let knownPhase = Phase.Ended;
let phaseEnds = 0;
/** The game's time 0 on that clock. */
export let gameOrigin = 0;

export function resetPhases(): void {
  knownPhase = Phase.Ended;
}

export function enterPhase(): void {
  const now = device.now();
  knownPhase = match.phase;
  phaseEnds = 0;
  if (match.phase === Phase.Countdown) phaseEnds = now + COUNTDOWN_MS;
  if (match.phase === Phase.Results) phaseEnds = now + RESULTS_MS;
  if (match.phase === Phase.Store) phaseEnds = now + SHOPPING_MS;
  gameOrigin = now - clock.now;
  resetFiring();
  wakeSoon();
}

/** A turn while the game stands still. */
export function waitOutPhase(level: number): void {
  const now = device.now();
  if (now < phaseEnds) {
    wakeIn(phaseEnds - now);
  } else if (phaseEnds) {
    if (match.phase === Phase.Store) loadPart(part(import("./shopping.ts")))(level);
    leavePhase();
  } else if (match.phase === Phase.Ended && match.rivalWantsRematch && !match.rivalHasLeft) {
    askForRematch();
  }
}

// Where the match screen stands. It follows `match.phase` a slice later, and shows one scene for each phase.
import type { Button } from "../../game/buttons.ts";
import { doNothing } from "../../game/hooks.ts";
import { match, Phase } from "../../versus/state.ts";
import { type ButtonListener, device } from "../../ports/device.ts";
import type { Navigation } from "../../ports/navigation.ts";
import { ignoreButtons } from "../../ports/screens.ts";
import { repeatWhileHeld } from "../kit/repeat.ts";
import { Job, jobs } from "./jobs.ts";

/** What a phase puts in front of the player: the countdown, play, the store or the verdict. */
export interface Scene {
  /** Draws what it puts over the well. */
  draw: () => void;
  describe?: () => Navigation;
  /** A scene that covers the whole screen draws its own changes, and a notice. */
  update?: () => void;
}

/** The phase that the screen has acted on, and since when on the clock of `device.now`. */
export let shownPhase = Phase.Ended;
export let phaseAt = 0;
/** Whether the play loop has the game's clock going. */
export let isRunning = false;
/** Whether the store is on the screen in place of the well. */
export let isCovered = false;
export let scene: Scene | undefined;
export let onSceneButton: ButtonListener = ignoreButtons;
/** The first countdown may wait for a press. */
export let waitsForKey = false;

let sceneTimer = 0;
// The timers call these two by name, since a timer that held a scene's function would keep that scene in RAM.
let onWake = doNothing;
let onRepeat = doNothing;

export function setWaitsForKey(waits: boolean): void {
  "inline";
  waitsForKey = waits;
}

export function followPhase(): void {
  if (shownPhase !== match.phase) phaseAt = device.now();
  shownPhase = match.phase;
  isRunning = shownPhase === Phase.Play;
}

export function stopRunning(): void {
  isRunning = false;
}

export function uncover(): void {
  isCovered = false;
}

export function openScene(next: Scene, onButton: ButtonListener): void {
  scene = next;
  onSceneButton = onButton;
  isCovered = !!next.update;
}

/** The phase has changed, and its scene has yet to be closed. */
export function deafenScene(): void {
  onSceneButton = ignoreButtons;
}

export function closeScene(): void {
  if (sceneTimer) device.clearTimer(sceneTimer);
  sceneTimer = 0;
  scene = undefined;
  onSceneButton = ignoreButtons;
  onWake = onRepeat = doNothing;
}

function onSceneTimer(): void {
  sceneTimer = 0;
  // The phase may have changed since, and the job that closes the scene is still to run.
  if (!(jobs & Job.Phase)) onWake();
}

/** Sets the scene's one timer. */
export function wakeIn(ms: number, callback: () => void): void {
  if (sceneTimer) device.clearTimer(sceneTimer);
  onWake = callback;
  sceneTimer = device.setTimer(onSceneTimer, ms);
}

function repeat(): void {
  onRepeat();
}

/** Calls `act` for as long as the button stays down, or until `endRepeat`. */
export function startRepeat(button: Button, act: () => void): void {
  onRepeat = act;
  repeatWhileHeld(button, repeat);
}

export function endRepeat(): void {
  "inline";
  onRepeat = doNothing;
}

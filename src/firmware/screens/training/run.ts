// Starts, pauses and ends a lesson's game.
import { BUTTON_COUNT, HOLDABLE } from "../../catalog/buttons.table.ts";
import { isIn } from "../../catalog/buttons.ts";
import { input } from "../../game/engine.ts";
import { clock } from "../../game/state.ts";
import { drawCards } from "../../play/draw.ts";
import { giveButtonsTo, loop, runLoop, stopLoop } from "../../play/loop.ts";
import pressHeld from "../../play/pressHeld.ts";
import { followHeldPause } from "../../play/quickRestart.ts";
import { repaint } from "../../play/repaint.ts";
import { device } from "../../ports/device.ts";
import { current, ignoreButtons } from "../../ports/screens.ts";
import { drawBanner } from "../../view/well/banner.ts";
import { dimBacklight } from "../kit/backlight.ts";
import { PAUSED, showCardList } from "../kit/cardList.ts";
import { training } from "./lesson.ts";
import { close, showList } from "./list.ts";

/** Long enough for the last presses to pass. */
const BANNER_MS = 900;

export function run(): void {
  repaint();
  runLoop();
  if (device.heldButtons) pressHeld();
}

export function resume(): void {
  device.setTimer(run, 0);
}

/** The core cannot then miss a release that comes while a list shows. */
function letGo(time: number): void {
  for (let button = 0; button < BUTTON_COUNT; button++)
    if (isIn(HOLDABLE, button)) input(button, false, time);
}

export function pause(time: number): void {
  letGo(time);
  stopLoop();
  showList(PAUSED, training.lesson.notes(), training.lesson.choices(), resume);
  dimBacklight();
}

/** The player's own pause, which restarts the lesson if it is held. */
export function pauseOrRestart(time: number): void {
  pause(time);
  followHeldPause(showCardList, close.bind(undefined, training.lesson.restart));
}

function offerMore(heading: string): void {
  showList(heading, [], training.lesson.choices());
}

export function end(): void {
  letGo(clock.now);
  loop.onStop();
  giveButtonsTo(ignoreButtons);
  drawCards();
  const heading = training.lesson.onEnd ? training.lesson.onEnd() : "GAME OVER";
  drawBanner(heading);
  current.screen = "over";
  device.setTimer(offerMore.bind(undefined, heading), BANNER_MS);
}

// What joins the play loop to the match while pieces fall.
import { BUTTON_COUNT, HOLDABLE } from "../../catalog/buttons.table.ts";
import { isIn } from "../../catalog/buttons.ts";
import { advance, input } from "../../game/engine.ts";
import { doNothing } from "../../game/hooks.ts";
import { clock, game, GameEvent } from "../../game/state.ts";
import { fire } from "../../versus/battle/exchange.ts";
import { filterButton } from "../../versus/battle/filters.ts";
import { toolbar } from "../../versus/battle/toolbar.ts";
import { receive } from "../../versus/match.ts";
import { isEffect, Message } from "../../versus/rival.ts";
import { match, Phase, Verdict } from "../../versus/state.ts";
import { layout } from "../../view/well/layout.ts";
import { device } from "../../ports/device.ts";
import { effects, themeOfLevel } from "../../play/effects.ts";
import { drawing } from "../../play/draw.ts";
import { loop, nudgeLoop, onLoopButton, runLoop } from "../../play/loop.ts";
import { redrawPiece, redrawRows } from "../../play/redraw.ts";
import { forgetHits, noteHit } from "./hits.ts";
import { addJobs, followWith, Job, jobs } from "./jobs.ts";
import { showOwnPicture } from "./pictures.ts";
import { countSeconds, drawFigures, selectedSlot, selectSlot, stopCounting } from "./sidebar.ts";
import { isRunning, openScene, stopRunning } from "./stage.ts";

export function isPlaying(): boolean {
  "inline";
  return isRunning && match.phase === Phase.Play;
}

/** Brings the game up to this instant, for a change from outside the loop. */
export function catchUpWithClock(): void {
  advance(Math.min(device.now() - loop.origin, clock.alarm));
}

/** Has the loop draw the piece and the cards, and set its timer anew. */
export function redrawPlay(): void {
  redrawPiece();
  nudgeLoop();
}

export function fireSlot(slot: number): void {
  if (!isPlaying() || !(toolbar[slot] >= 0)) return;
  catchUpWithClock();
  if (match.phase !== Phase.Play) return;
  fire(slot);
  selectSlot(selectedSlot, 1);
  addJobs(Job.Slots);
  redrawPlay();
}

export function onMessage(message: Message, value: number): void {
  const changesPlay =
    isEffect(message) && message !== Message.Garbage && message !== Message.Cells && isPlaying();
  if (changesPlay) catchUpWithClock();
  if (message === Message.Powerup || message === Message.ReflectedPowerup) noteHit(message, value & 255);
  receive(message, value, isPlaying() ? device.now() - loop.origin : clock.now);
  if (changesPlay && isPlaying()) redrawPlay();
}

function afterClear(): void {
  "hot";
  if (effects.themeFollowsLevel && themeOfLevel() !== layout.theme) addJobs(Job.Look);
  if (jobs) addJobs(Job.Figures);
  else drawFigures();
}

export function afterDrawing(): void {
  "hot";
  if (drawing.news & GameEvent.Cleared) afterClear();
  showOwnPicture();
}

export function startPlay(): void {
  openScene({ draw: doNothing }, onLoopButton);
  // The loop wipes the countdown away.
  redrawRows();
  redrawPiece();
  runLoop();
  followWith(Job.Own | Job.Figures);
  countSeconds();
}

export function stopPlay(): void {
  stopRunning();
  stopCounting();
  forgetHits();
  if (loop.timer) device.clearTimer(loop.timer);
  // The core lets go of every button here, so it cannot miss a release that comes between rounds.
  for (let button = 0; button < BUTTON_COUNT; button++) {
    filterButton(button, false);
    if (isIn(HOLDABLE, button)) input(button, false, clock.now);
  }
  game.won = match.verdict === Verdict.Won;
}

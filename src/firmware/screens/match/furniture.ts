// Draws what stands still around the well, a step at a time, and the notice that covers a part of it.
import { Button } from "../../game/buttons.ts";
import { filters } from "../../versus/battle/filters.ts";
import { match } from "../../versus/state.ts";
import { drawFrame } from "../../view/well/chrome.ts";
import { clearScreen } from "../../view/fill.ts";
import { NEXT_CARD } from "../../view/well/layout.table.ts";
import { layout } from "../../view/well/layout.ts";
import { forgetCards } from "../../view/well/figures.ts";
import {
  FIRST_BATTLE_CARD,
  FIRST_FIGURE_CARD,
  MATCH_CARD_COUNT,
  TITLES,
} from "../../view/match/cards.table.ts";
import { drawCard, drawPadlock, drawRivalFrame } from "../../view/match/furniture.ts";
import { forgetRivalWell } from "../../view/match/rivalWell.ts";
import { shown, Spot, UNKNOWN } from "../../view/match/shown.ts";
import { drawNotice } from "../../view/match/notice.ts";
import { redrawRows } from "../../play/redraw.ts";
import { noticeText } from "./buttons.ts";
import { relayLine } from "./connection.ts";
import { followWith, Job } from "./jobs.ts";
import { redrawPlay } from "./play.ts";
import { drawRoute } from "./route.ts";
import { drawTime, setShownNotice, shownNotice } from "./sidebar.ts";
import { isRunning } from "./stage.ts";

/** The steps of `Job.Furniture` count up from here. Those of the cards start at 0. */
const enum Step {
  Clear = -3,
  Frame = -2,
  RivalFrame = -1,
}

let nextStep = 0;

function labelOf(card: number): string {
  const round = match.round < match.terms.rounds ? "ROUND" : "FINAL";
  return (TITLES + (match.terms.rounds ? round + ",TIME,COINS" : "LEVEL,TIME,LINES")).split(",")[card];
}

function isShown(card: number): boolean {
  if (card === NEXT_CARD) return layout.previews > 0;
  return card < FIRST_BATTLE_CARD || card >= FIRST_FIGURE_CARD || match.terms.rounds > 0;
}

/** The play loop leaves a hidden hold alone, so the padlock stays. Only the store unlocks it, and a redraw follows that. */
function forgetPreviews(): void {
  layout.hidesHold = (filters.locked & (1 << Button.Hold)) !== 0;
  forgetCards();
  if (layout.hidesHold) drawPadlock();
  if (isRunning) redrawPlay();
}

function clear(): void {
  clearScreen();
  forgetRivalWell();
  shown.fill(UNKNOWN);
  // An empty line on a fresh card needs no drawing.
  shown.fill(0, Spot.OwnActive);
  redrawRows();
  if (isRunning) redrawPlay();
}

function showCard(card: number): void {
  if (isShown(card)) drawCard(card, labelOf(card));
  if (card === NEXT_CARD) forgetPreviews();
}

function finish(): void {
  shown.fill(UNKNOWN, Spot.Figures, Spot.Slots);
  setShownNotice("");
  drawTime();
  if (relayLine) drawRoute();
  followWith(Job.Notice | Job.Values);
}

/** One step of drawing the screen anew. Returns whether more are left. */
export function drawFurniture(): boolean {
  const step: Step = nextStep++;
  if (step === Step.Clear) clear();
  else if (step === Step.Frame) drawFrame();
  else if (step === Step.RivalFrame) drawRivalFrame();
  else if (nextStep > MATCH_CARD_COUNT) finish();
  else showCard(step);
  return nextStep <= MATCH_CARD_COUNT;
}

export function startFurniture(): void {
  nextStep = Step.Clear;
  followWith(Job.Furniture);
}

export function updateNotice(): void {
  const notice = noticeText();
  if (notice === shownNotice) return;
  drawNotice(notice);
  if (notice) {
    setShownNotice(notice);
  } else {
    nextStep = FIRST_FIGURE_CARD;
    followWith(Job.Furniture);
  }
}

// What changes beside the well: the meters, the figures, the toolbar and the active powerups.
import { game } from "../../game/state.ts";
import { ownPicture } from "../../versus/picture.ts";
import { PictureWord } from "../../versus/rival.ts";
import { match, TOOLBAR_SLOTS } from "../../versus/state.ts";
import { inForce } from "../../versus/battle/active.ts";
import { listingChanges, writeActive } from "../../versus/battle/listing.ts";
import { toolbar } from "../../versus/battle/toolbar.ts";
import { garbage } from "../../versus/garbage.ts";
import { Figure } from "../../view/match/format.ts";
import { drawMeter, showFigure } from "../../view/match/gauges.ts";
import { OWN_ROOM, RIVALS_ROOM, SPY_HIDES_NAME } from "../../view/match/powerups.table.ts";
import { drawChangedEntries, drawChangedSlot, drawSlotName } from "../../view/match/powerups.ts";
import { drawRival, rivalPicture } from "../../view/match/rivalWell.ts";
import { drawSpied, wipeSpied } from "../../view/match/spy.ts";
import { shown, Spot } from "../../view/match/shown.ts";
import { device } from "../../ports/device.ts";
import { loop } from "../../play/loop.ts";
import { showToRival } from "./connection.ts";
import { ageHits, forgetHits, hits } from "./hits.ts";
import { addJobs, followWith, Job, jobs } from "./jobs.ts";
import { phaseAt } from "./stage.ts";

const ownActive = new Uint16Array(ownPicture.buffer, 4 * PictureWord.Active, 4);
const rivalsActive = new Uint16Array(rivalPicture.buffer, 4 * PictureWord.Active, 4);

/** The slot that the tool button fires. */
export let selectedSlot = 0;
/** The notice that covers the figures. */
export let shownNotice = "";
/** Whole seconds of the round so far. */
let roundSeconds = 0;
let secondTimer = 0;
/** The `listingChanges` that the own picture has. */
let listedChanges = 0;

function drawOwnActive(): boolean {
  return drawChangedEntries(ownActive, roundSeconds, Spot.OwnActive, OWN_ROOM);
}

function drawRivalsActive(): boolean {
  return drawChangedEntries(rivalsActive, roundSeconds, Spot.RivalsActive, RIVALS_ROOM);
}

/** With no job waiting, the counts are drawn at once, which saves a slice. */
export function countPiece(): void {
  writeActive(ownPicture);
  if (jobs || drawOwnActive()) addJobs(Job.OwnActive);
}

export function drawTime(): void {
  if (shownNotice) return;
  const left = match.terms.roundSeconds - roundSeconds;
  showFigure(Figure.Time, match.round < match.terms.rounds ? (left > 0 ? left : 0) : roundSeconds);
}

/** Counts the round's seconds from now on. Lists that are longer than their room move on with each. */
export function countSeconds(): void {
  const ms = device.now() - phaseAt;
  roundSeconds = (ms / 1000) | 0;
  secondTimer = loop.setTimer(countSeconds, 1000 - (ms % 1000));
  drawTime();
  if (hits) ageHits();
  if ((OWN_ROOM < 4 && ownActive[OWN_ROOM]) || (RIVALS_ROOM < 4 && rivalsActive[RIVALS_ROOM]))
    addJobs(Job.OwnActive | Job.RivalsActive);
}

export function stopCounting(): void {
  device.clearTimer(secondTimer);
}

export function setSeconds(seconds: number): void {
  "inline";
  roundSeconds = seconds;
}

export function setShownNotice(notice: string): void {
  "inline";
  shownNotice = notice;
}

export function drawFigures(): void {
  if (shownNotice) return;
  showFigure(Figure.Round, match.terms.rounds ? match.round : game.level);
  showFigure(Figure.Coins, match.terms.rounds ? match.coins : game.lines);
}

function drawOwn(): void {
  if (listingChanges !== listedChanges) {
    listedChanges = listingChanges;
    writeActive(ownPicture);
    followWith(inForce.spies || shown[Spot.Spy] ? Job.OwnActive | Job.Spy : Job.OwnActive);
    showToRival(ownPicture);
  }
  if (garbage.waitingRows !== shown[Spot.Meter]) {
    drawMeter((ownPicture[PictureWord.WaitingRows] = garbage.waitingRows));
    showToRival(ownPicture);
  }
}

/** Moves the selection to the nearest filled slot, from `first` on in steps of `step`. */
export function selectSlot(first: number, step: number): void {
  for (let slot = first; slot < first + step * TOOLBAR_SLOTS; slot += step) {
    if (toolbar[slot % TOOLBAR_SLOTS] >= 0) {
      selectedSlot = slot % TOOLBAR_SLOTS;
      return;
    }
  }
}

export function setSelectedSlot(slot: number): void {
  "inline";
  selectedSlot = slot;
}

export function resetSidebar(): void {
  rivalPicture.fill(0);
  selectedSlot = 0;
  forgetHits();
}

/** Does one of the jobs in `Job.Values`, and returns whether it has more to do. */
export function drawValues(job: Job): boolean {
  if (job === Job.Own) drawOwn();
  else if (job === Job.Rival) drawRival();
  else if (job === Job.Figures) drawFigures();
  else return drawPowerups(job);
  return false;
}

function drawPowerups(job: Job): boolean {
  if (!match.terms.rounds) return false;
  if (job === Job.OwnActive) return drawOwnActive();
  if (job === Job.RivalsActive) return drawRivalsActive();
  if (job === Job.Spy) {
    if (inForce.spies) return drawSpied(rivalPicture);
    if (shown[Spot.Spy]) wipeSpied();
  }
  if (drawChangedSlot(toolbar, selectedSlot)) return true;
  if (!(SPY_HIDES_NAME && shown[Spot.Spy])) drawSlotName(toolbar[selectedSlot]);
  return false;
}

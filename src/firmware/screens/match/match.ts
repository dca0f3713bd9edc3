// The match screen. It drives the player's side of a match, and turns that side's events into jobs.
import { Button } from "../../game/buttons.ts";
import { doNothing } from "../../game/hooks.ts";
import { resetHooks } from "../../game/setup.ts";
import { attachPowerups } from "../../versus/battle/exchange.ts";
import { filters } from "../../versus/battle/filters.ts";
import { attachMatch, rematchTerms } from "../../versus/match.ts";
import type { Terms } from "../../versus/rival.ts";
import { driver, match, MatchEvent } from "../../versus/state.ts";
import { PRESSABLE_BUTTONS } from "../../view/controls.table.ts";
import { CodeForm } from "../../ports/codeForm.ts";
import { device } from "../../ports/device.ts";
import { load, loadPart, part } from "../../ports/overlays.ts";
import { current } from "../../ports/screens.ts";
import { loadPowerup } from "../../play/loadPowerup.ts";
import { attachLoop, loop } from "../../play/loop.ts";
import { redrawPiece } from "../../play/redraw.ts";
import type { AgreedMatch } from "../../rivals/request.ts";
import { routeButtons, routedFilters } from "./buttons.ts";
import { connect, leaveMatch, onStatus, relayLine, rival } from "./connection.ts";
import { drawFurniture, updateNotice } from "./furniture.ts";
import { addJobs, dropJobs, followWith, Job, resetJobs } from "./jobs.ts";
import { isLookStale, takeLook } from "./looks.ts";
import { openPauseList } from "./pauseList.ts";
import { enterScene, leaveScene } from "./phases.ts";
import { drawPictureLater, onGlance, onPicture, onPiece } from "./pictures.ts";
import { afterDrawing, fireSlot, onMessage } from "./play.ts";
import { watchRoute } from "./route.ts";
import { drawValues, resetSidebar, selectedSlot } from "./sidebar.ts";
import { deafenScene, isCovered, scene, setWaitsForKey } from "./stage.ts";
import { standing } from "./standing.ts";

function onMatchEvent(event: MatchEvent): void {
  "hot";
  if (event === MatchEvent.GarbageChanged) {
    addJobs(Job.Own);
  } else if (event === MatchEvent.PowerupsChanged) {
    if (filters.buttons !== routedFilters) routeButtons();
    addJobs(Job.Own | Job.Figures);
  } else {
    onRareEvent(event);
  }
}

function onRareEvent(event: MatchEvent): void {
  if (event === MatchEvent.QueueChanged) {
    redrawPiece();
  } else {
    deafenScene();
    routeButtons();
    addJobs(Job.Phase);
  }
}

function changePhase(): void {
  leaveScene();
  if (match.wantsRematch && match.rivalWantsRematch && !match.rivalHasLeft) startMatch(rematchTerms());
  else enterScene();
}

function doRareJob(job: Job): boolean {
  if (job === Job.Phase) changePhase();
  else if (isCovered) scene!.update!();
  else if (job === Job.Look) return takeLook();
  else if (job === Job.Furniture) return drawFurniture();
  else updateNotice();
  return false;
}

/** Returns whether the job has more to do. */
function doJob(job: Job): boolean {
  "hot";
  if (job < Job.Own) return doRareJob(job);
  if (isCovered) {
    dropJobs();
    if (job === Job.Own) scene!.update!();
    return false;
  }
  if (job === Job.Own && isLookStale()) followWith(Job.Look);
  return drawValues(job);
}

function onOtherButton(button: Button): void {
  if (button === Button.Tool) fireSlot(selectedSlot);
  else if (button === Button.Pause) openPauseList();
}

/** A part, since only the console asks, and a match has no RAM to spare for it. */
function inspect(redraw: boolean): unknown {
  return loadPart(part(import("./inspect.ts")))(redraw);
}

function log(kind: string, details: object): void {
  if (device.console.log) device.console.log(kind, details);
}

/** The loop's timer has fired for the last time, so its id may be another's by now. */
function forgetLoopTimer(): void {
  loop.timer = 0;
}

/** Every way out comes through here, and so does a crash. */
function onLeave(): void {
  device.console.tool = device.console.leave = undefined;
  load(device.panel).flip(false, false);
  rival.close();
}

function setUpGame(terms: Terms): void {
  resetHooks();
  attachLoop();
  loop.afterDrawing = afterDrawing;
  loop.onRun = loop.onStop = doNothing;
  loadPart(part(import("./newGame.ts")))(terms.seed, function (): void {
    attachMatch(terms);
    attachPowerups(loadPowerup, PRESSABLE_BUTTONS);
    if (relayLine) watchRoute();
  });
}

function startMatch(terms: Terms): void {
  device.clearAllTimers();
  resetJobs(doJob);
  resetSidebar();
  standing.text = "";
  setUpGame(terms);
  onMatchEvent(MatchEvent.PhaseChanged);
  rival.listen({
    onMessage: onMessage,
    // The fallback is slow enough to need a look at the buttons between taking a picture and drawing it.
    onPicture: device.codeForm === CodeForm.Machine ? onPicture : drawPictureLater,
    onPiece: onPiece,
    onGlance: onGlance,
    onStatus: onStatus,
  });
}

export default function showMatch(agreed: AgreedMatch): void {
  connect(agreed.rival);
  standing.level = agreed.countsAtLevel || 0;
  setWaitsForKey(!!agreed.waitsForKey);
  current.onLeave = onLeave;
  current.inspect = inspect;
  device.console.tool = fireSlot;
  device.console.leave = leaveMatch;
  driver.send = rival.send;
  driver.onEvent = onMatchEvent;
  driver.log = log;
  loop.onOtherButton = onOtherButton;
  loop.onEnd = forgetLoopTimer;
  startMatch(agreed.terms);
}

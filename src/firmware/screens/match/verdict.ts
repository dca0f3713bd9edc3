import { ARROWS } from "../../catalog/buttons.table.ts";
import { isIn } from "../../catalog/buttons.ts";
import { Button } from "../../game/buttons.ts";
import { game } from "../../game/state.ts";
import { garbage } from "../../versus/garbage.ts";
import { askForRematch } from "../../versus/match.ts";
import { PictureWord } from "../../versus/rival.ts";
import { match, Phase, Verdict } from "../../versus/state.ts";
import { BACK_BUTTON } from "../../view/controls.table.ts";
import { prompt } from "../../view/controls.ts";
import { IS_WIDE } from "../../view/glass.table.ts";
import { Colour } from "../../view/styles.ts";
import { device } from "../../ports/device.ts";
import type { Navigation } from "../../ports/navigation.ts";
import { drawBand, fitToBand } from "../../view/match/band.ts";
import { IDLE_MS } from "../kit/idle.ts";
import { current } from "../../ports/screens.ts";
import { attackRate } from "./attackRate.ts";
import { leaveMatch, relayLine, rival } from "./connection.ts";
import { rivalPicture } from "../../view/match/rivalWell.ts";
import { openScene, phaseAt, wakeIn } from "./stage.ts";
import { countMatch, standing } from "./standing.ts";

/** Long enough for presses meant for the last piece to stop. */
const GUARD_MS = 1000;
/** In the order of `Verdict`. */
const HEADINGS = "TOPPED\nOUT,YOU WIN!,YOU LOSE,A DRAW,CONNECTION\nLOST,RIVAL\nLEFT";
/** Who topped out, in the order of `Verdict`. */
const TOPPED_OUT = ",RIVAL,YOU,BOTH";

let isOnLeave = false;

/** A side that has topped out, and waits for the rival's answer, can only leave. */
function offersRematch(): boolean {
  return match.phase === Phase.Ended && !match.rivalHasLeft;
}

function rematchLabel(): string {
  return match.wantsRematch ? "WAITING..." : "AGAIN";
}

function choiceRows(): string[] {
  const leave = prompt(BACK_BUTTON, "LEAVE");
  if (!offersRematch()) return ["*" + leave];
  if (isOnLeave) return [rematchLabel(), "*" + prompt(Button.Cw, "LEAVE")];
  return ["*" + (match.wantsRematch ? rematchLabel() : prompt(Button.Cw, "AGAIN")), leave];
}

/** The computer neither leaves nor asks first, so the wins take this place. A blank row keeps it for later news. */
function newsRows(): string[] {
  if (standing.text) return fitToBand("LEVEL " + standing.level + ":", standing.text);
  if (match.rivalWantsRematch) return ["RIVAL ASKS:"];
  return [match.rivalHasLeft && match.verdict < Verdict.ConnectionLost ? "RIVAL LEFT" : " "];
}

function rateText(rows: number): string {
  const rate = attackRate(rows);
  return rate.toFixed(rate < 100 ? 1 : 0);
}

function resultRows(): string[] {
  const loser = TOPPED_OUT.split(",")[match.verdict];
  const rivalSent = rivalPicture[PictureWord.SentRows];
  return (loser ? fitToBand(loser, "TOPPED OUT") : ["NO WINNER"]).concat(
    "",
    "_YOU\t\tRIVAL",
    game.lines + "\tLINES\t" + rivalPicture[PictureWord.Lines],
    garbage.sentRows + (IS_WIDE ? "\tATTACK SENT\t" : "\tATTACK\t") + rivalSent,
    rateText(garbage.sentRows) + (IS_WIDE ? "\tA MINUTE\t" : "\tA MIN\t") + rateText(rivalSent),
    "",
    newsRows(),
  );
}

function heading(): string {
  const relayDied = match.verdict === Verdict.ConnectionLost && relayLine && relayLine.route!.failure;
  return relayDied ? "THE RELAY\nSTOPPED" : HEADINGS.split(",")[match.verdict];
}

function draw(): void {
  drawBand(
    heading(),
    (match.verdict ? resultRows() : []).concat(choiceRows()),
    match.verdict === Verdict.Won
      ? Colour.Gold
      : match.verdict === Verdict.Lost
        ? Colour.Danger
        : Colour.Accent,
    true,
  );
}

function onButton(button: Button, down: boolean, time: number): void {
  if (!down || time < phaseAt + GUARD_MS) return;
  if (button === BACK_BUTTON || button === Button.Pause || (button === Button.Cw && isOnLeave)) {
    leaveMatch();
  } else if (offersRematch() && button === Button.Cw) {
    askForRematch();
  } else if (offersRematch() && isIn(ARROWS, button)) {
    isOnLeave = button === Button.Right || button === Button.Soft;
    draw();
  }
}

function describeVerdict(): Navigation {
  const isDeaf = device.now() < phaseAt + GUARD_MS;
  return offersRematch()
    ? { rows: [rematchLabel(), "LEAVE"], selected: +isOnLeave, isDeaf: isDeaf }
    : { rows: ["LEAVE"], selected: 0, keys: { choose: BACK_BUTTON }, isDeaf: isDeaf };
}

export default function showVerdict(): void {
  // No rematch can follow, so the radio need not wait for the player.
  if (match.rivalHasLeft) rival.close();
  if (match.verdict) countMatch();
  openScene({ draw: draw, describe: describeVerdict }, onButton);
  // A forgotten match goes back to the menu, where the radio is off and the handheld can sleep.
  wakeIn(IDLE_MS, leaveMatch);
  draw();
  current.screen = "verdict";
}

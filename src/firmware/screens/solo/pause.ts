// The pause list, and the questions that it asks before a game is thrown away.
import { BUTTON_COUNT, HOLDABLE } from "../../catalog/buttons.table.ts";
import { Button, isIn } from "../../catalog/buttons.ts";
import { input } from "../../game/engine.ts";
import { endGame } from "../../game/lifecycle.ts";
import { game } from "../../game/state.ts";
import { device } from "../../ports/device.ts";
import { modeLabel } from "../../catalog/modeLabel.ts";
import { playing } from "../../catalog/plan.ts";
import { dimBacklight } from "../kit/backlight.ts";
import {
  askOnCard,
  closeCardList,
  onCardButton,
  openCardList,
  PAUSED,
  showCardList,
} from "../kit/cardList.ts";
import { SUSPENDED } from "../../saves/keptGameNames.ts";
import { goTo } from "../../ports/screens.ts";
import { giveButtonsTo, stopLoop } from "../../play/loop.ts";
import { followHeldPause } from "../../play/quickRestart.ts";
import { record } from "../../saves/replays/tape.ts";
import { discardKeptState, readKeptGame } from "../../saves/keptGames.ts";
import { showAndPlay } from "./run.ts";
import { suspendGame } from "./suspend.ts";

function turnNotes(): string[] {
  const first = playing.plan.firstTurn;
  if (playing.plan.mode !== "turns") return [];
  return first ? ["PLAYER 2", "BEAT " + first.score] : ["PLAYER 1"];
}

function labels(): string[] {
  return (playing.plan.timesPresses ? "RESUME,RESTART,END GAME" : "RESUME,RESTART,SUSPEND,END GAME").split(
    ",",
  );
}

function resume(): void {
  closeCardList();
  device.setTimer(showAndPlay, 0);
}

function restart(): void {
  closeCardList();
  if (playing.isStored) discardKeptState(playing.plan);
  goTo(import("./newGame.ts"), playing.plan);
}

function end(): void {
  if (!game.over) endGame();
  resume();
}

function suspend(): void {
  if (!suspendGame(SUSPENDED)) return showCardList("NOT SAVED");
  closeCardList();
  goTo(import("../title/title.ts"), undefined);
}

function suspendOrAsk(): void {
  const isFree = playing.plan.scenario || playing.plan.keptIn === SUSPENDED;
  const other = isFree ? undefined : readKeptGame(SUSPENDED);
  if (other) askOnCard("REPLACE?", ["OLD " + modeLabel(other.plan), "IS LOST"], suspend);
  else suspend();
}

function choose(row: number): void {
  const label = labels()[row];
  if (label === "RESUME") resume();
  else if (label === "RESTART") askOnCard("RESTART?", ["THIS GAME", "IS LOST"], restart);
  else if (label === "SUSPEND") suspendOrAsk();
  else askOnCard("END GAME?", ["IT CANNOT", "GO ON LATER"], end);
}

/** A scenario's other presses are meant for its game, so the list hears them as the tool, which it has no use for. */
function onScenarioButton(button: Button, down: boolean): void {
  onCardButton(button === Button.Pause || button === Button.Hold ? button : Button.Tool, down);
}

export function pause(time: number): void {
  // The core lets go of every button here, so it cannot miss a release that comes during the pause.
  for (let button = 0; button < BUTTON_COUNT; button++) {
    if (!isIn(HOLDABLE, button)) continue;
    input(button, false, time);
    record(button, false);
  }
  stopLoop();
  openCardList({
    name: "pause",
    heading: PAUSED,
    notes: turnNotes(),
    rows: labels(),
    selected: 0,
    onChoose: choose,
    onBack: resume,
    onPause: resume,
  });
  if (playing.plan.scenario && !playing.plan.pauseList) giveButtonsTo(onScenarioButton);
  dimBacklight();
  if (!playing.plan.timesPresses) followHeldPause(showCardList, restart);
}

// The pause button in a match, which never stops the game. It opens a list of the powerups and GIVE UP, shown a row at a time.
// The last step of giving up is on the pause button, so that presses meant for a piece cannot take it.
import { DIRECTIONS } from "../../catalog/buttons.table.ts";
import { isIn } from "../../catalog/buttons.ts";
import { Button } from "../../game/buttons.ts";
import { TOOLBAR_SLOTS } from "../../versus/state.ts";
import { toolbar } from "../../versus/battle/toolbar.ts";
import { BACK_BUTTON } from "../../view/controls.table.ts";
import { prompt } from "../../view/controls.ts";
import { powerupName } from "../../view/match/icons.ts";
import { noticeAbout } from "../../view/match/notice.ts";
import type { Navigation } from "../../ports/navigation.ts";
import { sceneListener, showListRow } from "./buttons.ts";
import { leaveMatch } from "./connection.ts";
import { fireSlot } from "./play.ts";
import { selectedSlot, setSelectedSlot } from "./sidebar.ts";
import { isRunning } from "./stage.ts";

/** The filled slots, which are the first rows. With none, PLAY ON takes their place. */
let slots: number[] = [];
let selected = 0;
let isAsking = false;

/** GIVE UP, or YES. */
function lastRow(): number {
  return isAsking ? 1 : slots.length || 1;
}

function isOnPowerup(): boolean {
  return !isAsking && selected < slots.length;
}

function describeList(): Navigation {
  const keys = { up: Button.Left, down: Button.Right, choose: isAsking ? Button.Pause : Button.Cw };
  if (isAsking) return { rows: ["NO", "YES"], selected: selected, yes: 1, keys: keys };
  const names = slots.map(function (slot: number): string {
    return toolbar[slot] < 0 ? "" : powerupName(toolbar[slot]);
  });
  return { rows: (slots.length ? names : ["PLAY ON"]).concat("GIVE UP"), selected: selected, keys: keys };
}

function rowText(): string {
  if (isAsking) return selected ? prompt(Button.Pause, "YES") : "GIVE UP? NO>";
  // The console may have fired it since the list was opened.
  if (isOnPowerup())
    return toolbar[selectedSlot] < 0
      ? "FIRED >"
      : noticeAbout(prompt(Button.Cw, "FIRE >"), toolbar[selectedSlot]);
  return selected ? prompt(Button.Cw, "GIVE UP") : "PLAY ON >";
}

function select(row: number): void {
  selected = row;
  if (isOnPowerup()) setSelectedSlot(slots[row]);
  showListRow({ text: rowText(), onButton: onButton, describe: describeList });
}

/** Left goes round the powerups, and never to GIVE UP. Returns false at an end that leads nowhere. */
function move(button: Button): boolean {
  const hasPowerups = !isAsking && slots.length > 0;
  const isAtEnd = selected === (button === Button.Left ? 0 : lastRow());
  if (isAtEnd && !hasPowerups) return false;
  if (button === Button.Left) select(isAtEnd ? slots.length - 1 : selected - 1);
  else select(isAtEnd ? 0 : selected + 1);
  return true;
}

/** Returns false for a press that closes the list and goes on to the game. */
function takePress(button: Button): boolean {
  if (isIn(DIRECTIONS, button)) return move(button);
  const chooses = button === Button.Pause || (button === Button.Cw && !isAsking);
  if (!chooses && button !== BACK_BUTTON) return false;
  if (!chooses || selected < lastRow()) {
    showListRow(undefined);
    if (button === Button.Cw && isOnPowerup()) fireSlot(selectedSlot);
  } else if (isAsking) {
    leaveMatch();
  } else {
    isAsking = true;
    select(0);
  }
  return true;
}

function onButton(button: Button, down: boolean, time: number): void {
  if (down && takePress(button)) return;
  if (down) showListRow(undefined);
  sceneListener()(button, down, time);
}

export function openPauseList(): void {
  slots = [];
  isAsking = false;
  for (let slot = 0; isRunning && slot < TOOLBAR_SLOTS; slot++) if (toolbar[slot] >= 0) slots.push(slot);
  select(Math.max(0, slots.indexOf(selectedSlot)));
}

// Who has the buttons: the pause list while it is open, and otherwise the scene, through the powerups' filters.
import type { Button } from "../../game/buttons.ts";
import { filterButton, filters } from "../../versus/battle/filters.ts";
import { type ButtonListener, device } from "../../ports/device.ts";
import type { Navigation } from "../../ports/navigation.ts";
import { current } from "../../ports/screens.ts";
import { giveButtonsTo } from "../../play/loop.ts";
import { isReconnecting } from "./connection.ts";
import { hitNotice, hits } from "./hits.ts";
import { addJobs, Job } from "./jobs.ts";
import { isRunning, onSceneButton, scene } from "./stage.ts";

const OPEN_MS = 3000;

/** The pause list shows one row at a time, as a notice. */
export interface ListRow {
  text: string;
  onButton: ButtonListener;
  describe: () => Navigation;
}

/** The `filters.buttons` for which the buttons are routed. */
export let routedFilters = 0;
let listRow: ListRow | undefined;
let listTimer = 0;

function onFilteredButton(button: Button, down: boolean, time: number): void {
  if ((button = filterButton(button, down) as Button) >= 0) onSceneButton(button, down, time);
  // The last changed button has been let go.
  if (!filters.buttons) routeButtons();
}

/** With no filter in force, a press goes straight to the play loop. */
export function sceneListener(): ButtonListener {
  return filters.buttons && isRunning ? onFilteredButton : onSceneButton;
}

export function routeButtons(): void {
  routedFilters = filters.buttons;
  giveButtonsTo(listRow ? listRow.onButton : sceneListener());
}

/** Gives the buttons to a row of the pause list for a while, or with none back to the scene. */
export function handButtonsTo(row: ListRow | undefined): void {
  if (listTimer) device.clearTimer(listTimer);
  listTimer = row ? device.setTimer(expire, OPEN_MS) : 0;
  listRow = row;
  current.navigation = row ? row.describe : scene && scene.describe;
  routeButtons();
}

export function showListRow(row: ListRow | undefined): void {
  handButtonsTo(row);
  addJobs(Job.Notice | Job.Slots);
}

function expire(): void {
  listTimer = 0;
  showListRow(undefined);
}

export function noticeText(): string {
  return listRow ? listRow.text : isReconnecting ? "RECONNECTING" : hits && isRunning ? hitNotice() : "";
}

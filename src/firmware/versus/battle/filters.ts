// What a press stands for while buttons are locked, or while powerups change them.
import { BUTTON_COUNT, PLAYING } from "../../catalog/buttons.table.ts";
import { isIn } from "../../catalog/buttons.ts";
import { Button, TURN_BUTTONS } from "../../game/buttons.ts";
import { queue, rules } from "../../game/state.ts";
import { NO_BUTTON, type Powerup } from "../powerup.ts";
import { driver, MatchEvent } from "../state.ts";

export type Filter = NonNullable<Powerup["filter"]>;

export const filters = {
  /** A bit for each button whose edges `filterButton` may change. */
  buttons: 0,
  /** A bit for each button that is locked. */
  locked: 0,
};

/** The active powerups' filters, the oldest first. */
let filterChain: Filter[] = [];
/** A bit for each button that is down as something else. */
let changedButtons = 0;
/** What each of those buttons was pressed as. */
const pressedAs = new Int8Array(BUTTON_COUNT);

function noteFilteredButtons(): void {
  filters.buttons = filterChain.length ? PLAYING.mask : changedButtons;
}

/** Call `setFilters` after this. */
export function resetLocks(startsLocked: boolean): void {
  changedButtons = 0;
  filters.locked = startsLocked ? (1 << Button.Ccw) | (1 << Button.Hold) : 0;
  if (startsLocked) rules.holds = false;
}

/** Between rounds, changes which buttons are locked. */
export function setLocks(buttons: number): void {
  if ((filters.locked ^ buttons) & (1 << Button.Hold)) {
    rules.holds = queue.canHold = !(buttons & (1 << Button.Hold));
    driver.onEvent(MatchEvent.QueueChanged);
  }
  filters.locked = buttons;
  setFilters(filterChain);
}

export function setFilters(list: Filter[]): void {
  filterChain = list;
  noteFilteredButtons();
  // `runFilters` applies the locks itself, ahead of the filters.
  rules.turnButtons = list.length ? TURN_BUTTONS : TURN_BUTTONS & ~filters.locked;
}

/** The button that an edge stands for, or -1. A release matches its press, whatever has changed since. */
export function filterButton(button: Button, down: boolean): Button | typeof NO_BUTTON {
  "inline";
  return (filters.buttons >> button) & 1 ? runFilters(button, down) : button;
}

function runFilters(button: Button, down: boolean): Button | typeof NO_BUTTON {
  "hot";
  const wasChanged = (changedButtons >> button) & 1;
  changedButtons &= ~(1 << button);
  if (!down) {
    noteFilteredButtons();
    return wasChanged ? pressedAs[button] : button;
  }
  // The locks come first, so that no filter can leave a player without a way to turn.
  let result: number = (filters.locked >> button) & 1 ? NO_BUTTON : button;
  for (const filter of filterChain) {
    if (result >= 0 && !((result = filter(result)) >= 0 && isIn(PLAYING, result))) result = NO_BUTTON;
  }
  if (result !== (button as number)) {
    changedButtons |= 1 << button;
    pressedAs[button] = result;
  }
  // A user's filter may give anything, and machine code takes only integers.
  return result | 0;
}

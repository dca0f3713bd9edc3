// The list on a card over a game that stands still, and the question that it asks before the game is thrown away.
import { ARROWS } from "../../catalog/buttons.table.ts";
import { Button, isIn } from "../../catalog/buttons.ts";
import { giveButtonsTo, loop } from "../../play/loop.ts";
import { repaint } from "../../play/repaint.ts";
import { device } from "../../ports/device.ts";
import type { Navigation } from "../../ports/navigation.ts";
import { current, ignoreButtons, underBar } from "../../ports/screens.ts";
import { type Card, drawCard, drawCardMove } from "../../view/menus/card.ts";
import { restoreBacklight } from "./backlight.ts";
import { repeatWhileHeld, stopRepeating } from "./repeat.ts";

export interface CardList extends Card {
  /** For `current.screen`. */
  name: string;
  onChoose: (row: number) => void;
  onBack: () => void;
  /** Without it, the Pause button chooses. */
  onPause?: () => void;
}

export const PAUSED = "PAUSED";
const YES = 1;

let list: CardList;
/** The list, or the question that covers it. */
let card: Card;
/** Set while the card is a question. */
let onYes: (() => void) | undefined;

/** Shows the list in place of any question. Its heading is PAUSED unless one is given. */
export function showCardList(heading?: string): void {
  list.heading = heading || PAUSED;
  card = list;
  onYes = undefined;
  drawCard(card);
  current.screen = list.name;
}

/** The list stays open, whatever the answer. */
export function askOnCard(heading: string, notes: string[], act: () => void): void {
  onYes = act;
  card = { heading: heading, notes: notes, rows: ["NO", "YES"], selected: 0, covers: list };
  drawCard(card);
  current.screen = "question";
}

export function closeCardList(): void {
  restoreBacklight();
  current.navigation = undefined;
  giveButtonsTo(ignoreButtons);
}

function choose(): void {
  if (!onYes) list.onChoose(list.selected);
  else if (card.selected === YES) onYes();
  else showCardList(list.heading);
}

/** A fresh press wraps around at an end. A held button stops there. */
function move(by: number, wraps: boolean): void {
  const from = card.selected;
  const to = (from + by + card.rows.length) % card.rows.length;
  if (!wraps && to !== from + by) return;
  card.selected = to;
  drawCardMove(card, from);
}

function callRestartOff(): void {
  device.clearTimer(loop.timer);
  loop.timer = 0;
  if (list.heading !== PAUSED) showCardList();
}

export function onCardButton(button: Button, down: boolean): void {
  if (!down) return;
  stopRepeating();
  // Only a quick restart sets the loop's timer here.
  if (loop.timer) callRestartOff();
  if (button === Button.Pause && list.onPause) {
    list.onPause();
  } else if (button === Button.Hold || button === Button.Ccw) {
    if (onYes) showCardList(list.heading);
    else list.onBack();
  } else if (button === Button.Cw || button === Button.Pause) {
    choose();
  } else if (isIn(ARROWS, button)) {
    const by = button === Button.Right || button === Button.Soft ? 1 : -1;
    repeatWhileHeld(button, move.bind(undefined, by, false));
    move(by, true);
  }
}

function describe(): Navigation {
  return { rows: card.rows, selected: card.selected, yes: onYes && YES };
}

function redraw(): void {
  if (current.navigation !== describe) return;
  repaint();
  drawCard(card);
}

/** Takes the buttons. The loop must have stopped. */
export function openCardList(opened: CardList): void {
  list = opened;
  loop.timer = 0;
  giveButtonsTo(onCardButton);
  current.navigation = describe;
  if (BOARD.i2cPad !== undefined) underBar.redraw = redraw;
  showCardList(list.heading);
}

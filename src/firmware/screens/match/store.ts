// The store between two rounds. Its rows are the offers, UNDO and DONE.
import { ARROWS } from "../../catalog/buttons.table.ts";
import { isIn } from "../../catalog/buttons.ts";
import { Button } from "../../game/buttons.ts";
import { leavePhase } from "../../versus/match.ts";
import {
  POWERUP_ATTACKS,
  POWERUP_PIECES,
  POWERUP_PRICES,
  POWERUP_SLOTS,
  POWERUP_UNLOCKS,
  POWERUP_WAITS_FOR_STORE,
} from "../../versus/powerups.table.ts";
import { match, Phase, STORE_MS, TOOLBAR_SLOTS } from "../../versus/state.ts";
import { filters } from "../../versus/battle/filters.ts";
import {
  buy,
  canUndo,
  offerCount,
  offers,
  priceOf,
  Refusal,
  refusalOf,
  undoPurchase,
} from "../../versus/battle/store.ts";
import { toolbar } from "../../versus/battle/toolbar.ts";
import { BACK_BUTTON } from "../../view/controls.table.ts";
import { controlName, prompt } from "../../view/controls.ts";
import { counted } from "../../view/counted.ts";
import { ARROW_UP, Style } from "../../view/styles.ts";
import { textWidth } from "../../view/text.ts";
import { Icon } from "../../view/match/format.ts";
import { powerupName } from "../../view/match/icons.ts";
import { UNKNOWN } from "../../view/match/shown.ts";
import { UNDO_BUTTON } from "../../view/match/store.table.ts";
import {
  drawDetails,
  drawFooter,
  drawPurse,
  drawSecondsLeft,
  drawStoreSlot,
  drawStoreFront,
  drawStoreRow,
  powerupHint,
} from "../../view/match/store.ts";
import { device } from "../../ports/device.ts";
import type { Navigation } from "../../ports/navigation.ts";
import { current } from "../../ports/screens.ts";
import { noticeText } from "./buttons.ts";
import { addJobs, Job } from "./jobs.ts";
import { openPauseList } from "./pauseList.ts";
import { endRepeat, openScene, phaseAt, wakeIn } from "./stage.ts";

/** In the order of `Refusal`. */
const REFUSALS = ",NOT ENOUGH COINS,THE TOOLBAR IS FULL,YOU HAVE THIS";
/** Places in `drawn`, after one for each row. */
const FIRST_SLOT = 10;
const PURSE = FIRST_SLOT + TOOLBAR_SLOTS;

/** What is on the screen, so that only changes are drawn. */
const drawn = new Int16Array(PURSE + 1);
/** The row after the offers. DONE follows it. */
let undoRow = 0;
let selected = 0;
/** The answer to the last press, for the footer. */
let answer = "";
/** Where B both goes back and undoes, it leaves the store only until something is bought. */
let doneButton = BACK_BUTTON;
/** Handed in: an import would put it in this part, which its last timer would then keep in RAM beside the next scene. */
let startRepeat: (button: Button, act: () => void) => void;

/** Returns whether the value differs from the one that is drawn, which it replaces. */
function isNew(at: number, value: number): boolean {
  if (drawn[at] === value) return false;
  drawn[at] = value;
  return true;
}

function isOwned(place: number): boolean {
  "inline";
  return (POWERUP_UNLOCKS[place] & ~filters.locked) !== 0;
}

function updateRow(row: number): void {
  const isOffer = row < undoRow;
  const place = offers[isOffer ? row : 0];
  const refusal = isOffer ? refusalOf(place) : Refusal.None;
  // The last two rows name their buttons, and only those can change.
  const price = isOffer ? (isOwned(place) ? 0 : priceOf(place)) : doneButton;
  let style = refusal || (row === undoRow && !canUndo()) ? Style.Dim : Style.Normal;
  if (match.phase === Phase.Ready) style = Style.Dim;
  else if (row === selected) style = Style.Highlight;
  if (!isNew(row, price * 4 + style)) return;
  if (isOffer) {
    const tag = price ? (price > POWERUP_PRICES[place] ? ARROW_UP : "") + price : "YOURS";
    drawStoreRow(row, undoRow + 2, Icon.Powerups + place, powerupName(place), tag, style);
  } else {
    const key =
      row > undoRow ? controlName(doneButton) : doneButton !== UNDO_BUTTON && controlName(UNDO_BUTTON);
    const label = (key ? key + ":" : "") + (row > undoRow ? "DONE" : "UNDO");
    drawStoreRow(row, undoRow + 2, row > undoRow ? Icon.Done : Icon.Undo, label, "", style);
  }
}

function durationOf(place: number): string {
  "inline";
  if (POWERUP_PIECES[place]) return counted(POWERUP_PIECES[place], "PIECE");
  if (POWERUP_WAITS_FOR_STORE[place]) return "NEXT STORE";
  return POWERUP_SLOTS[place] ? "INSTANT" : "ALL MATCH";
}

function drawSelected(): void {
  if (match.phase === Phase.Ready) {
    drawDetails(Icon.Done, "", "", "WAITING FOR YOUR RIVAL");
  } else if (selected < undoRow) {
    const place = offers[selected];
    const duration = durationOf(place);
    drawDetails(
      Icon.Powerups + place,
      POWERUP_ATTACKS[place] ? "ON RIVAL" : "ON YOU",
      duration,
      powerupHint(place),
    );
  } else if (selected > undoRow) {
    drawDetails(Icon.Done, "", "", "ON TO THE NEXT ROUND");
  } else {
    drawDetails(Icon.Undo, "", "", "RETURN WHAT YOU BOUGHT LAST");
  }
}

function drawHelp(): void {
  const notice = noticeText() || answer;
  let help = prompt(Button.Cw, selected < undoRow ? "BUY" : "OK");
  if (selected < undoRow && drawn[selected] >> 2 > POWERUP_PRICES[offers[selected]])
    help += "  " + ARROW_UP + " RAISED";
  drawFooter(notice || (match.phase === Phase.Ready ? "" : help), !!notice);
}

/** Draws what a purchase, a notice or a late powerup of the rival's has changed. */
function update(): void {
  for (let slot = 0; slot < TOOLBAR_SLOTS; slot++)
    if (isNew(FIRST_SLOT + slot, toolbar[slot])) drawStoreSlot(slot, toolbar[slot]);
  if (isNew(PURSE, match.coins)) drawPurse(match.coins);
  for (let row = 0; row < undoRow + 2; row++) updateRow(row);
  drawHelp();
}

function msLeft(): number {
  "inline";
  return phaseAt + STORE_MS - device.now();
}

function drawCountdown(): void {
  if (match.phase === Phase.Store) drawSecondsLeft(Math.max(0, Math.ceil(msLeft() / 1000)));
}

function draw(): void {
  const tool = controlName(Button.Tool);
  drawStoreFront(
    tool ? "FIRE WITH\n" + tool : "FIRE: " + controlName(Button.Pause) + ",\nTHEN " + controlName(Button.Cw),
  );
  drawCountdown();
  drawn.fill(UNKNOWN);
  update();
  drawSelected();
}

function tick(): void {
  const ms = msLeft();
  if (ms <= 0) return leavePhase();
  wakeIn(ms % 1000 || 1000, tick);
  drawCountdown();
}

/** Passes over UNDO while there is nothing to undo. A button that `isHeld` stops at an end of the list. */
function move(step: number, isHeld: boolean): void {
  const before = selected;
  const row = selected + (selected + step === undoRow && !canUndo() ? 2 * step : step);
  if (isHeld && (row < 0 || row > undoRow + 1)) return;
  selected = (row + undoRow + 2) % (undoRow + 2);
  answer = "";
  updateRow(before);
  updateRow(selected);
  drawSelected();
  drawHelp();
}

function trade(isUndo: boolean): void {
  if (isUndo) {
    const place = undoPurchase();
    answer = place < 0 ? "NOTHING TO UNDO" : powerupName(place) + " UNDONE";
    if (textWidth(answer, Style.Highlight) > BOARD.display.width) answer = "UNDONE";
  } else {
    answer = REFUSALS.split(",")[refusalOf(offers[selected])];
    if (buy(offers[selected]) && doneButton === UNDO_BUTTON) doneButton = Button.Hold;
  }
  // A purchase asks for this job too, so the store is updated only once.
  addJobs(Job.Own);
}

function onButton(button: Button, down: boolean): void {
  if (!down) return;
  endRepeat();
  if (button === Button.Pause) return openPauseList();
  if (match.phase !== Phase.Store) return;
  if (button === doneButton || button === Button.Hold || (button === Button.Cw && selected > undoRow)) {
    leavePhase();
  } else if (button === UNDO_BUTTON || button === Button.Cw) {
    trade(button === UNDO_BUTTON || selected === undoRow);
  } else if (isIn(ARROWS, button)) {
    const step = button === Button.Right || button === Button.Soft ? 1 : -1;
    startRepeat(button, move.bind(undefined, step, true));
    move(step, false);
  }
}

/** DONE cannot be taken back, so going back undoes a purchase, or else opens the list with PLAY ON and GIVE UP. */
function describeStore(): Navigation {
  const rows: string[] = [];
  for (let row = 0; row < undoRow; row++) rows.push(powerupName(offers[row]));
  return {
    rows: match.phase === Phase.Store ? rows.concat("UNDO", "DONE") : [],
    selected: selected,
    keys: { back: canUndo() && UNDO_BUTTON >= 0 ? UNDO_BUTTON : Button.Pause },
  };
}

export default function showStore(repeater: typeof startRepeat): void {
  startRepeat = repeater;
  undoRow = offerCount();
  openScene({ draw: draw, describe: describeStore, update: update }, onButton);
  draw();
  if (match.phase === Phase.Store) tick();
  current.screen = "store";
}

import { ARROWS } from "../../catalog/buttons.table.ts";
import { isIn } from "../../catalog/buttons.ts";
import { Button } from "../../game/buttons.ts";
import { leavePhase } from "../../versus/match.ts";
import { POWERUP_HINTS, POWERUP_NAMES } from "../../versus/powerups.table.ts";
import { match, Phase, STORE_MS } from "../../versus/state.ts";
import { buy, canBuy, offerCount, offers, priceOf, Refusal, refusalOf } from "../../versus/battle/store.ts";
import { toolbar } from "../../versus/battle/toolbar.ts";
import { BACK_BUTTON } from "../../view/controls.table.ts";
import { prompt } from "../../view/controls.ts";
import { Style } from "../../view/styles.ts";
import {
  drawFooter,
  drawHint,
  drawPurse,
  drawSecondsLeft,
  drawShelf,
  drawStoreFront,
  drawStoreRow,
  PAGE_ROWS,
} from "../../view/match/store.ts";
import { device } from "../../ports/device.ts";
import type { Navigation } from "../../ports/navigation.ts";
import { current } from "../../ports/screens.ts";
import { noticeText } from "./buttons.ts";
import { openPauseList } from "./pauseList.ts";
import { endRepeat, openScene, phaseAt, wakeIn } from "./stage.ts";

/** The row after the offers. */
let done = 0;
let selected = 0;
/** Handed in: an import would put it in this part, which its last timer would then keep in RAM beside the next scene. */
let startRepeat: (button: Button, act: () => void) => void;

function pageOf(row: number): number {
  return (row / PAGE_ROWS) | 0;
}

function isOnSale(row: number): boolean {
  return row < done && canBuy(offers[row]);
}

function drawRow(row: number): void {
  const isPowerup = row < done;
  drawStoreRow(
    row % PAGE_ROWS,
    isPowerup ? POWERUP_NAMES[offers[row]] : row === done ? "DONE" : "",
    isPowerup ? "" + priceOf(offers[row]) : "",
    match.phase === Phase.Ready
      ? Style.Dim
      : row === selected
        ? Style.Highlight
        : !isPowerup || isOnSale(row)
          ? Style.Normal
          : Style.Dim,
  );
}

function drawCoins(): void {
  drawPurse(match.coins, pageOf(done) ? pageOf(selected) + 1 + "/" + (pageOf(done) + 1) : "");
}

function drawPage(): void {
  drawCoins();
  for (let row = 0; row < PAGE_ROWS; row++) drawRow(pageOf(selected) * PAGE_ROWS + row);
}

function drawSelectedHint(): void {
  if (match.phase === Phase.Ready) drawHint("WAITING FOR YOUR RIVAL");
  else drawHint(selected < done ? POWERUP_HINTS[offers[selected]] : "ON TO THE NEXT ROUND");
}

function drawNotice(): void {
  const notice = noticeText();
  const help = prompt(Button.Cw, "BUY") + (BOARD.gestures ? " " : "  ") + prompt(BACK_BUTTON, "DONE");
  drawFooter(notice || (match.phase === Phase.Ready ? "" : help), !!notice);
}

function msLeft(): number {
  return phaseAt + STORE_MS - device.now();
}

function drawCountdown(): void {
  if (match.phase === Phase.Store) drawSecondsLeft(Math.max(0, Math.ceil(msLeft() / 1000)));
}

function draw(): void {
  drawStoreFront();
  drawCountdown();
  drawPage();
  drawSelectedHint();
  drawShelf(toolbar);
  drawNotice();
}

function tick(): void {
  const ms = msLeft();
  if (ms <= 0) return leavePhase();
  wakeIn(ms % 1000 || 1000, tick);
  drawCountdown();
}

function move(step: number): void {
  const before = selected;
  selected = (selected + step + done + 1) % (done + 1);
  if (pageOf(before) === pageOf(selected)) {
    drawRow(before);
    drawRow(selected);
  } else {
    drawPage();
  }
  drawSelectedHint();
}

/** A held button stops at an end of the list. */
function moveOn(step: number): void {
  if (selected + step >= 0 && selected + step <= done) move(step);
}

function steer(button: Button): void {
  const step = button === Button.Right || button === Button.Soft ? 1 : -1;
  startRepeat(button, moveOn.bind(undefined, step));
  move(step);
}

function buySelected(): void {
  if (isOnSale(selected)) {
    const first = pageOf(selected) * PAGE_ROWS;
    const wasOnSale: boolean[] = [];
    for (let row = 0; row < PAGE_ROWS; row++) wasOnSale.push(isOnSale(first + row));
    buy(offers[selected]);
    drawShelf(toolbar);
    drawCoins();
    for (let row = 0; row < PAGE_ROWS; row++)
      if (wasOnSale[row] !== isOnSale(first + row)) drawRow(first + row);
  } else if (refusalOf(offers[selected]) === Refusal.Coins) {
    drawHint("NOT ENOUGH COINS");
  } else {
    drawHint(
      refusalOf(offers[selected]) === Refusal.ToolbarFull
        ? "THE TOOLBAR IS FULL"
        : "YOU HAVE NO USE FOR THIS",
    );
  }
}

function onButton(button: Button, down: boolean): void {
  if (!down) return;
  endRepeat();
  if (button === Button.Pause) openPauseList();
  else if (match.phase !== Phase.Store) return;
  else if (isIn(ARROWS, button)) steer(button);
  else if (button === BACK_BUTTON || (button === Button.Cw && selected === done)) leavePhase();
  else if (button === Button.Cw) buySelected();
}

/** DONE cannot be taken back, so going back only opens the list with PLAY ON and GIVE UP. */
function describeStore(): Navigation {
  const rows: string[] = [];
  for (let row = 0; match.phase === Phase.Store && row <= done; row++)
    rows.push(row < done ? POWERUP_NAMES[offers[row]].toUpperCase() : "DONE");
  return { rows: rows, selected: selected, keys: { back: Button.Pause } };
}

export default function showStore(repeater: typeof startRepeat): void {
  startRepeat = repeater;
  done = offerCount();
  openScene({ draw: draw, describe: describeStore, drawNotice: drawNotice }, onButton);
  draw();
  if (match.phase === Phase.Store) tick();
  current.screen = "store";
}

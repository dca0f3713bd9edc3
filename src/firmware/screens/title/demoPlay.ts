// A part of the solo screen. The bot takes the buttons' place, so a game that is really played pays nothing.
import type { Button } from "../../game/buttons.ts";
import { chain } from "../../game/hooks.ts";
import { nextPress, resetBot } from "../../bot/bot.ts";
import { NO_PRESS } from "../../bot/noPress.ts";
import { DEMO_MS } from "./demo.ts";
import { device } from "../../ports/device.ts";
import { drawTag } from "../../view/well/tag.ts";
import { dropTape } from "../../saves/replays/tape.ts";
import { giveButtonsTo, loop, onLoopButton } from "../../play/loop.ts";
import { current, goTo } from "../../ports/screens.ts";

const THINK_MS = 20;
const PRESS_MS = 110;

function leave(): void {
  goTo(import("./title.ts"), undefined);
}

function leaveSoon(): void {
  device.setTimer(leave, 0);
}

function onButton(_button: Button, down: boolean): void {
  if (down) leave();
}

function takeTurn(): void {
  const button = nextPress();
  if (button !== NO_PRESS) {
    const now = device.now();
    onLoopButton(button, true, now);
    onLoopButton(button, false, now);
  }
  device.setTimer(takeTurn, button === NO_PRESS ? THINK_MS : PRESS_MS);
}

function takeButtons(): void {
  giveButtonsTo(onButton);
  current.screen = "demo";
  device.setTimer(takeTurn, PRESS_MS);
  device.setTimer(leave, DEMO_MS);
}

function drawDemoTag(): void {
  drawTag("DEMO");
}

export default function attachDemo(): void {
  // Nothing is recorded, so the tape's RAM is free for the bot.
  dropTape();
  resetBot(1, true, true);
  loop.onRun = chain(loop.onRun, takeButtons);
  loop.onStop = chain(loop.onStop, leaveSoon);
  loop.afterRepaint = chain(loop.afterRepaint, drawDemoTag);
}

// One step of the computer: it lets its game run, and then thinks a little or taps a button.
import { nextPress } from "../../bot/bot.ts";
import { NO_PRESS } from "../../bot/noPress.ts";
import { Button } from "../../game/buttons.ts";
import { clock, game, piece } from "../../game/state.ts";
import { writePiece } from "../../versus/picture.ts";
import { playUntil, tap, WELL_CHANGES } from "./hands.ts";
import { gameOrigin } from "./phases.ts";
import { turnNumber } from "./turns.ts";

/** The player sees the piece move at the first step after this long, which is within twice as long. */
const SHOW_MS = 100;

let showsPieceAt = 0;
/** If it is set, the bot puts off its hard drops so that a piece takes this long on average. */
let pieceMs = 0;

export function keepPace(ms: number): void {
  "inline";
  pieceMs = ms;
}

function isEarly(button: Button, time: number): boolean {
  return button === Button.Hard && time < (game.pieces + 1) * pieceMs;
}

/** What follows a step. */
export const enum Next {
  Step,
  /** Likewise, and the player is to see where the piece is now. */
  Piece,
  /** Lines are flashing, until `clock.due`. */
  Wait,
  Picture,
  Nothing,
}

/** `now` is that of `device.now`. A step of an earlier turn does nothing. */
export function takeStep(turn: number, now: number): Next {
  "machine";
  "bank: bot";
  if (turn !== turnNumber) return Next.Nothing;
  const time = now - gameOrigin;
  game.events = 0;
  if (clock.due > time || !playUntil(time)) {
    const button = nextPress();
    if (button !== NO_PRESS && !(pieceMs && isEarly(button, time))) tap(button, time);
  }
  if (game.events & WELL_CHANGES) return Next.Picture;
  if (game.over) return Next.Nothing;
  if (!piece.shape) return Next.Wait;
  if (now < showsPieceAt || !writePiece()) return Next.Step;
  showsPieceAt = now + SHOW_MS;
  return Next.Piece;
}

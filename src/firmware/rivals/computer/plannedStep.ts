// One step of a level that plans. A handler costs far more than a tap, so a step makes all the taps that have come
// due since the last one, each at its own time. It then lets its game run, and thinks a little if it has no move.
import { NO_PRESS } from "../../bot/noPress.ts";
import { beam } from "../../bot/planner/beam.ts";
import { MOST_LIFT } from "../../bot/planner/costOf.ts";
import { judge } from "../../bot/planner/judge.ts";
import { isSteering, nextTap, planner, tapsToGo, think } from "../../bot/planner/planner.ts";
import { reach } from "../../bot/planner/routes.ts";
import { Button } from "../../game/buttons.ts";
import { clock, game, GameEvent, piece } from "../../game/state.ts";
import { inForce } from "../../versus/battle/active.ts";
import { filters } from "../../versus/battle/filters.ts";
import { garbage } from "../../versus/garbage.ts";
import { writePicture, writePiece } from "../../versus/picture.ts";
import { match, Phase } from "../../versus/state.ts";
import { firesAtPiece } from "./firing.ts";
import { playUntil, tap, WELL_CHANGES } from "./hands.ts";
import { gameOrigin } from "./phases.ts";
import { GAP_MS, turnNumber } from "./turns.ts";

/** A display that is mirrored, upside down or hidden spoils the computer's judgement by this much. */
const DAZZLED_BLUR = 700;
/** Its taps take this many times as long while a powerup changes what the buttons do. */
const FUMBLING = 3;
/** The player sees the piece move at least five times a second. */
const LONGEST_WAIT_MS = 180;
/** After a slow piece, it makes up for this much lost time at most. */
const CATCH_UP_MS = 1000;

/** A step gives the wait for the next one, above these bits. With no wait, the computer's next turn takes over. */
export const enum Show {
  /** What the player is to see. */
  Piece = 1,
  Picture = 2,
}
export const SHOW_BITS = 2;

export const stride = {
  plies: 0,
  /** The time between two taps, and on average between two locks. */
  tapMs: 0,
  pieceMs: 0,
  /** The game's times for the next tap and, at the earliest, for the next hard drop. */
  tapsAt: 0,
  dropsAt: 0,
};

/** Tells the planner what the match is doing to it. */
function takeStock(): void {
  planner.plies = inForce.looks ? 1 : stride.plies;
  planner.tapMs = filters.buttons ? FUMBLING * stride.tapMs : stride.tapMs;
  beam.blur = inForce.looks ? DAZZLED_BLUR : 0;
  reach.hasEndings = !(inForce.looks | filters.buttons);
  reach.turnsLeft = !((filters.locked >> Button.Ccw) & 1);
  judge.lift = Math.min(garbage.waitingRows, MOST_LIFT);
}

/** Lets the game run. Returns whether the same piece is still falling. */
function playsOn(time: number): boolean {
  if (clock.due <= time && !(game.events & WELL_CHANGES)) playUntil(time);
  return match.phase === Phase.Play && piece.shape !== 0 && !(game.events & WELL_CHANGES);
}

function tapUntil(time: number): void {
  while (isSteering() && stride.tapsAt <= time && playsOn(stride.tapsAt)) {
    const button = nextTap();
    if (button === Button.Hard && stride.tapsAt < stride.dropsAt) {
      stride.tapsAt = stride.dropsAt;
    } else if (button !== NO_PRESS) {
      tap(button, stride.tapsAt);
      // A powerup may have taken the hard drop away.
      if (button === Button.Hard && !(game.events & GameEvent.Locked)) tap(Button.Soft, stride.tapsAt);
      stride.tapsAt += planner.tapMs;
    }
  }
}

function waitFrom(time: number): number {
  if (!piece.shape) return clock.due - time;
  if (isSteering()) {
    const wait = stride.tapsAt + tapsToGo() * planner.tapMs - time;
    // There is nothing new to see before the next tap or fall.
    return Math.min(wait, Math.max(Math.min(stride.tapsAt, clock.due) - time, LONGEST_WAIT_MS));
  }
  return GAP_MS;
}

/** `now` is that of `device.now`. A step of an earlier turn does nothing. */
export function takePlannedStep(turn: number, now: number): number {
  "machine";
  "bank: planner";
  if (turn !== turnNumber) return 0;
  const time = now - gameOrigin;
  game.events = 0;
  takeStock();
  tapUntil(time);
  if (playsOn(time) && !isSteering()) {
    think(time);
    stride.tapsAt = time + planner.tapMs;
  }
  if (game.events & GameEvent.Locked)
    stride.dropsAt = Math.max(stride.dropsAt, time - CATCH_UP_MS) + stride.pieceMs;
  const hasChanged = (game.events & WELL_CHANGES) !== 0;
  // A turn costs a handler, so a lock takes one only if there is more to do than to show the well.
  if (turn !== turnNumber || game.pieces >= firesAtPiece) return Show.Picture;
  if (hasChanged) writePicture();
  const show = hasChanged ? Show.Picture : writePiece() ? Show.Piece : 0;
  return (Math.max(waitFrom(time), GAP_MS) << SHOW_BITS) | show;
}

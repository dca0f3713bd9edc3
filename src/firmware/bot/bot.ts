// The bot reads the core's state and says which button to tap. Each call does one short slice of thinking.
import { Button } from "../game/buttons.ts";
import { Kind } from "../game/cells.ts";
import { FLOOR_ROW } from "../game/geometry.ts";
import { seedRandom } from "../game/randomizer.ts";
import { game, piece, queue, well } from "../game/state.ts";
import { NO_PRESS } from "./noPress.ts";
import { Outline } from "./outline.ts";
import { beginSearch, bestMakesHole, outlineOf, search, weighSome } from "./search.ts";
import { measureHeights, spareLastColumn, sumCosts, surface } from "./surface.ts";

/** A piece that is still not in place after so many presses is dropped where it is. */
const MOST_PRESSES = 14;
/** The bot builds for four lines only on a stack with this many free rows above it. */
const SAFE_ROWS = 11;

const enum Stage {
  Sum,
  Weigh,
  Steer,
}

export const bot = {
  usesHold: false,
  buildsFours: false,
  stage: Stage.Sum,
  /** The piece that the plan is for: the count of locks, and its kind. */
  pieces: -1,
  kind: Kind.None,
  pressesLeft: 0,
  /** The last shift: from where, and which way it was meant to go, or 0 if the last press was no shift. */
  shiftedFrom: 0,
  shiftedBy: 0,
  /** Whether left and right seem to be swapped, since a shift of this piece has gone the wrong way. */
  isReversed: false,
};

/** Call it for each new game. `search.blur` spoils the bot's judgement. */
export function resetBot(seed: number, usesHold: boolean, buildsFours: boolean): void {
  bot.usesHold = usesHold;
  bot.buildsFours = buildsFours;
  bot.pieces = -1;
  search.random = seedRandom(seed);
  search.blur = 0;
}

/** Keeps the last column open, and an I in hold, until four rows are among those `full` in all the others. */
function aimForFour(full: number): Button {
  const last = surface.end - 1;
  const canHold = bot.usesHold && queue.canHold;
  const ready = full & (1 << (FLOOR_ROW - 3 - surface.heights[last]));
  if (!ready) {
    if (canHold && bot.kind === Kind.I && queue.held !== Kind.I) return Button.Hold;
  } else if (bot.kind === Kind.I) {
    search.bestShape = Kind.I * 4 + 1;
    search.bestColumn = last;
    bot.stage = Stage.Steer;
  } else if (canHold && queue.held === Kind.I) {
    return Button.Hold;
  }
  spareLastColumn();
  return NO_PRESS;
}

function look(): Button {
  bot.pieces = game.pieces;
  bot.kind = piece.shape >> 2;
  bot.stage = Stage.Sum;
  bot.pressesLeft = MOST_PRESSES;
  bot.shiftedBy = 0;
  bot.isReversed = false;
  measureHeights();
  beginSearch(piece.shape);
  if (!bot.buildsFours || surface.holeRows || well.peakRow - well.rimRow < SAFE_ROWS) return NO_PRESS;
  return aimForFour(surface.fullBefore[surface.end - 1]);
}

function think(): Button {
  if (bot.stage === Stage.Sum) {
    sumCosts();
    bot.stage = Stage.Weigh;
    return NO_PRESS;
  }
  weighSome();
  if (search.shape) return NO_PRESS;
  bot.stage = Stage.Steer;
  return bot.usesHold && queue.canHold && bestMakesHole() ? Button.Hold : NO_PRESS;
}

/** Goes by where the piece is, and not by what was pressed, since kicks and powerups move it too. */
function steer(): Button {
  const turns = (search.bestShape - piece.shape) & 3;
  const moved = (piece.column - bot.shiftedFrom) * bot.shiftedBy;
  if (moved < 0) bot.isReversed = !bot.isReversed;
  bot.shiftedBy = 0;
  if (--bot.pressesLeft < 0) return Button.Hard;
  // Clockwise always works. The other way may be locked, so it gets one try.
  if (turns) return turns === 3 && bot.pressesLeft === MOST_PRESSES - 1 ? Button.Ccw : Button.Cw;
  bot.shiftedFrom = piece.column;
  bot.shiftedBy = search.bestColumn + outlineOf(piece.shape, Outline.Anchor) - piece.column;
  if (!bot.shiftedBy) return Button.Hard;
  return (bot.isReversed ? bot.shiftedBy > 0 : bot.shiftedBy < 0) ? Button.Left : Button.Right;
}

/** One slice. The caller taps the button that it gives, down and up, before it calls again. */
export function nextPress(): Button {
  "machine";
  "bank: bot";
  if (!piece.shape) return NO_PRESS;
  if (bot.pieces !== game.pieces || bot.kind !== ((piece.shape >> 2) as Kind)) return look();
  return bot.stage === Stage.Steer ? steer() : think();
}

// The bot of the higher levels. It searches for a move in slices, and then says which buttons make it.
import { Button } from "../../game/buttons.ts";
import { WALL } from "../../game/geometry.ts";
import { game, piece, queue, TICK_BITS, well } from "../../game/state.ts";
import { NO_PRESS } from "../noPress.ts";
import { beam, beginBeam, bestMove, searchOn } from "./beam.ts";
import { Node, Place, placeOf, POSITION } from "./place.ts";
import { reach, TAP_BITS } from "./routes.ts";
import { END } from "./sketch.ts";

/** A piece that is still not in place after so many taps is dropped where it is. */
const MOST_TAPS = 20;
/** The searches that one piece may have. */
const MOST_SEARCHES = 4;
/** There is always this long to think, which is well within the lock delay. */
const LEAST_THINKING_MS = 200;
/** However slowly the piece falls, the look ahead ends this much later. */
const MOST_EXTRA_MS = 1000;

const enum Stage {
  Look,
  Search,
  Steer,
}

export const planner = {
  /** The level's own, which a second search of one piece cuts short. */
  plies: 0,
  /** The work in one slice of thinking. */
  sliceWork: 0,
  tapMs: 0,

  stage: Stage.Look,
  /** What the plan was made for: the count of locks, the piece's kind, and a sum of the well. */
  pieces: -1,
  kind: 0,
  sum: 0,
  /** When the search began, and how long the piece had to fall then. */
  startedAt: 0,
  fallMs: 0,
  searchesLeft: 0,
  tapsLeft: 0,
  /** A `Node`, and the taps of its ending that are still to come. */
  move: 0,
  ending: 0,
  /** The last shift: from where, and which way it was meant to go, or 0 if the last tap was no shift. */
  shiftedFrom: 0,
  shiftedBy: 0,
  isReversed: false,
  /** Whether this piece has been turned left, and whether it has been let down for its ending. */
  hasTurnedLeft: false,
  isDown: false,
};

function sumOfWell(): number {
  let sum = 0;
  for (let x = WALL; x < END; x++) sum = (((sum << 3) | (sum >>> 29)) + well.columns[x]) | 0;
  return sum;
}

/** Whether a lock or a powerup has changed what the plan was made for. */
function isStale(): boolean {
  return planner.pieces !== game.pieces || planner.kind !== piece.shape >> 2 || planner.sum !== sumOfWell();
}

function look(time: number): void {
  const isNew = planner.pieces !== game.pieces;
  const rowMs = (piece.gravityTicks >> TICK_BITS) + 1;
  if (isNew) {
    planner.searchesLeft = MOST_SEARCHES;
    planner.tapsLeft = MOST_TAPS;
    planner.isReversed = false;
  }
  planner.searchesLeft--;
  planner.pieces = game.pieces;
  planner.kind = piece.shape >> 2;
  planner.sum = sumOfWell();
  planner.startedAt = time;
  planner.fallMs = piece.drop * rowMs;
  planner.shiftedBy = 0;
  planner.hasTurnedLeft = planner.isDown = false;
  planner.stage = Stage.Search;
  reach.firstFall = 1 + ((LEAST_THINKING_MS / rowMs) | 0);
  reach.fall = (((planner.tapMs + (rowMs >> 1)) | 0) / rowMs) | 0;
  // A hold that has not worked is not tried again.
  beam.canHold = isNew && queue.canHold;
  beam.plies = isNew ? planner.plies : Math.min(planner.plies, 2);
  beginBeam();
}

export function isSteering(): boolean {
  return planner.stage === Stage.Steer && planner.pieces === game.pieces;
}

/** One slice of thinking, at the game's time `time`. */
export function think(time: number): void {
  if (planner.stage === Stage.Look || isStale()) look(time);
  const extraMs = (time - planner.startedAt - LEAST_THINKING_MS) | 0;
  const isLate = beam.ply
    ? extraMs > Math.min(planner.fallMs >> 2, MOST_EXTRA_MS)
    : beam.count > 0 && extraMs > planner.fallMs >> 1;
  if (!isLate && searchOn(planner.sliceWork)) return;
  planner.move = bestMove();
  planner.ending = planner.move >>> Node.Ending;
  planner.stage = Stage.Steer;
}

/** About how many taps the move still takes before its hard drop. */
export function tapsToGo(): number {
  const turns = ((planner.move >> Node.Turns) - piece.shape) & 3;
  const shifts = Math.abs(((planner.move >> Node.Column) & 15) - (piece.column & 15));
  const inTheAir = planner.isDown ? 0 : ((planner.move >> Node.Holds) & 1) + (turns & 1 || turns) + shifts;
  return inTheAir + (planner.ending ? 2 : 0);
}

function thinkAgain(): Button {
  if (planner.searchesLeft <= 0) return Button.Hard;
  planner.stage = Stage.Look;
  return NO_PRESS;
}

/** Goes by where the piece is, and not by what was pressed, since kicks and powerups move it too. */
function steerInTheAir(): Button {
  const turns = ((planner.move >> Node.Turns) - piece.shape) & 3;
  const meant = planner.shiftedBy;
  const moved = ((piece.column - planner.shiftedFrom) | 0) * meant;
  planner.shiftedBy = 0;
  if (meant && !moved) return thinkAgain();
  if (moved < 0) planner.isReversed = !planner.isReversed;
  if (turns) {
    // The two turns may have changed places, so the left one gets one try.
    if (turns < 3 || planner.hasTurnedLeft || !reach.turnsLeft) return Button.Cw;
    planner.hasTurnedLeft = true;
    return Button.Ccw;
  }
  planner.shiftedFrom = piece.column;
  planner.shiftedBy = ((planner.move >> Node.Column) & 15) - piece.column;
  if (!planner.shiftedBy) return Button.Hard;
  return (planner.isReversed ? planner.shiftedBy > 0 : planner.shiftedBy < 0) ? Button.Left : Button.Right;
}

/**
 * The button to tap now, or NO_PRESS if it must think again. The soft drop has to be instant.
 * A hard drop may be put off, and asked for again.
 */
export function nextTap(): Button {
  if (!planner.move || planner.tapsLeft <= 0) return Button.Hard;
  if (isStale()) return thinkAgain();
  let button: Button = Button.Hard;
  if (planner.move & (1 << Node.Holds)) {
    planner.move ^= 1 << Node.Holds;
    planner.kind = (planner.move & POSITION) >> Place.Kind;
    return Button.Hold;
  }
  if (!planner.isDown) button = steerInTheAir();
  if (button === Button.Hard && planner.ending) {
    planner.isDown = true;
    button = piece.drop ? Button.Soft : (planner.ending & 7) - 1;
    if (!piece.drop) planner.ending >>= TAP_BITS;
  }
  if (button !== Button.Hard) planner.tapsLeft--;
  else if (placeOf(piece.shape, piece.column, piece.row + piece.drop) !== (planner.move & POSITION))
    return thinkAgain();
  return button;
}

// The timer of the levels that plan. It is a part, which those levels load in place of mind.ts.
import { FIRST_LEVEL_TO_PLAN, PLANNERS } from "../../bot/levels.table.ts";
import { beam } from "../../bot/planner/beam.ts";
import { planner } from "../../bot/planner/planner.ts";
import { seedRandom } from "../../game/randomizer.ts";
import { clock, handling } from "../../game/state.ts";
import { ownPicture } from "../../versus/picture.ts";
import { PictureWord } from "../../versus/rival.ts";
import { match } from "../../versus/state.ts";
import { device } from "../../ports/device.ts";
import type { Mind } from "./mind.ts";
import { Show, SHOW_BITS, stride, takePlannedStep } from "./plannedStep.ts";
import { GAP_MS, turnNumber } from "./turns.ts";

/** No quicker than the taps of the best level that does not plan, unless a given pace needs it. */
const TAP_MS = 45;
const TAPS_A_PIECE = 10;
/** The work in a slice of thinking, which keeps a handler short. */
const SLICE_WORK = 950;

const steps = {
  /** `onStep`, bound to the turn in force. */
  again: undefined as unknown as () => void,
  timer: 0,
  onWellChange: undefined as unknown as (isWritten: boolean) => void,
  onPiece: undefined as unknown as (piece: number) => void,
};

const deviceNow = device.now;
const setTimer = device.setTimer;

function onStep(turn: number): void {
  "hot";
  const next = takePlannedStep(turn, deviceNow());
  steps.timer = next >> SHOW_BITS && setTimer(steps.again, next >> SHOW_BITS);
  if (next & Show.Piece) steps.onPiece(ownPicture[PictureWord.Piece]);
  else if (next & Show.Picture) steps.onWellChange(next > (Show.Picture as number));
}

function rest(): void {
  if (steps.timer) device.clearTimer(steps.timer);
  steps.timer = 0;
}

function playOn(): void {
  if (steps.timer) rest();
  steps.timer = setTimer((steps.again = onStep.bind(undefined, turnNumber)), GAP_MS);
}

export default function sitDown(
  level: number,
  pieceMs: number,
  onWellChange: (isWritten: boolean) => void,
  onPiece: (piece: number) => void,
): Mind {
  const own = PLANNERS[level - FIRST_LEVEL_TO_PLAN];
  steps.onWellChange = onWellChange;
  steps.onPiece = onPiece;
  // Any player may choose the instant soft drop.
  handling.softDrop = 0;
  beam.random = seedRandom(match.terms.seed + match.round);
  beam.width = own.width;
  planner.pieces = -1;
  planner.sliceWork = SLICE_WORK;
  stride.plies = own.plies;
  stride.pieceMs = pieceMs || own.pieceMs;
  stride.tapMs = Math.min(TAP_MS, stride.pieceMs / TAPS_A_PIECE) | 0;
  stride.dropsAt = clock.now + stride.pieceMs;
  return { playOn: playOn, rest: rest };
}

// The pace of the levels that do not plan. It is a part, let go between rounds, when the player's screens need the RAM.
import { clock, piece, TICKS_PER_MS } from "../../game/state.ts";
import { resetBot } from "../../bot/bot.ts";
import { BLURS, FIRST_LEVEL_TO_BUILD_FOURS, FIRST_LEVEL_TO_HOLD, STEP_MS } from "../../bot/levels.table.ts";
import { search } from "../../bot/search.ts";
import { ownPicture } from "../../versus/picture.ts";
import { PictureWord } from "../../versus/rival.ts";
import { match } from "../../versus/state.ts";
import { inForce } from "../../versus/battle/active.ts";
import { device } from "../../ports/device.ts";
import { gameOrigin } from "./phases.ts";
import { keepPace, Next, takeStep } from "./step.ts";
import { GAP_MS, turnNumber } from "./turns.ts";

export interface Mind {
  playOn: () => void;
  /** Clears its timer, which would keep it in RAM. */
  rest: () => void;
}

/** A display that is mirrored, upside down or hidden spoils the computer's judgement by this much. */
const DAZZLED_BLUR = 500;

/** To keep a given pace, a piece's time has room for this many steps. */
const STEPS_A_PIECE = 22;

const pace = {
  level: 1,
  longestStepMs: 0,
  /** `onStep`, bound to the turn in force. */
  again: undefined as unknown as () => void,
  timer: 0,
  stepMs: 0,
  onWellChange: undefined as unknown as () => void,
  onPiece: undefined as unknown as (piece: number) => void,
};

const deviceNow = device.now;
const setTimer = device.setTimer;

function breakStride(next: Next): void {
  "hot";
  pace.timer = next === Next.Wait ? setTimer(pace.again, gameOrigin + clock.due - deviceNow()) : 0;
  if (next === Next.Picture) pace.onWellChange();
}

function onStep(turn: number): void {
  "hot";
  const next = takeStep(turn, deviceNow());
  if (next > Next.Piece) return breakStride(next);
  pace.timer = setTimer(pace.again, pace.stepMs);
  if (next) pace.onPiece(ownPicture[PictureWord.Piece]);
}

function rest(): void {
  if (pace.timer) device.clearTimer(pace.timer);
  pace.timer = 0;
}

/** Plays on until there is news for the player, which comes at the latest with the next lock. */
function playOn(): void {
  rest();
  search.blur = BLURS[pace.level - 1] + (inForce.looks ? DAZZLED_BLUR : 0);
  // It hurries when pieces fall too fast for its own pace.
  pace.stepMs = Math.max(GAP_MS, Math.min(pace.longestStepMs, piece.gravityTicks / TICKS_PER_MS / 2));
  pace.timer = setTimer((pace.again = onStep.bind(undefined, turnNumber)), pace.stepMs);
}

export default function sitDown(
  level: number,
  pieceMs: number,
  onWellChange: () => void,
  onPiece: (piece: number) => void,
): Mind {
  pace.level = level;
  pace.longestStepMs = pieceMs ? (pieceMs / STEPS_A_PIECE) | 0 : STEP_MS[level - 1];
  keepPace(pieceMs);
  pace.onWellChange = onWellChange;
  pace.onPiece = onPiece;
  resetBot(
    match.terms.seed + match.round,
    pace.level >= FIRST_LEVEL_TO_HOLD,
    pace.level >= FIRST_LEVEL_TO_BUILD_FOURS,
  );
  return { playOn: playOn, rest: rest };
}

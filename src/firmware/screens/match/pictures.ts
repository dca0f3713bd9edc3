// The pictures that the two sides show each other.
import { inForce } from "../../versus/battle/active.ts";
import { outdatePicture, ownPicture, refreshPicture, writePicture } from "../../versus/picture.ts";
import { PictureWord } from "../../versus/rival.ts";
import { match, Phase } from "../../versus/state.ts";
import { drawRival, drawRivalWell, rivalPicture } from "../../view/match/rivalWell.ts";
import { showToRival } from "./connection.ts";
import { addJobs, followWith, Job, jobs } from "./jobs.ts";
import { countPiece } from "./sidebar.ts";
import { isRunning } from "./stage.ts";

/** A rival that says when it will read the picture needs it written only then. */
let rivalGlances = false;

/** A piece has locked or appeared, rows have moved, or play has stopped. */
export function showOwnPicture(): void {
  "inline";
  if (rivalGlances) outdatePicture();
  else writePicture();
  if (ownPicture[PictureWord.Active]) countPiece();
  showToRival(ownPicture);
}

/** A press only moves the piece, and the picture hears of that here. So a press costs no more than it does alone. */
export function onGlance(): void {
  "hot";
  rivalGlances = true;
  if (refreshPicture()) showToRival(ownPicture);
}

function hasOtherPowerups(picture: Int32Array): boolean {
  "inline";
  return (
    picture[PictureWord.Active] !== rivalPicture[PictureWord.Active] ||
    picture[PictureWord.Active + 1] !== rivalPicture[PictureWord.Active + 1]
  );
}

export function drawPictureLater(picture: Int32Array): void {
  // The verdict states the rival's lines, and the last picture may come after it.
  if (match.phase === Phase.Ended && picture[PictureWord.Lines] > rivalPicture[PictureWord.Lines])
    followWith(Job.Phase);
  addJobs(Job.Rival | (hasOtherPowerups(picture) ? Job.RivalsActive : 0) | (inForce.spies ? Job.Spy : 0));
  rivalPicture.set(picture);
}

export function onPicture(picture: Int32Array): void {
  "hot";
  if (jobs || !isRunning || inForce.spies) return drawPictureLater(picture);
  if (hasOtherPowerups(picture)) addJobs(Job.RivalsActive);
  rivalPicture.set(picture);
  drawRival();
}

export function onPiece(piece: number): void {
  "hot";
  rivalPicture[PictureWord.Piece] = piece;
  if (jobs || !isRunning) addJobs(Job.Rival);
  else drawRivalWell();
}

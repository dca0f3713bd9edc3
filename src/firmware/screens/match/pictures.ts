// The pictures that the two sides show each other.
import { inForce } from "../../versus/battle/active.ts";
import { ownPicture, refreshPicture, writePicture } from "../../versus/picture.ts";
import { PictureWord } from "../../versus/rival.ts";
import { match, Phase } from "../../versus/state.ts";
import { drawRival, drawRivalWell, rivalPicture } from "../../view/match/rivalWell.ts";
import { showToRival } from "./connection.ts";
import { addJobs, followWith, Job, jobs } from "./jobs.ts";
import { countPiece } from "./sidebar.ts";
import { isRunning } from "./stage.ts";

/** A piece has locked or appeared, rows have moved, or play has stopped. */
export function showOwnPicture(): void {
  "inline";
  writePicture();
  if (ownPicture[PictureWord.Active]) countPiece();
  showToRival(ownPicture);
}

/** A press only moves the piece, and the picture hears of that here. So a press costs no more than it does alone. */
export function onGlance(): void {
  "hot";
  if (refreshPicture()) showToRival(ownPicture);
}

export function drawPictureLater(picture: Int32Array): void {
  // The verdict states the rival's lines, and the last picture may come after it.
  if (match.phase === Phase.Ended && picture[PictureWord.Lines] > rivalPicture[PictureWord.Lines])
    followWith(Job.Phase);
  rivalPicture.set(picture);
  addJobs(Job.Rival | Job.RivalsActive | (inForce.spies ? Job.Spy : 0));
}

export function onPicture(picture: Int32Array): void {
  "hot";
  if (jobs || !isRunning || inForce.spies) return drawPictureLater(picture);
  if (
    picture[PictureWord.Active] !== rivalPicture[PictureWord.Active] ||
    picture[PictureWord.Active + 1] !== rivalPicture[PictureWord.Active + 1]
  )
    addJobs(Job.RivalsActive);
  rivalPicture.set(picture);
  drawRival();
}

export function onPiece(piece: number): void {
  "hot";
  rivalPicture[PictureWord.Piece] = piece;
  if (jobs || !isRunning) addJobs(Job.Rival);
  else drawRivalWell();
}

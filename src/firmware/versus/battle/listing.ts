// The newest four active powerups, packed as a picture has them. Any others are in force all the same.
import { game } from "../../game/state.ts";
import { PictureWord } from "../rival.ts";

const LISTED = 4;

/** The picture's two active words when `pieces` had locked, and what each further lock takes off them. */
const listed = { pieces: 0, first: 0, second: 0, firstStep: 0, secondStep: 0 };

/** Goes up whenever the list has changed, other than by counting a piece. */
export let listingChanges = 0;

export function startListing(): void {
  listed.pieces = game.pieces;
  listed.first = listed.second = listed.firstStep = listed.secondStep = 0;
  listingChanges++;
}

/** Lists the active powerup that is number `at` of `count`, the oldest first. One with no pieces left waits for the store. */
export function addToListing(place: number, piecesLeft: number, at: number, count: number): void {
  if (count > LISTED) at += LISTED - count;
  const step = piecesLeft ? 256 << ((at & 1) * 16) : 0;
  const entry = (place + 1 + piecesLeft * 256) << ((at & 1) * 16);
  if (at > 1) {
    listed.second |= entry;
    listed.secondStep |= step;
  } else if (at >= 0) {
    listed.first |= entry;
    listed.firstStep |= step;
  }
}

export function writeActive(picture: Int32Array): void {
  picture[PictureWord.Active] = listed.first - (game.pieces - listed.pieces) * listed.firstStep;
  picture[PictureWord.Active + 1] = listed.second - (game.pieces - listed.pieces) * listed.secondStep;
}

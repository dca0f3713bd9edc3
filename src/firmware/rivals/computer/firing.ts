// When the computer fires its powerups. It goes by their fields, so a user's own need no code here.
import { FIRST_LEVEL_TO_PLAN } from "../../bot/levels.table.ts";
import { FLOOR_ROW, WALL } from "../../game/geometry.ts";
import { clock, game, NEVER, well } from "../../game/state.ts";
import { inForce } from "../../versus/battle/active.ts";
import { fire } from "../../versus/battle/exchange.ts";
import { toolbar } from "../../versus/battle/toolbar.ts";
import { Trait } from "../../versus/battle/traits.ts";
import { garbage } from "../../versus/garbage.ts";
import { Moment } from "../../versus/moments.ts";
import { POWERUP_MOMENTS } from "../../versus/powerups.table.ts";
import { PictureWord, VERSUS_WIDTH } from "../../versus/rival.ts";
import { match, TOOLBAR_SLOTS } from "../../versus/state.ts";

const PIECES_BEFORE_POWERUPS = 2;
/** For the levels that do not plan. The others look for a moment at each piece. */
const PIECES_BETWEEN_POWERUPS = 6;

/** A stack is high from here up, with the garbage that is waiting. */
const HIGH_ROWS = 12;
const BEHIND_ROWS = 4;
const BEHIND_COLUMNS = 8;
const THREAT_ROWS = 2;
/** A round's start and its end each last this long. */
const EDGE_MS = 8000;
/** After so long without a shot, it stops waiting for a better moment to attack, and later for one to save itself. */
const PATIENCE_MS = 15000;
const LONG_PATIENCE_MS = 60000;

const IMPATIENT_MOMENTS = (1 << Moment.RivalHigh) | (1 << Moment.RoundStart);

export let firesAtPiece = 0;

const firing = {
  /** The player's side, as it was last shown. */
  picture: undefined as Int32Array | undefined,
  /** The game's times at the round's start, and when the wait for a moment began. */
  roundStart: 0,
  waitsSince: 0,
};

export function watchPlayer(picture: Int32Array): void {
  firing.picture = picture;
}

/** Call it as a phase begins. */
export function resetFiring(): void {
  // With an empty toolbar it was not waiting for anything.
  if (firesAtPiece === NEVER || !game.pieces) firing.waitsSince = clock.now;
  firesAtPiece = game.pieces + PIECES_BEFORE_POWERUPS;
  firing.roundStart = clock.now;
}

/** Garbage may rise before the next piece, so a level that plans looks for a moment at once. */
export function noteGarbage(level: number): void {
  if (level >= FIRST_LEVEL_TO_PLAN && firesAtPiece < NEVER) firesAtPiece = 0;
}

/** One tower does not put a side behind, so most of its columns must be higher too. */
function isBehind(picture: Int32Array, height: number): boolean {
  if (well.fullRows || height < picture[PictureWord.Height] + BEHIND_ROWS) return false;
  let higher = 0;
  for (let x = 0; x < VERSUS_WIDTH; x++)
    if ((well.columns[WALL + x] & -well.columns[WALL + x]) < (picture[x] & -picture[x])) higher++;
  return higher >= BEHIND_COLUMNS;
}

/** A bit for each `Moment` that has come, or that is no longer worth waiting for. */
function momentsNow(level: number): number {
  const picture = firing.picture;
  const height = FLOOR_ROW + 1 - well.peakRow;
  const waited = level < FIRST_LEVEL_TO_PLAN ? NEVER : clock.now - firing.waitsSince;
  let moments = 1 << Moment.Always;
  if (picture && isBehind(picture, height)) moments |= 1 << Moment.Behind;
  // However long it has waited, what helps the side that is behind must not help the player.
  if (waited >= LONG_PATIENCE_MS) return moments | ~(1 << Moment.Behind);
  if (picture && picture[PictureWord.Height] + picture[PictureWord.WaitingRows] >= HIGH_ROWS)
    moments |= 1 << Moment.RivalHigh;
  if (height + garbage.waitingRows >= HIGH_ROWS) moments |= 1 << Moment.SelfHigh;
  if (garbage.waitingRows >= THREAT_ROWS) moments |= 1 << Moment.Threatened;
  if (inForce.traits & Trait.Attack) moments |= 1 << Moment.Afflicted;
  if (clock.now - firing.roundStart < EDGE_MS) moments |= 1 << Moment.RoundStart;
  // The store can fill only the slots that are free.
  if (match.roundEndsAt - clock.now < EDGE_MS) moments |= (1 << Moment.RoundEnd) | IMPATIENT_MOMENTS;
  return waited < PATIENCE_MS ? moments : moments | IMPATIENT_MOMENTS;
}

/** Fires the first powerup whose moment has come. An empty toolbar stays so until the next round. */
export function firePowerup(level: number): void {
  firesAtPiece = NEVER;
  let slot = 0;
  while (slot < TOOLBAR_SLOTS && toolbar[slot] < 0) slot++;
  if (slot === TOOLBAR_SLOTS) return;
  firesAtPiece = game.pieces + (level < FIRST_LEVEL_TO_PLAN ? PIECES_BETWEEN_POWERUPS : 1);
  const moments = momentsNow(level);
  while (slot < TOOLBAR_SLOTS && !(toolbar[slot] >= 0 && (moments >> POWERUP_MOMENTS[toolbar[slot]]) & 1))
    slot++;
  if (slot < TOOLBAR_SLOTS && fire(slot)) firing.waitsSince = clock.now;
}

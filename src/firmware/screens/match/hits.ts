// Tells the player of each powerup that the rival has fired, in a notice that lasts a few seconds of play.
import { inForce } from "../../versus/battle/active.ts";
import { Trait } from "../../versus/battle/traits.ts";
import { POWERUP_COUNT } from "../../versus/powerups.table.ts";
import { Message } from "../../versus/rival.ts";
import { match } from "../../versus/state.ts";
import { noticeAbout } from "../../view/match/notice.ts";
import { addJobs, Job } from "./jobs.ts";

const BLOCKED = 64;
const MOST_SECONDS = 10;

/** A character for this second and each that follows: a powerup's place, plus `BLOCKED` if it was sent back. */
export let hits = "";

/** Call it before the message is received, while a shield that it will spend is still there. */
export function noteHit(message: Message, place: number): void {
  if (!match.terms.rounds || place >= POWERUP_COUNT || hits.length > MOST_SECONDS) return;
  const isBlocked = message === Message.Powerup && inForce.traits & Trait.Reflects;
  const hit = String.fromCharCode(isBlocked ? place + BLOCKED : place);
  // The first and the last of a volley show for a second longer than those between.
  hits = (hits ? hits.substr(0, hits.length - 1) : hit) + hit + hit;
  addJobs(Job.Notice);
}

export function ageHits(): void {
  hits = hits.substr(1);
  addJobs(Job.Notice);
}

export function forgetHits(): void {
  "inline";
  hits = "";
}

export function hitNotice(): string {
  const hit = hits.charCodeAt(0);
  return noticeAbout(hit & BLOCKED ? "BLOCKED" : "HIT BY", hit & (BLOCKED - 1));
}

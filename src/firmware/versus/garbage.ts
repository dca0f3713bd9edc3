import { exactNow } from "../game/exactTime.ts";
import { raiseGarbage } from "../game/garbage.ts";
import { nextRandom, seedRandom } from "../game/randomizer.ts";
import { game, lock, well } from "../game/state.ts";
import { ATTACK_ROWS, COMBO_ROWS, LONGEST_COMBO } from "./attack.table.ts";
import { Message } from "./rival.ts";
import { driver, MatchEvent } from "./state.ts";

const WAIT_MS = 500;
const PERFECT_CLEAR_ROWS = 10;

export const garbage = {
  /** Rows that have yet to rise. */
  waitingRows: 0,
  /** Rows that this side's clears have sent in the match, after cancelling. */
  sentRows: 0,
  /** The oldest first. Each has its own hole. */
  attacks: [] as { rows: number; due: number }[],
  /** The holes have a random stream of their own, so that garbage does not change the pieces. */
  random: 1,
};

export function resetGarbage(seed: number): void {
  garbage.attacks = [];
  garbage.random = seedRandom(~seed);
  garbage.waitingRows = garbage.sentRows = 0;
}

/** `now` is the game's time, which the core's own clock may be short of while it sleeps. */
export function queueGarbage(rows: number, now: number): void {
  garbage.attacks.push({ rows: rows, due: Math.max(now, exactNow()) + WAIT_MS });
  garbage.waitingRows += rows;
  driver.onEvent(MatchEvent.GarbageChanged);
}

/** The lock that has just cleared lines cancels waiting rows, and sends the rest. */
export function attack(): void {
  let rows =
    ATTACK_ROWS[lock.spin * 5 + lock.lines] +
    COMBO_ROWS[(game.streak < LONGEST_COMBO ? game.streak : LONGEST_COMBO) - 1] +
    (lock.backToBack ? 1 : 0) +
    (lock.perfect ? PERFECT_CLEAR_ROWS : 0);
  while (rows && garbage.waitingRows) {
    const cancelled = Math.min(rows, garbage.attacks[0].rows);
    rows -= cancelled;
    garbage.waitingRows -= cancelled;
    garbage.attacks[0].rows -= cancelled;
    if (!garbage.attacks[0].rows) garbage.attacks.shift();
    driver.log("garbage", { cancelled: cancelled });
    driver.onEvent(MatchEvent.GarbageChanged);
  }
  garbage.sentRows += rows;
  if (rows) driver.send(Message.Garbage, rows);
}

/** After a lock that cleared nothing, raises the rows that have waited long enough. */
export function raiseDueGarbage(): void {
  while (garbage.waitingRows && garbage.attacks[0].due <= exactNow() && !game.over) {
    const rows = garbage.attacks.shift()!.rows;
    garbage.waitingRows -= rows;
    garbage.random = nextRandom(garbage.random);
    raiseGarbage(rows, (garbage.random >>> 8) % well.width);
    driver.log("garbage", { rose: rows });
    driver.onEvent(MatchEvent.GarbageChanged);
  }
}

// The powerups in force on one side, and their hooks into its game.
import type { Kind } from "../../game/cells.ts";
import { exactTime } from "../../game/exactTime.ts";
import { updateFallSpeed } from "../../game/handling.ts";
import { chain, doNothing, hooks } from "../../game/hooks.ts";
import { dealFromBag } from "../../game/randomizer.ts";
import { DOUBLED_CURVE } from "../../game/scoring.table.ts";
import { clock, controls, game, lock, NEVER, piece, rules, TICKS_PER_MS } from "../../game/state.ts";
import { setBattleAlarm, setBattleOnEarn, setBattleOnLock } from "../match.ts";
import type { Powerup } from "../powerup.ts";
import { driver, MatchEvent, MOST_COINS } from "../state.ts";
import { board, isPiece } from "./board.ts";
import { type Filter, setFilters } from "./filters.ts";
import { addToListing, startListing } from "./listing.ts";

const MOST_PIECES = 255;
const SHORTEST_FALL_TICKS = 50 * TICKS_PER_MS;

interface Active {
  place: number;
  /**
   * The count of locked pieces at which it ends, or NEVER for one that waits for the store. It is 0 once it has been
   * ended early, which another's hook may do in the middle of a loop over the list.
   */
  endsAt: number;
  powerup: Powerup;
}

export const inForce = {
  /** The oldest first. */
  list: [] as Active[],
  /** `Look` bits. */
  looks: 0,
  /** This side may see the rival's coins and toolbar. */
  spies: false,
};

const own = {
  filters: [] as Filter[],
  falls: false,
  hearsLocks: false,
  /** The earliest `endsAt`. */
  nextEnd: NEVER,
  /** The hooks as they are with no powerup in force. */
  deal: undefined as unknown as () => Kind,
  onSpawn: doNothing,
};

function note(active: Active, at: number): void {
  const powerup = active.powerup;
  inForce.looks |= powerup.look || 0;
  if (powerup.spies) inForce.spies = true;
  if (powerup.earn) setBattleOnEarn(earn);
  if (powerup.filter) own.filters.push(powerup.filter);
  if (powerup.fall) own.falls = true;
  if (powerup.lock) own.hearsLocks = true;
  if (powerup.deal) hooks.deal = deal;
  if (powerup.doublesGravity) rules.gravityCurve = DOUBLED_CURVE;
  if (active.endsAt < own.nextEnd) own.nextEnd = active.endsAt;
  addToListing(
    active.place,
    active.endsAt < NEVER ? active.endsAt - game.pieces : 0,
    at,
    inForce.list.length,
  );
}

/** Works out all that follows from the active list and the locks, so that a piece pays only for what is in force. */
function refresh(): void {
  const fell = own.falls;
  const curve = rules.gravityCurve;
  own.filters = [];
  own.falls = own.hearsLocks = inForce.spies = false;
  setBattleOnEarn(undefined);
  own.nextEnd = NEVER;
  // By name where that is possible, so that the hook stays in machine code.
  if (own.deal === dealFromBag) hooks.deal = dealFromBag;
  else hooks.deal = own.deal;
  inForce.looks = rules.gravityCurve = 0;
  startListing();
  inForce.list.forEach(note);
  setFilters(own.filters);
  setBattleOnLock(inForce.list.length ? onLock : undefined);
  if (rules.gravityCurve !== curve) updateFallSpeed();
  if (own.falls !== fell) {
    if (own.falls) hooks.onSpawn = chain(own.onSpawn, awaitFall);
    else if (own.onSpawn === doNothing) hooks.onSpawn = doNothing;
    else hooks.onSpawn = own.onSpawn;
    awaitFall();
  }
  driver.onEvent(MatchEvent.PowerupsChanged);
}

/** The core's alarm rings just before a gravity step of the same instant, so the core needs no hook for it. */
function awaitFall(): void {
  const next = piece.drop && piece.dueTick > clock.tick ? piece.dueTick : clock.tick + piece.gravityTicks;
  const soonest = piece.gravityTicks < SHORTEST_FALL_TICKS ? clock.tick + SHORTEST_FALL_TICKS : 0;
  setBattleAlarm(own.falls ? exactTime(Math.max(next, soonest)) : NEVER);
}

export function onFallAlarm(): void {
  const steps = clock.tick >= piece.dueTick || piece.gravityTicks < SHORTEST_FALL_TICKS;
  if (steps && piece.drop && !controls.softDropping) {
    inForce.list.forEach(function (active: Active): void {
      if (active.powerup.fall && active.endsAt) active.powerup.fall(board);
    });
  }
  awaitFall();
}

function dropSpent(): void {
  const spent: Active[] = [];
  inForce.list = inForce.list.filter(function (active: Active): boolean {
    if (active.endsAt > game.pieces) return true;
    spent.push(active);
    return false;
  });
  // Only now, since such a hook may end others.
  for (const active of spent) if (active.powerup.end) active.powerup.end(board);
  refresh();
}

/** Ends at once the powerups in force that `ends` picks. */
export function endEarly(ends: (powerup: Powerup) => boolean): void {
  "inline";
  for (const active of inForce.list) if (ends(active.powerup)) active.endsAt = 0;
  dropSpent();
}

function earn(coins: number): number {
  for (const active of inForce.list) {
    const kept = active.powerup.earn && active.endsAt ? active.powerup.earn(board, coins) : coins;
    if (kept >= 0) coins = Math.min(kept, MOST_COINS) | 0;
  }
  return coins;
}

function tellOfLock(active: Active): void {
  if (active.powerup.lock && active.endsAt) active.powerup.lock(board, lock.lines);
}

function onLock(): void {
  if (own.hearsLocks) inForce.list.forEach(tellOfLock);
  if (game.pieces >= own.nextEnd) dropSpent();
}

function deal(): Kind {
  let kind = own.deal();
  for (let at = 0; at < inForce.list.length; at++) {
    const active = inForce.list[at];
    // A hook is shown an odd piece as `board.next` shows it, and keeps the piece by giving that back.
    const shown: Kind = kind & 7;
    const dealt = active.powerup.deal
      ? active.powerup.deal(board, shown, active.endsAt - game.pieces)
      : shown;
    if (dealt !== shown && isPiece(dealt)) kind = dealt | 0;
  }
  return kind;
}

/** Puts a powerup in force on this side, and returns its answer. One that is in force already lasts that much longer. */
export function activate(
  place: number,
  powerup: Powerup,
  value: number,
  isReflected: boolean,
): number | void {
  if (powerup.pieces || powerup.charge) {
    let at = 0;
    while (at < inForce.list.length && inForce.list[at].place !== place) at++;
    const active = inForce.list.splice(at, 1)[0] || { place: place, endsAt: game.pieces, powerup: powerup };
    active.endsAt = powerup.pieces
      ? Math.min(active.endsAt + powerup.pieces, game.pieces + MOST_PIECES)
      : NEVER;
    inForce.list.push(active);
  }
  const answer = powerup.start ? powerup.start(board, value, isReflected) : undefined;
  refresh();
  return answer;
}

/** Takes the cost of one reflection off a shield. Returns false if none is in force. */
export function spendShield(): boolean {
  const shield = inForce.list.find(function (active: Active): boolean {
    return !!active.powerup.reflects;
  });
  if (!shield) return false;
  shield.endsAt -= shield.powerup.pieces;
  dropSpent();
  return true;
}

/** For a new game, whose hooks no powerup has touched. */
export function resetActive(): void {
  inForce.list = [];
  own.falls = false;
  own.deal = hooks.deal;
  own.onSpawn = hooks.onSpawn;
  refresh();
}

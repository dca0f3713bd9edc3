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
import { POWERUP_COUNT } from "../powerups.table.ts";
import { driver, MatchEvent, MOST_COINS } from "../state.ts";
import { board, isPiece } from "./board.ts";
import { type Filter, setFilters } from "./filters.ts";
import { addToListing, startListing } from "./listing.ts";
import type { LoadedPowerup } from "./trade.ts";
import { Trait, traitsOf } from "./traits.ts";

const MOST_PIECES = 255;
const SHORTEST_FALL_TICKS = 50 * TICKS_PER_MS;

export const inForce = {
  /** The powerups' places, the oldest first. */
  list: [] as number[],
  /** The `Trait` bits of them all. */
  traits: 0,
  /** `Look` bits. */
  looks: 0,
  /** This side may see the rival's coins and toolbar. */
  spies: false,
};

/** By place: the `Trait` bits, and the count of locked pieces at which it ends, or NEVER if it waits for the store. */
const traits = new Uint16Array(POWERUP_COUNT);
const endsAt = new Int32Array(POWERUP_COUNT);

const own = {
  /** By place, the powerups that stay in RAM. */
  kept: {} as Record<number, Powerup>,
  /** The earliest `endsAt`. */
  nextEnd: NEVER,
  /** What a hook ends is dropped once it has returned, so that it and the `end` hooks are not in RAM together. */
  dropsLater: false,
  /** The hooks as they are with no powerup in force. */
  deal: undefined as unknown as () => Kind,
  onSpawn: doNothing,
};

/** Gives a fresh copy of a powerup. */
export let powerupAt: (place: number) => LoadedPowerup;

/** The copy whose hooks are in force. */
export function activeAt(place: number): Powerup {
  "inline";
  return own.kept[place] || powerupAt(place);
}

/** The same, for a hook that is called again and again. The copy stays in RAM until the powerup ends. */
export function keptAt(place: number): Powerup {
  "inline";
  return (own.kept[place] = activeAt(place));
}

/** Whether the powerup at this place is in force, and has that trait. */
export function has(place: number, trait: Trait): number {
  "inline";
  return traits[place] & trait;
}

/** Works out all that follows from the active list and the locks, so that a piece pays only for what is in force. */
function refresh(): void {
  const before = inForce.traits;
  const filters: Filter[] = [];
  inForce.traits = 0;
  own.nextEnd = NEVER;
  startListing();
  inForce.list.forEach(function (place: number, at: number): void {
    inForce.traits |= traits[place];
    if (has(place, Trait.Filter)) filters.push(own.kept[place].filter!);
    if (endsAt[place] < own.nextEnd) own.nextEnd = endsAt[place];
    addToListing(place, endsAt[place] < NEVER ? endsAt[place] - game.pieces : 0, at, inForce.list.length);
  });
  inForce.looks = inForce.traits & Trait.Looks;
  inForce.spies = !!(inForce.traits & Trait.Spies);
  rules.gravityCurve = inForce.traits & Trait.DoublesGravity ? DOUBLED_CURVE : 0;
  if (inForce.traits & Trait.Deal) hooks.deal = deal;
  // By name where that is possible, so that the hook stays in machine code.
  else if (own.deal === dealFromBag) hooks.deal = dealFromBag;
  else hooks.deal = own.deal;
  setFilters(filters);
  setBattleOnEarn(inForce.traits & Trait.Earn ? earn : undefined);
  setBattleOnLock(inForce.list.length ? onLock : undefined);
  if ((inForce.traits ^ before) & Trait.DoublesGravity) updateFallSpeed();
  if ((inForce.traits ^ before) & Trait.Fall) {
    if (inForce.traits & Trait.Fall) hooks.onSpawn = chain(own.onSpawn, awaitFall);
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
  setBattleAlarm(inForce.traits & Trait.Fall ? exactTime(Math.max(next, soonest)) : NEVER);
}

export function onFallAlarm(): void {
  const steps = clock.tick >= piece.dueTick || piece.gravityTicks < SHORTEST_FALL_TICKS;
  if (steps && piece.drop && !controls.softDropping) {
    inForce.list.forEach(function (place: number): void {
      if (has(place, Trait.Fall)) own.kept[place].fall!(board);
    });
  }
  awaitFall();
}

function dropSpent(): void {
  const spent: number[] = [];
  inForce.list = inForce.list.filter(function (place: number): boolean {
    if (endsAt[place] > game.pieces) return true;
    spent.push(place);
    return false;
  });
  // Only now, since such a hook may end others.
  for (const place of spent) {
    if (has(place, Trait.End)) activeAt(place).end!(board);
    traits[place] = 0;
    delete own.kept[place];
  }
  refresh();
}

/** Ends the powerups in force that have this trait. */
export function endEarly(trait: Trait): void {
  "inline";
  for (const place of inForce.list) if (has(place, trait)) own.nextEnd = endsAt[place] = 0;
  if (!own.dropsLater) dropSpent();
}

function earn(coins: number): number {
  for (const place of inForce.list) {
    const kept = has(place, Trait.Earn) ? activeAt(place).earn!(board, coins) : coins;
    if (kept >= 0) coins = Math.min(kept, MOST_COINS) | 0;
  }
  return coins;
}

function onLock(): void {
  if (inForce.traits & Trait.Lock) {
    own.dropsLater = true;
    // An earlier hook may have ended a later one.
    for (const place of inForce.list)
      if (has(place, Trait.Lock) && endsAt[place]) activeAt(place).lock!(board, lock.lines);
    own.dropsLater = false;
  }
  if (game.pieces >= own.nextEnd) dropSpent();
}

function deal(): Kind {
  let kind = own.deal();
  for (const place of inForce.list) {
    if (!has(place, Trait.Deal)) continue;
    // A hook is shown an odd piece as `board.next` shows it, and keeps the piece by giving that back.
    const shown: Kind = kind & 7;
    const dealt = activeAt(place).deal!(board, shown, endsAt[place] - game.pieces);
    if (dealt !== shown && isPiece(dealt)) kind = dealt | 0;
  }
  return kind;
}

/** Each field that goes frees two blocks or more. */
function keepLastingHooks(powerup: Partial<LoadedPowerup>): void {
  "inline";
  delete powerup.isStateless;
  delete powerup.pieces;
  delete powerup.target;
  delete powerup.start;
}

/** Puts a powerup in force on this side, and returns its answer. One that is in force already lasts that much longer. */
export function activate(
  place: number,
  powerup: LoadedPowerup,
  value: number,
  isReflected: boolean,
): number | void {
  if (powerup.pieces || powerup.charge) {
    const at = inForce.list.indexOf(place);
    if (at < 0) {
      traits[place] = traitsOf(powerup);
      endsAt[place] = game.pieces;
      // A copy that remembers nothing is no better than the next one from Storage.
      if (!powerup.isStateless || has(place, Trait.Busy)) own.kept[place] = powerup;
    } else {
      inForce.list.splice(at, 1);
    }
    endsAt[place] = powerup.pieces
      ? Math.min(endsAt[place] + powerup.pieces, game.pieces + MOST_PIECES)
      : NEVER;
    inForce.list.push(place);
  }
  own.dropsLater = true;
  const answer = powerup.start ? powerup.start(board, value, isReflected) : undefined;
  own.dropsLater = false;
  if (powerup.isStateless) keepLastingHooks(powerup);
  if (game.pieces < own.nextEnd) refresh();
  else dropSpent();
  return answer;
}

/** Takes the cost of one reflection off the oldest shield. One must be in force. */
export function spendShield(): void {
  const shield = inForce.list.find(function (place: number): number {
    return has(place, Trait.Reflects);
  })!;
  endsAt[shield] -= powerupAt(shield).pieces;
  dropSpent();
}

/** For a new game, whose hooks no powerup has touched. */
export function resetActive(load: (place: number) => LoadedPowerup): void {
  powerupAt = load;
  inForce.list = [];
  inForce.traits = 0;
  traits.fill(0);
  own.kept = {};
  own.dropsLater = false;
  own.deal = hooks.deal;
  own.onSpawn = hooks.onSpawn;
  refresh();
}

// What the benchmark's Battle buys. Its load must stay the same when the list of powerups or their prices change.
import { listPowerups, powerupTable } from "../../compiler/powerups.ts";
import { drawStock } from "../../firmware/versus/battle/stock.ts";
import { TOOLBAR_SLOTS } from "../../firmware/versus/state.ts";

/** The attacks that the host is sent, the costliest for it first. */
const ATTACKS = ["Upside down", "Mirror", "Spin", "Invisible", "Reverse", "Heavy", "Garbage", "No I", "Swap"];
const HOSTS_OWN = ["Turn left", "Hold", "Shield", "I next"];
const SEEDS_TRIED = 300_000;
const SEEDS_KEPT = 10;

export interface Shopping {
  /** The best first. */
  seeds: number[];
  /** For the host and the guest: the places to buy from a visit's offers. */
  lists: ((offers: number[]) => number[])[];
}

/** Finds seeds whose two stores let the guest buy all the attacks, or the costliest that the tiers of price allow. */
export function planShopping(): Shopping {
  const { POWERUP_NAMES, POWERUP_SLOTS, STOCK, LAST_STOCK } = powerupTable(listPowerups());
  const [attacks, hostsOwn] = [ATTACKS, HOSTS_OWN].map((names) =>
    names.map((name) => POWERUP_NAMES.indexOf(name)),
  );
  // Each attack outweighs all the later ones together.
  const weights = POWERUP_NAMES.map((_, place) =>
    attacks.includes(place) ? 1 << (ATTACKS.length - 1 - attacks.indexOf(place)) : 0,
  );
  const weigh = (stock: string, seed: number, round: number): number => {
    let [bits, count] = [0, 0];
    drawStock(stock, seed, round, (place) => {
      if (weights[place] && count++ < TOOLBAR_SLOTS) bits |= weights[place];
    });
    return bits;
  };
  const seeds = Array.from({ length: SEEDS_TRIED }, (_, seed) => ({
    seed,
    bits: weigh(STOCK, seed, 1) | weigh(LAST_STOCK, seed, 2),
  }))
    .toSorted((a, b) => b.bits - a.bits)
    .slice(0, SEEDS_KEPT)
    .map(({ seed }) => seed);

  /** Attacks fill the toolbar, more than once each if need be. */
  const fillUp = (own: number[], offers: number[]): number[] => {
    const wanted = own.filter((place) => offers.includes(place));
    const onOffer = offers.filter((place) => weights[place]);
    const free = TOOLBAR_SLOTS - wanted.filter((place) => POWERUP_SLOTS[place]).length;
    return [...wanted, ...Array.from({ length: free }, (_, at) => onOffer[at % onOffer.length])];
  };
  return { seeds, lists: [(offers) => fillUp(hostsOwn, offers), (offers) => fillUp([], offers)] };
}

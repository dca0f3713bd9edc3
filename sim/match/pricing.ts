// Measures what each powerup is worth, and how it does in the store at its price. docs/powerups.md has the method.
import { sum } from "../../src/common/numbers.ts";
import { nextRandom, seedRandom } from "../../src/firmware/game/randomizer.ts";
import { TOOLBAR_SLOTS } from "../../src/firmware/versus/state.ts";
import type { Arena, Bout, BoutReport, Contender, Visit } from "./arena.ts";
import { type Estimate, fitEffects, type Trial } from "./fit.ts";

/** The menu's Battle, given up two minutes into its last round. */
const TERMS = { rounds: 3, roundSeconds: 60, longestSeconds: 240 };
const LEVELS = [2, 3, 4, 5, 6, 7];
const PACES = [0.7, 1];
const FEWEST_GIFTS = 2;
const LOWEST_PRICE = 2;
/** What a coin at the next store is worth now. The Battle may end first, and a toolbar has only five slots. */
const LATER_COIN = 1 / 3;

export interface PricingRequest {
  seed: number;
  /** Battles with gifts. As many follow with the store, on the next seeds. */
  games: number;
}

/** An estimate is null if no Battle had the powerup on one side only. */
export interface PowerupFigures {
  name: string;
  price: number;
  /** The points of win rate that one of it adds. */
  gain: Estimate | null;
  /** How far it moves the two purses apart by the next store. */
  coins: Estimate | null;
  fairPrice: number | null;
  /** The percentage won by a side that bought it when the other spent its coins on something else. */
  buyerWins: Estimate | null;
}

export interface PricingReport extends PricingRequest {
  /** The points of win rate that a coin buys, over the whole list. */
  gainPerCoin: number;
  /** The means for the Battles with the store. */
  coinsPerVisit: number;
  purchasesPerVisit: number;
  /** The share of those Battles that was given up. */
  undecided: number;
  powerups: PowerupFigures[];
}

/** A whole number below the limit. */
type Roll = (limit: number) => number;

function diceOf(seed: number): Roll {
  // The pieces follow from the seed itself.
  let random = seedRandom(~seed);
  return (limit) => ((random = nextRandom(random)) >>> 8) % limit;
}

function shuffled(names: string[], roll: Roll): string[] {
  const left = [...names];
  return names.map(() => left.splice(roll(left.length), 1)[0]);
}

/** Both sides have the same level and pace, so only their powerups set them apart. */
function boutOf(seed: number, roll: Roll, habits: (seat: number) => Omit<Contender, "level">): Bout {
  const level = LEVELS[roll(LEVELS.length)];
  const sides = [0, 1].map((seat) => ({ level, ...habits(seat) }));
  return { ...TERMS, seed, sides, pps: PACES[roll(PACES.length)], locked: roll(2) === 1 };
}

/** The first side's points of win rate above 50. A draw counts half, and so does a Battle that was given up. */
function leadOf({ sides: [{ result }] }: BoutReport): number {
  return result === "won" ? 50 : result === "lost" ? -50 : 0;
}

/** What the first side had more of than the second. */
function trialOf(names: string[], [first, second]: string[][], outcome: number): Trial {
  const count = (had: string[], name: string): number => had.filter((each) => each === name).length;
  return { doses: names.map((name) => count(first, name) - count(second, name)), outcome };
}

/** Each side gets a few powerups at random in place of its shopping, so no price plays a part. */
function playWithGifts(arena: Arena, seeds: number[]): { wins: Trial[]; purses: Trial[] } {
  const { names, powerups } = arena;
  const gifts = powerups.filter(({ takesSlot }) => takesSlot).map(({ name }) => name);
  const unlocks = names.filter((name) => !gifts.includes(name));
  const lastGifts = gifts.filter((name) => !powerups[names.indexOf(name)].needsStore);
  const listPrice = (name: string): number => powerups[names.indexOf(name)].price;
  const [wins, purses]: Trial[][] = [[], []];
  for (const seed of seeds) {
    const roll = diceOf(seed);
    const had: string[][] = [[], []];
    const worth: number[] = [];
    const report = arena.play(
      boutOf(seed, roll, (seat) => ({
        losesChange: true,
        gets(round) {
          if (round === 1) return [];
          const count = FEWEST_GIFTS + roll(TOOLBAR_SLOTS - FEWEST_GIFTS + 1);
          const basket = shuffled(round < TERMS.rounds ? gifts : lastGifts, roll).slice(0, count);
          had[seat].push(...basket);
          return basket;
        },
        buys({ round, coins, offers, prices }) {
          if (round === 1) return unlocks.filter(() => roll(2));
          // Raised prices make a purse worth less.
          worth[seat] = (coins * sum(offers.map(listPrice))) / sum(prices);
          if (0 in worth && 1 in worth) purses.push(trialOf(names, had, worth[0] - worth[1]));
          return [];
        },
      })),
    );
    const all = report.sides.map(({ bought }, seat) => [...bought, ...had[seat]]);
    wins.push(trialOf(names, all, leadOf(report)));
  }
  return { wins, purses };
}

/** Each side goes through the offers in an order of its own, and buys one of each while it can. */
function playWithStore(arena: Arena, seeds: number[]) {
  const visits: Visit[] = [];
  const reports = seeds.map((seed) => {
    const roll = diceOf(seed);
    const buys = (visit: Visit): string[] => (visits.push(visit), shuffled(visit.offers, roll));
    return arena.play(boutOf(seed, roll, () => ({ buys })));
  });
  const baskets = reports.map(({ sides }) => sides.map(({ bought }) => bought));
  const trials = reports.map((report, at) => trialOf(arena.names, baskets[at], leadOf(report)));
  return {
    // Each is fitted alone, so that it answers for what its coins could have bought, and for what it buys later.
    leads: arena.names.map(
      (_, place) => fitEffects(trials.map(({ doses, outcome }) => ({ doses: [doses[place]], outcome })))[0],
    ),
    coinsPerVisit: sum(visits.map(({ coins }) => coins)) / visits.length,
    purchasesPerVisit: baskets.flat(2).length / visits.length,
    undecided: reports.filter(({ sides }) => !sides[0].result).length / reports.length,
  };
}

export function measurePrices(arena: Arena, { seed, games }: PricingRequest): PricingReport {
  const seedsFrom = (first: number): number[] => Array.from({ length: games }, (_, game) => first + game);
  const { wins, purses } = playWithGifts(arena, seedsFrom(seed));
  const [gains, coins] = [wins, purses].map(fitEffects);
  const { leads, ...store } = playWithStore(arena, seedsFrom(seed + games));

  const fighters = arena.powerups.flatMap(({ price, needsStore }, place) =>
    needsStore || !gains[place] ? [] : [{ price, gain: gains[place].mean }],
  );
  const gainPerCoin = sum(fighters.map(({ gain }) => gain)) / sum(fighters.map(({ price }) => price));
  const powerups = arena.powerups.map(({ name, price, needsStore }, place) => {
    const [gain, moved, lead] = [gains[place], coins[place] ?? null, leads[place]];
    const worth = needsStore ? moved && moved.mean * LATER_COIN : gain && gain.mean / gainPerCoin;
    return {
      name,
      price,
      gain,
      coins: moved,
      fairPrice: worth === null || !(gainPerCoin > 0) ? null : Math.max(LOWEST_PRICE, Math.round(worth)),
      buyerWins: lead && { ...lead, mean: 50 + lead.mean },
    };
  });
  return { seed, games, gainPerCoin, ...store, powerups };
}

export function formatPrices(report: PricingReport): string {
  const { seed, games, gainPerCoin, coinsPerVisit, purchasesPerVisit, undecided, powerups } = report;
  const row = (name: string, ...figures: (string | number)[]): string =>
    name.padEnd(12) + figures.map((figure) => String(figure).padStart(13)).join("");
  const shown = (estimate: Estimate | null): string =>
    estimate ? `${estimate.mean.toFixed(1)} ± ${estimate.error.toFixed(1)}` : "-";
  return [
    `${games} Battles with gifts from seed ${seed}, and ${games} with the store from seed ${seed + games}.`,
    row("", "gain", "coins", "fair price", "price", "buyer wins"),
    ...powerups
      .toSorted((a, b) => a.price - b.price)
      .map(({ name, gain, coins, fairPrice, price, buyerWins }) =>
        row(name, shown(gain), shown(coins), fairPrice ?? "-", price, shown(buyerWins)),
      ),
    `A coin buys ${gainPerCoin.toFixed(2)} points of win rate. A visit had ${coinsPerVisit.toFixed(0)} coins and bought ${purchasesPerVisit.toFixed(1)} things.`,
    `With the store, ${(100 * undecided).toFixed(0)}% of the Battles were undecided after ${TERMS.longestSeconds} s.`,
  ].join("\n");
}

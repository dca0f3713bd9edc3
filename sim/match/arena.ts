// Plays the firmware's computer against itself, on a clock that jumps from timer to timer.
import { UsageError } from "../../src/common/errors.ts";
import { type ListedPowerup, listPowerups, powerupPaths, userFolder } from "../../src/compiler/powerups.ts";
import { Spin } from "../../src/firmware/game/state.ts";
import { CodeForm } from "../../src/firmware/ports/codeForm.ts";
import type { Terms } from "../../src/firmware/versus/rival.ts";
import { Phase, VERDICTS } from "../../src/firmware/versus/state.ts";
import { type Computer, makeComputers } from "./computers.ts";

const DUEL: Terms = { rounds: 0, roundSeconds: 60, locked: false, seed: 1 };
const LONGEST_SECONDS = 3600;

export interface Visit {
  round: number;
  coins: number;
  offers: string[];
  /** What this side is asked for each offer. */
  prices: number[];
}

/** Powerups are given by name. */
export interface Contender {
  level: number;
  /** Put in its toolbar for nothing as a round begins, while there is room. */
  gets?: (round: number) => string[];
  /** What it tries to buy after a round, in order. Without this it shops as its level does. */
  buys?: (visit: Visit) => string[];
  /** The coins that `buys` leaves are taken away, as if it had spent them. */
  losesChange?: boolean;
}

export interface Bout extends Partial<Terms> {
  sides: Contender[];
  /** Pieces a second for both. Without this each plays at its level's own pace. */
  pps?: number;
  /** The play after which the match is given up. */
  longestSeconds?: number;
}

export interface SideReport {
  level: number;
  /** "won", "lost" or "draw", or null in a match that was given up. */
  result: string | null;
  pieces: number;
  lines: number;
  /** What was left of its clears' rows after cancelling. */
  rowsSent: number;
  /** Those that cleared a line, minis included. */
  tSpins: number;
  /** Of play, without the countdowns and the stores. */
  seconds: number;
  /** Left at the end. */
  coins: number;
  bought: string[];
  fired: { name: string; seconds: number }[];
}

export interface BoutReport {
  seed: number;
  round: number;
  sides: SideReport[];
}

export interface ArenaOptions {
  /** A folder of the user's own. BLOCKWELL_POWERUPS unless given. */
  powerups?: string;
  /** In place of those in the powerups' files. */
  prices?: Record<string, number>;
  /** As on the fallback, the levels that plan then place their pieces as the best other level does. */
  isFallback?: boolean;
}

interface Timer {
  at: number;
  callback: () => void;
}

export class Arena {
  /** Both by place. */
  powerups: ListedPowerup[] = [];
  names: string[] = [];
  #computers: Computer[] = [];
  #sides: Contender[] = [];
  #now = 0;
  /** The earliest last. */
  #timers: Timer[] = [];

  static async open({ powerups = userFolder(), prices = {}, isFallback }: ArenaOptions = {}): Promise<Arena> {
    const arena = new Arena();
    const list = listPowerups(powerupPaths(powerups));
    arena.powerups = list;
    arena.names = list.map(({ name }) => name);
    for (const [name, price] of Object.entries(prices)) list[arena.#placeOf(name)].price = price;
    const device = {
      codeForm: isFallback ? CodeForm.OtherChip : CodeForm.Machine,
      now: () => arena.#now,
      // The firmware only hands a timer's id back, so the timer itself can stand for it.
      setTimer: (callback: () => void, ms: number) => arena.#setTimer(callback, ms) as unknown as number,
      clearTimer: (id: unknown) => void (arena.#timers = arena.#timers.filter((timer) => timer !== id)),
    };
    arena.#computers = await makeComputers(
      list,
      [0, 1].map((seat) => ({ device, loadPart: (part) => arena.#loadPart(seat, part) })),
    );
    return arena;
  }

  #placeOf(name: string): number {
    const place = this.names.indexOf(name);
    if (place < 0)
      throw new UsageError(`No powerup is named "${name}". There are: ${this.names.join(", ")}.`);
    return place;
  }

  #setTimer(callback: () => void, ms: number): Timer {
    const timer = { at: this.#now + Math.ceil(ms), callback };
    this.#timers.splice(this.#timers.findLastIndex(({ at }) => at > timer.at) + 1, 0, timer);
    return timer;
  }

  #loadPart(seat: number, part: unknown): unknown {
    const { shop, match, offers, offerCount, priceOf, buy } = this.#computers[seat];
    const { buys, losesChange } = this.#sides[seat];
    if (part !== shop || !buys) return part;
    return () => {
      const places = [...offers.subarray(0, offerCount())];
      const offered = places.map((place) => this.names[place]);
      const visit = { round: match.round, coins: match.coins, offers: offered, prices: places.map(priceOf) };
      for (const name of buys(visit)) buy(this.#placeOf(name));
      if (losesChange) match.coins = 0;
    };
  }

  #giveGifts(round: number): void {
    this.#computers.forEach(({ toolbar }, seat) => {
      for (const place of (this.#sides[seat].gets?.(round) ?? []).map((name) => this.#placeOf(name)))
        if (toolbar.includes(-1)) toolbar[toolbar.indexOf(-1)] = place;
    });
  }

  /** Keeps a side's purchases and shots from now on. */
  #keepLog({ driver, clock }: Computer): Pick<SideReport, "bought" | "fired"> {
    const log: Pick<SideReport, "bought" | "fired"> = { bought: [], fired: [] };
    driver.log = (_, details) => {
      if ("bought" in details) log.bought.push(this.names[details.bought]);
      if ("fired" in details) log.fired.push({ name: this.names[details.fired], seconds: clock.now / 1000 });
    };
    return log;
  }

  /** A Duel, unless it is given `rounds`. The same bout always goes the same way. */
  play({ sides, pps, longestSeconds = LONGEST_SECONDS, ...given }: Bout): BoutReport {
    const terms = { ...DUEL, ...given };
    const computers = this.#computers;
    this.#sides = sides;
    this.#timers = [];
    const rivals = computers.map(({ computerRival }, seat) =>
      computerRival(sides[seat].level, { ...terms, seed: terms.seed | 0 }, pps && Math.round(1000 / pps)),
    );
    const logs = computers.map((computer) => this.#keepLog(computer));
    rivals.forEach((rival, seat) =>
      rival.listen({ onMessage: rivals[1 - seat].send, onPicture: rivals[1 - seat].show, onStatus() {} }),
    );

    const [{ match, clock }] = computers;
    let round = 0;
    while (this.#timers.length > 0 && clock.now < 1000 * longestSeconds) {
      if (match.phase === Phase.Play && match.round > round) this.#giveGifts((round = match.round));
      const timer = this.#timers.pop()!;
      this.#now = timer.at;
      timer.callback();
    }
    for (const rival of rivals) rival.close();
    return {
      seed: terms.seed,
      round,
      sides: computers.map((computer, seat) => ({
        level: sides[seat].level,
        ...figuresOf(computer),
        ...logs[seat],
      })),
    };
  }
}

function figuresOf({
  match,
  game,
  garbage,
  tally,
  clock,
}: Computer): Omit<SideReport, "level" | "bought" | "fired"> {
  const clears = (spin: Spin): number => tally.subarray(spin * 5 + 1, spin * 5 + 5).reduce((a, b) => a + b);
  return {
    result: VERDICTS.split(",")[match.verdict] || null,
    pieces: game.pieces,
    lines: game.lines,
    rowsSent: garbage.sentRows,
    tSpins: clears(Spin.Mini) + clears(Spin.Full),
    seconds: clock.now / 1000,
    coins: match.coins,
  };
}

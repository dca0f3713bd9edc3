// A player outside the firmware. It reads `blockwell.state()` and answers with button edges and waits.
import type { GameDescription } from "../../src/firmware/game/describe.ts";
import { nextRandom, seedRandom } from "../../src/firmware/game/randomizer.ts";
import type { Handheld } from "../handheld.ts";
import type { Step } from "../headless/inputs.ts";
import { placementOf, rankPlacements } from "./placement.ts";

export interface BoutState extends GameDescription {
  /** Absent in a solo game. */
  match?: { verdict: string | null; round: number; coins: number; bar: number[]; offers: number[] };
}

export interface Style {
  /** How long a button is down, and then up. */
  tapMs: number;
  /** The least time from one drop to the next. */
  pieceMs: number;
  /** The chance that a piece goes to a place picked at random. */
  blunderChance: (state: BoutState) => number;
  /** The places of the powerups to buy, from those on offer. Without it, the bot picks at random. */
  shoppingList?: (offers: number[]) => number[];
}

type Steps = Generator<Step, void>;

const GLANCE_MS = 100;
/** A piece that spins, or cannot reach its place, is dropped where it is after this many presses. */
const MOST_PRESSES = 12;
const FIRE_CHANCE = 0.3;
const STORE_TRIES = 8;

export class Bot {
  readonly #handheld: Handheld;
  readonly #style: Style;
  #random: number;
  /** Learned by watching the piece, as a player would. */
  #reversed = false;

  constructor(handheld: Handheld, seed: number, style: Style) {
    this.#handheld = handheld;
    this.#style = style;
    this.#random = seedRandom(seed);
  }

  /** Never ends. Each step must be carried out before the next is asked for. */
  *play(): Generator<Step, never> {
    for (;;) {
      const screen = this.#screen();
      if (screen === "store") yield* this.#shop();
      else if (screen === "play") yield* this.#placePiece();
      else yield { wait: GLANCE_MS };
    }
  }

  #screen(): unknown {
    return this.#handheld.evaluate("blockwell.screen");
  }

  /** Null once play has stopped, when a press would mean something else. */
  #look(): BoutState | null {
    return this.#handheld.evaluate(`blockwell.screen === "play" ? blockwell.state() : null`) as BoutState;
  }

  #roll(): number {
    this.#random = nextRandom(this.#random);
    return (this.#random >>> 8) / 2 ** 24;
  }

  *#tap(button: string): Steps {
    yield { button, down: true };
    yield { wait: this.#style.tapMs };
    yield { button, down: false };
    yield { wait: this.#style.tapMs };
  }

  *#placePiece(): Steps {
    const startedAt = this.#handheld.now;
    let state = this.#look();
    if (!state?.piece) return yield { wait: this.#style.tapMs };
    const { pieces, match } = state;
    const ranked = rankPlacements(state.well, state.piece.cells);
    const blunders = this.#roll() < this.#style.blunderChance(state);
    const target = ranked[blunders ? Math.floor(this.#roll() * ranked.length) : 0];

    for (let presses = 0; presses < MOST_PRESSES; presses++) {
      const { shape, left } = placementOf(state.piece.cells);
      const turns = shape.join() !== target.shape.join();
      const way = turns ? 0 : Math.sign(target.left - left);
      if (!turns && !way) break;
      yield* this.#tap(turns ? "cw" : way < 0 === this.#reversed ? "right" : "left");
      state = this.#look();
      if (!state?.piece || state.pieces !== pieces) return;
      if (way * (placementOf(state.piece.cells).left - left) < 0) this.#reversed = !this.#reversed;
    }
    yield* this.#tap("hard");
    if (match?.bar.some((place) => place >= 0) && this.#roll() < FIRE_CHANCE && this.#look())
      yield* this.#tap("tool");
    yield { wait: Math.max(0, startedAt + this.#style.pieceMs - this.#handheld.now) };
  }

  /** How far to move down the store before each purchase, or up if it is negative. */
  #storeWalks(): number[] {
    const { offers } = (this.#handheld.evaluate("blockwell.state()") as BoutState).match!;
    const rows =
      this.#style.shoppingList?.(offers).map((place) => offers.indexOf(place)) ??
      Array.from({ length: STORE_TRIES }, () => Math.floor(this.#roll() * offers.length));
    return rows.map((row, at) => row - (rows[at - 1] ?? 0));
  }

  *#shop(): Steps {
    // The store still shows while the rival shops.
    if (this.#handheld.evaluate("blockwell.state().match.offers.length") === 0)
      return yield { wait: GLANCE_MS };
    const stops = this.#storeWalks().map((rows) => [
      ...Array<string>(Math.abs(rows)).fill(rows < 0 ? "left" : "right"),
      "cw",
    ]);
    for (const button of [...stops.flat(), "hold"]) {
      if (this.#screen() !== "store") return;
      yield* this.#tap(button);
    }
  }
}

/** Presses what a bot once pressed, and then waits. */
export function recordedBot(steps: readonly Step[]): Pick<Bot, "play"> {
  return {
    *play() {
      yield* steps;
      for (;;) yield { wait: GLANCE_MS };
    },
  };
}

/**
 * Lets each bot play on its handheld until `isDone`, and returns the steps of each. `advance` must move every
 * handheld's clock alike.
 */
export function playBots(
  seats: { handheld: Handheld; bot: Pick<Bot, "play"> }[],
  advance: (ms: number) => void,
  isDone: () => boolean,
): Step[][] {
  const turns = seats.map(({ handheld, bot }) => ({
    handheld,
    steps: bot.play(),
    wait: 0,
    taken: [] as Step[],
  }));
  while (!isDone()) {
    for (const turn of turns) {
      while (turn.wait <= 0) {
        const step = turn.steps.next().value;
        turn.taken.push(step);
        if ("wait" in step) turn.wait = step.wait;
        else turn.handheld.setButton(step.button, step.down);
      }
    }
    const ms = Math.min(...turns.map(({ wait }) => wait));
    advance(ms);
    for (const turn of turns) turn.wait -= ms;
  }
  return turns.map(({ taken }) => taken);
}

// Two sides of a match on Node, each with its own copy of the core, and a link that delivers when told to.
import { vi } from "vitest";
import { Button } from "../../../src/firmware/game/buttons.ts";
import type { GameSetup } from "../../../src/firmware/game/setup.ts";
import { listPowerups } from "../../../src/compiler/powerups.ts";
import { withWell } from "../../../src/firmware/versus/battle/wellHooks.ts";
import type { Powerup } from "../../../src/firmware/versus/powerup.ts";
import type { Message, Terms } from "../../../src/firmware/versus/rival.ts";
import { type MatchEvent, Phase } from "../../../src/firmware/versus/state.ts";

const EVERY_METHOD = -1;

export const LIST = listPowerups();
export const POWERUPS: Powerup[] = await Promise.all(
  LIST.map(async ({ path }) => ((await import(path)) as { default: Powerup }).default),
);

export function placeOf(name: string): number {
  const place = LIST.findIndex((powerup) => powerup.name === name);
  if (place < 0) throw new Error(`No powerup is named ${name}.`);
  return place;
}

async function makeSide() {
  vi.resetModules();
  const runHook = (await import("../../../src/firmware/versus/battle/wellBoard.ts")).default;
  const code = {
    ...(await import("../../../src/firmware/game/index.ts")),
    ...(await import("../../../src/firmware/versus/state.ts")),
    ...(await import("../../../src/firmware/versus/match.ts")),
    ...(await import("../../../src/firmware/versus/garbage.ts")),
    ...(await import("../../../src/firmware/versus/battle/active.ts")),
    ...(await import("../../../src/firmware/versus/battle/exchange.ts")),
    ...(await import("../../../src/firmware/versus/battle/filters.ts")),
    ...(await import("../../../src/firmware/versus/battle/listing.ts")),
    ...(await import("../../../src/firmware/versus/battle/store.ts")),
    ...(await import("../../../src/firmware/versus/battle/toolbar.ts")),
    ...(await import("../../../src/firmware/versus/battle/wellEdits.ts")),
    withMarket: (await import("../../../src/firmware/versus/battle/marketBoard.ts")).default,
    withWell: (powerup: Powerup, place = 0) => withWell({ ...powerup }, place, EVERY_METHOD, runHook),
  };
  const outbox: [Message, number][] = [];
  const now = (): number => Math.ceil(code.clock.now);
  return {
    ...code,
    outbox,
    /** Up to the countdown. */
    begin(terms: Partial<Terms>, setup: GameSetup = {}, powerups = POWERUPS, buttons?: number): void {
      Object.assign(code.driver, { onEvent: vi.fn<(event: MatchEvent) => void>(), log() {} });
      code.driver.send = (message, value) => void outbox.push([message, value]);
      code.resetGame({ seed: 1, ...setup });
      code.attachMatch({ rounds: 3, roundSeconds: 200, locked: false, seed: 1, ...terms });
      code.attachPowerups((place) => {
        const isStateless = powerups === POWERUPS && LIST[place].isStateless;
        return Object.assign(code.withWell(code.withMarket(powerups[place]), place), { isStateless });
      }, buttons);
      code.startGame();
    },
    wait: (ms: number): void => code.advance(now() + ms),
    take: (message: Message, value = 0): void => code.receive(message, value, now()),
    press(...buttons: Button[]): void {
      for (const button of buttons) {
        for (const down of [true, false]) {
          const filtered: number = code.filters.buttons ? code.filterButton(button, down) : button;
          if (filtered >= 0) code.input(filtered, down, now());
        }
      }
    },
    /** Locks pieces, in a well that is emptied after each. */
    drop(count: number): void {
      for (let done = 0; done < count; done++) {
        code.input(Button.Hard, true, now());
        code.well.cells.fill(0);
        code.well.columns.set(empty);
        code.well.filledCells = 0;
        code.input(Button.Left, true, now());
        code.input(Button.Left, false, now());
      }
    },
    use(name: string): void {
      code.toolbar[0] = placeOf(name);
      if (!code.fire(0)) throw new Error(`${name} did not fire.`);
    },
    /** Opens the store at once, with these coins. */
    shop(coins: number): number[] {
      code.match.phase = Phase.Results;
      code.match.coins = coins;
      code.leavePhase();
      return [...code.offers.subarray(0, code.offerCount())];
    },
    topOut(): void {
      while (code.match.phase < Phase.ToppedOut) code.input(Button.Hard, true, now());
    },
  };
}

export type Side = Awaited<ReturnType<typeof makeSide>>;
export const a: Side = await makeSide();
export const b: Side = await makeSide();
a.resetGame({});
const empty = a.well.columns.slice();

export function beginMatch(terms: Partial<Terms> = {}, setupA: GameSetup = {}, setupB: GameSetup = {}): void {
  a.outbox.length = b.outbox.length = 0;
  a.begin(terms, setupA);
  b.begin(terms, setupB);
  a.leavePhase();
  b.leavePhase();
}

export function deliver(from: Side): void {
  for (const [message, value] of from.outbox.splice(0)) (from === a ? b : a).take(message, value);
}

export function settle(): void {
  while (a.outbox.length + b.outbox.length > 0) {
    deliver(a);
    deliver(b);
  }
}

// Any powerups in any order, through the wire's own sessions, on a line that loses, repeats and reorders packets.
import fc from "fast-check";
import { expect, it } from "vitest";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { nextRandom, seedRandom } from "../../../src/firmware/game/randomizer.ts";
import type { Powerup } from "../../../src/firmware/versus/powerup.ts";
import { isEffect } from "../../../src/firmware/versus/rival.ts";
import { MOST_COINS, Phase, Verdict } from "../../../src/firmware/versus/state.ts";
import { faultsOf } from "../../support/validWell.ts";
import { a, b, LIST, placeOf, POWERUPS, type Side } from "./sides.ts";
import { connectedPair } from "./wire/rig.ts";

const SIDES = [a, b];
const TICK_MS = 50;
/** At the worst loss, all that was sent has arrived after this long. */
const QUIET_MS = 8000;
const { Left, Right, Soft, Hard, Cw, Ccw, Hold } = Button;
const AGREEING = [
  [Verdict.Won, Verdict.Lost],
  [Verdict.Lost, Verdict.Won],
  [Verdict.Draw, Verdict.Draw],
];

const anyLine = fc.record({ seed: fc.integer(), loss: fc.constantFrom(0, 0.3, 0.5) });
const anySeat = fc.nat(1);
const anyWait = fc.record({ ms: fc.constantFrom(20, 100, 400, 1500) });
const firing = (places: number[]) => fc.record({ seat: anySeat, place: fc.constantFrom(...places) });
const anyMove = fc.record({
  seat: anySeat,
  buttons: fc.array(fc.constantFrom(Left, Left, Right, Right, Soft, Cw, Ccw, Hold), { maxLength: 6 }),
  drops: fc.boolean(),
});
/** An I in the middle clears the top row, so that powerups meet flashes too. */
const anyWell = fc.array(fc.constantFrom("XXX....XXX", "IOT....SZJ", "LLLL.JJJJJ", ".SS.ZZ.TT."), {
  maxLength: 12,
});
const manyOf = (...steps) => fc.array(fc.oneof(...steps), { minLength: 10, maxLength: 60, size: "max" });

/** Starts a Battle of short rounds between `a` and `b`. */
function connect({ seed, loss }, wells: string[][], setup = {}) {
  let random = seedRandom(seed);
  const roll = (): number => ((random = nextRandom(random)) >>> 8) / 2 ** 24;
  const copies = (): number => (roll() < loss ? 0 : roll() < 0.2 ? 2 : 1);
  const rig = connectedPair({ delays: () => Array.from({ length: copies() }, () => 2 + 300 * roll() ** 3) });
  const [fired, started] = [0, 1].map(() => LIST.map(() => 0));
  const counted = POWERUPS.map((powerup, place): Powerup => ({
    ...powerup,
    start: (...given) => (started[place]++, powerup.start?.(...given)),
  }));
  const books = SIDES.map((side, seat) => {
    const { rival, listener } = seat ? rig.guest : rig.host;
    const book = { sent: [], applied: [] };
    side.begin({ seed, rounds: 9, roundSeconds: 3 }, { seed, well: wells[seat], ...setup }, counted);
    side.driver.send = (message, value) => {
      if (isEffect(message)) book.sent.push({ message, value });
      rival.send(message, value);
    };
    side.driver.log = (kind, details) => kind === "effect" && book.applied.push(details);
    rival.listen({ ...listener, onMessage: side.take });
    side.leavePhase();
    return book;
  });

  function wait(ms: number, onlyLine = false): void {
    for (let left = ms; left > 0; left -= TICK_MS) {
      rig.clock.advance(Math.min(left, TICK_MS));
      for (const side of onlyLine ? [] : SIDES) {
        if (side.match.phase === Phase.Play) side.wait(Math.min(left, TICK_MS));
        else side.leavePhase();
      }
    }
  }

  function take({ seat, place, ms, buttons, drops }): void {
    const side = SIDES[seat];
    if (ms) return wait(ms);
    if (side.match.phase !== Phase.Play) return;
    if (buttons) return side.press(...buttons, ...(drops ? [Hard] : []));
    side.toolbar[0] = place;
    if (side.fire(0)) fired[place]++;
  }

  return { books, fired, started, wait, take };
}

function expectSound(side: Side): void {
  expect(faultsOf(side)).toEqual([]);
  expect(side.match.coins).toSatisfy((coins) => Number.isInteger(coins) && coins >= 0 && coins <= MOST_COINS);
}

it("keeps the wells valid, applies each effect once, and ends in agreement", () => {
  const everFired = new Set<number>();
  const steps = manyOf(firing([...LIST.keys()]), anyMove, anyWait);
  const enders = fc.constantFrom([a], [b], [a, b]).map((sides) => sides.map((side) => SIDES.indexOf(side)));
  const property = fc.property(
    anyLine,
    anyWell,
    anyWell,
    steps,
    enders,
    (line, wellA, wellB, list, seats) => {
      const { books, fired, started, wait, take } = connect(line, [wellA, wellB], { queue: "III" });
      for (const side of SIDES) side.match.coins = 20;
      for (const step of list) {
        take(step);
        SIDES.forEach(expectSound);
      }
      wait(QUIET_MS, true);
      const isOver = SIDES.some((side) => side.game.over);
      books.forEach(({ applied }, seat) => {
        const { sent } = books[1 - seat];
        // A side that has topped out takes no more.
        expect(applied).toEqual(isOver ? sent.slice(0, applied.length) : sent);
      });
      expect(started).toEqual(isOver ? started.map((count, place) => Math.min(count, fired[place])) : fired);
      fired.forEach((count, place) => count && everFired.add(place));

      for (let tick = 0; tick < 2000 && SIDES.every((side) => !side.game.over); tick++) {
        for (const seat of seats) take({ seat, buttons: [], drops: true });
        wait(TICK_MS);
      }
      wait(QUIET_MS, true);
      SIDES.forEach(expectSound);
      expect(AGREEING).toContainEqual(SIDES.map(({ match }) => match.verdict));
    },
  );
  fc.assert(property, { seed: 1, numRuns: 100 });
  expect(everFired.size).toBe(LIST.length);
});

it("neither makes nor loses a coin or a well in any thefts and trades", () => {
  const steps = manyOf(firing(["Steal", "Trade", "Shield", "Cleanse"].map(placeOf)), anyWait);
  const stacks = (): string[] => SIDES.map((side) => side.describeGame().well.join()).toSorted();
  const property = fc.property(
    anyLine,
    anyWell,
    anyWell,
    fc.nat(400),
    steps,
    (line, wellA, wellB, coins, list) => {
      const { wait, take } = connect(line, [wellA, wellB]);
      [a.match.coins, b.match.coins] = [coins, 7];
      const before = stacks();
      // Only the line runs, since a piece that locked would change its well.
      for (const step of list)
        if ("ms" in step) wait(step.ms, true);
        else take(step);
      wait(QUIET_MS, true);
      expect([a.match.coins + b.match.coins, stacks()]).toEqual([coins + 7, before]);
    },
  );
  fc.assert(property, { seed: 1, numRuns: 50 });
});

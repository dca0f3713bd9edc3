// The levels that plan, through their real steps, alone in a well.
import { afterEach, describe, expect, it, vi } from "vitest";
import { beam } from "../../../src/firmware/bot/planner/beam.ts";
import { Node, placeOf, POSITION } from "../../../src/firmware/bot/planner/place.ts";
import { planner } from "../../../src/firmware/bot/planner/planner.ts";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { FIRST_ODD_KIND, LAST_KIND } from "../../../src/firmware/game/cells.ts";
import { raiseGarbage } from "../../../src/firmware/game/garbage.ts";
import { hooks } from "../../../src/firmware/game/hooks.ts";
import { turnPiece } from "../../../src/firmware/game/movement.ts";
import { dealFromBag } from "../../../src/firmware/game/randomizer.ts";
import { type GameSetup, resetGame, startGame } from "../../../src/firmware/game/setup.ts";
import {
  clock,
  game,
  lock,
  NEVER,
  piece,
  rules,
  Spin,
  Tally,
  tally,
  well,
} from "../../../src/firmware/game/state.ts";
import { firePowerup } from "../../../src/firmware/rivals/computer/firing.ts";
import { attachHands } from "../../../src/firmware/rivals/computer/hands.ts";
import { SHOW_BITS, stride, takePlannedStep } from "../../../src/firmware/rivals/computer/plannedStep.ts";
import { gameOrigin } from "../../../src/firmware/rivals/computer/phases.ts";
import { turnNumber } from "../../../src/firmware/rivals/computer/turns.ts";
import { inForce } from "../../../src/firmware/versus/battle/active.ts";
import { resetLocks, setFilters } from "../../../src/firmware/versus/battle/filters.ts";
import { emptyToolbar } from "../../../src/firmware/versus/battle/toolbar.ts";
import { match, Phase } from "../../../src/firmware/versus/state.ts";

const TAP_MS = 45;
const PIECE_MS = 500;

/** `attach` runs before the first piece, and `meddle` after each step. Gives the locks that missed their plan. */
function play(setup: GameSetup, pieces: number, { attach = () => {}, meddle = () => {} } = {}): number {
  let misses = 0;
  resetGame({ seed: 1, ...setup, settings: { softDrop: 0 } });
  rules.linesPerLevel = NEVER;
  hooks.onPlace = () =>
    (misses += +(placeOf(piece.shape, piece.column, piece.row) !== (planner.move & POSITION)));
  vi.stubGlobal("IS_MACHINE_CODE", false);
  emptyToolbar();
  // With nothing to fire, no step waits for a turn.
  firePowerup(8);
  attachHands();
  attach();
  startGame();
  match.phase = Phase.Play;
  beam.width = 6;
  Object.assign(planner, { pieces: -1, sliceWork: 1700 });
  Object.assign(stride, { plies: 4, tapMs: TAP_MS, pieceMs: PIECE_MS, dropsAt: PIECE_MS });
  for (let time = 0; game.pieces < pieces && !game.over; meddle())
    time += takePlannedStep(turnNumber, gameOrigin + time) >> SHOW_BITS;
  return misses;
}

const height = (): number => 28 - well.peakRow;

afterEach(() => {
  inForce.looks = 0;
  resetLocks(false);
  setFilters([]);
  match.phase = Phase.Countdown;
});

describe("the planner", () => {
  it.each([
    [2, ["XXXX......", "XXX...XXXX", "XXXX.XXXXX"]],
    [3, ["XXX.......", "XX........", "XX.XXXXXXX", "XX..XXXXXX", "XX.XXXXXXX"]],
  ])("spins a T into a slot for %i lines", (lines, rows) => {
    play({ well: rows, queue: "TOOOOO" }, 1, { attach: () => (rules.holds = false) });
    expect(lock).toMatchObject({ lines, spin: Spin.Full });
  });

  it("tucks a piece under a roof", () => {
    const rows = [...Array(12).fill("XXX..XXXX."), "XX...XXXX.", "XX...XXXX."];
    play({ well: rows, queue: "OIIIII" }, 1, { attach: () => (rules.holds = false) });
    expect(planner.move >>> Node.Ending).toBeGreaterThan(0);
    expect([2, 3].map((x) => well.cells[x] > 0)).toEqual([true, true]);
  });

  it("holds a piece to reach the I behind it", () => {
    play({ well: Array(12).fill("XXXXXXXXX."), queue: "SIOOOO" }, 1);
    expect(lock.lines).toBe(4);
  });

  it("builds its own T-spins and keeps back-to-back, at its pace, with every piece where it was planned", () => {
    expect(play({}, 200)).toBe(0);
    expect(tally[Spin.Full * 5 + 2]).toBeGreaterThanOrEqual(8);
    expect(tally[Tally.BackToBacks]).toBeGreaterThanOrEqual(10);
    expect(clock.now / 200 / PIECE_MS).toBeCloseTo(1, 1);
  });

  it("leaves a tap's time between two shifts, though it makes several in a step", () => {
    const times: number[] = [];
    play({}, 40, { attach: () => (hooks.onShift = () => times.push(clock.now)) });
    expect(Math.min(...times.slice(1).map((time, at) => time - times[at]))).toBe(TAP_MS);
  });

  it("digs out of fourteen rows of garbage", () => {
    play(
      {
        well: [3, 3, 8, 0, 5, 5, 1, 9, 6, 2, 2, 7, 4, 0].map((x) => "X".repeat(x) + "." + "X".repeat(9 - x)),
      },
      90,
    );
    expect(game.over).toBe(false);
    expect(height()).toBeLessThan(12);
  });

  const reverse = (button: Button): Button =>
    button <= Button.Right || button >> 1 === 2 ? button ^ 1 : button;
  const without = (dead: Button) => () => setFilters([(button) => (button === dead ? -1 : button)]);
  let steps = 0;

  it.each<[string, GameSetup, Parameters<typeof play>[2]]>([
    ["pieces fall at once", { level: 20 }, {}],
    ["hold and the left turn are locked", {}, { attach: () => (resetLocks(true), setFilters([])) }],
    ["its buttons are reversed", {}, { attach: () => setFilters([reverse]) }],
    ["its buttons are locked and reversed", {}, { attach: () => (resetLocks(true), setFilters([reverse])) }],
    ["its hold button is dead", {}, { attach: without(Button.Hold) }],
    ["its hard drop is dead", {}, { attach: without(Button.Hard) }],
    ["its piece is turned for it", {}, { meddle: () => ++steps % 9 || !piece.drop || turnPiece(1) }],
    [
      "garbage rises in mid-thought",
      {},
      { meddle: () => ++steps % 67 || piece.drop < 3 || (raiseGarbage(1, steps % 10), piece.drop--) },
    ],
  ])("plays on when %s", (_, setup, options) => {
    steps = 0;
    play(setup, 80, options);
    expect(game.over).toBe(false);
    expect(game.lines).toBeGreaterThan(20);
    expect(clock.now / game.pieces).toBeLessThan(1600);
  });

  it("lays each odd piece where it planned to", () => {
    let deals = 0;
    const odd = (): number => FIRST_ODD_KIND + ((deals / 6) % (LAST_KIND + 1 - FIRST_ODD_KIND));
    const attach = () => (hooks.deal = () => (++deals % 6 ? dealFromBag() : odd()));
    expect(play({}, 120, { attach })).toBe(0);
    expect(game.over).toBe(false);
  });

  it("makes no T-spins while it is dazzled", () => {
    play({}, 60, { attach: () => (inForce.looks = 1) });
    expect(tally.subarray(5, 15).some(Boolean)).toBe(false);
  });
});

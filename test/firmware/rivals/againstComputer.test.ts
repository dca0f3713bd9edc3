// Whole matches on the built firmware, through its buttons.
import { describe, expect, it } from "vitest";
import { bootEspruino } from "../../../sim/espruino/engine.ts";
import { reachTitle } from "../../../sim/headless/play.ts";
import { MATCH_BLOCKS } from "../../../src/firmware/screens/lobby/memory.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { firmwareFor } from "../../support/firmware.ts";
import { bootToTitle, pictureHash, press, screenOf, stateOf } from "../../support/handheld.ts";
import { tap } from "../../support/menus.ts";
import { choosePresses } from "../../support/player.ts";

const DUEL = { computer: 5, terms: { rounds: 0, seed: 3 } };
const BATTLE = { computer: 5, terms: { rounds: 2, roundSeconds: 20, locked: false, seed: 3 } };
const MOST_TURNS = 2000;
/** What a match is said to need leaves a margin over any peak. */
const MOST_BLOCKS = MATCH_BLOCKS - 200;

function start(handheld, request) {
  handheld.evaluate(`blockwell.versus(${JSON.stringify(request)})`);
  handheld.advance(100);
}

/** Plays until the verdict: well for `pieces`, buying and firing what it can, and then drops pieces in a heap. */
function playMatch(handheld, { pieces, thinkMs = 600, stackTo = 0 }) {
  const screens = new Set();
  for (let turn = 0; turn < MOST_TURNS; turn++) {
    const [screen, state] = [screenOf(handheld), stateOf(handheld)];
    screens.add(screen);
    if (state.match.verdict) return { ...state.match, screens };
    // Either closes the list. The tool also fires a powerup, but in a Duel it would turn the piece.
    const close = screens.has("store") ? "tool" : "pause";
    if (screen === "store") press(handheld, "cw right right cw right cw hold wait:500");
    else if (screen !== "play" || !state.piece) handheld.advance(500);
    else if (state.pieces >= pieces) press(handheld, "hard wait:600");
    else
      press(handheld, `${choosePresses(state, { stackTo }).join(" ")} hard pause ${close} wait:${thinkMs}`);
  }
  throw new Error("The match did not end");
}

function playTwiceAndLeave(handheld, request, pieces) {
  start(handheld, request);
  const first = playMatch(handheld, { pieces });
  handheld.advance(1500);
  tap(handheld, "cw");
  handheld.advance(500);
  const rematch = { screen: screenOf(handheld), ...stateOf(handheld).match };
  const second = playMatch(handheld, { pieces: 0 });
  handheld.advance(1500);
  tap(handheld, "hold");
  handheld.advance(500);
  return { first, rematch, second, screen: screenOf(handheld) };
}

function expectTwoMatches({ first, rematch, second, screen }, request) {
  expect(first).toMatchObject({ verdict: "lost", seed: 3 });
  expect(first.screens.has("store")).toBe(request === BATTLE);
  expect(rematch).toMatchObject({ screen: "countdown", verdict: null, seed: 4, round: 1, rivalLines: 0 });
  expect(second.verdict).toBe("lost");
  expect(second.rivalLines).toBeGreaterThan(0);
  expect(screen).toBe("menu");
}

describe("against the computer", { timeout: 120_000 }, () => {
  for (const [name, request, pieces] of [
    ["Duel", DUEL, 24],
    ["Battle", BATTLE, 36],
  ] as const) {
    it(`plays a ${name} and a rematch, and leaves`, async () => {
      const machine = await bootToTitle();
      machine.evaluate(
        `(heard = [], blockwell.log = function (kind, what) { heard.push(what.message); }, 0)`,
      );
      expectTwoMatches(playTwiceAndLeave(machine, request, pieces), request);
      expect(machine.evaluate("heard")).toContain(request === BATTLE ? Message.Powerup : Message.Garbage);
      expect(machine.timerCount).toBeLessThanOrEqual(1);
    });

    itOnEspruino(`plays the same ${name} on the real interpreter`, async () => {
      const handheld = bootEspruino(await firmwareFor(), { trackPeak: true });
      try {
        reachTitle(handheld);
        const played = playTwiceAndLeave(handheld, request, pieces);
        expect(played).toEqual(playTwiceAndLeave(await bootToTitle(), request, pieces));
        expect(handheld.blocksize === 14 ? handheld.peakBlocks() : 0).toBeLessThanOrEqual(MOST_BLOCKS);
      } finally {
        handheld.close();
      }
    });
  }

  it.each(["devkit-240", "t-display"])(
    "draws its well alike in machine code and interpreted, on %s",
    async (board) => {
      const pictures = [];
      for (const code of ["machine", "interpreted"]) {
        const machine = await bootToTitle({ board, code });
        start(machine, DUEL);
        pictures.push(Array.from({ length: 12 }, () => (machine.advance(1000), pictureHash(machine))));
        expect(stateOf(machine).match.rivalLines).toBeGreaterThan(0);
      }
      expect(pictures[0]).toEqual(pictures[1]);
    },
  );

  it.each(["machine", "interpreted"])("plays level 8 as %s code", async (code) => {
    const machine = await bootToTitle({ code });
    start(machine, { ...DUEL, computer: 8 });
    machine.advance(15_000);
    expect(stateOf(machine).match.rivalLines).toBeGreaterThan(3);
    expect(stateOf(machine).match.verdict).not.toBe("won");
  });

  it("plays a level that plans as level 5 on the fallback", async () => {
    const wells = [];
    for (const computer of [5, 8]) {
      const machine = await bootToTitle({ code: "interpreted" });
      start(machine, { ...DUEL, computer });
      machine.advance(15_000);
      wells.push(stateOf(machine).match);
    }
    expect(wells[1]).toEqual(wells[0]);
  });

  it("can be beaten at level 1", async () => {
    const machine = await bootToTitle();
    start(machine, { computer: 1, terms: { rounds: 0, seed: 3 } });
    expect(playMatch(machine, { pieces: Infinity, thinkMs: 300, stackTo: 8 }).verdict).toBe("won");
  });
});

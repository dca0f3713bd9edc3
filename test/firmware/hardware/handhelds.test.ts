// The ready-made handhelds, each through its own buttons.
import { describe, expect, it } from "vitest";
import { bootEspruino } from "../../../sim/espruino/engine.ts";
import { reachTitle } from "../../../sim/headless/play.ts";
import { BOARD_COST } from "../../../sim/live/board-speed.ts";
import { SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { loadBoard } from "../../../src/boards/load.ts";
import { wayTo } from "../../../src/boards/switches.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { firmwareFor } from "../../support/firmware.ts";
import { bootToGame, bootToTitle, pictureHash, press, screenOf, stateOf } from "../../support/handheld.ts";
import { back, choose, setValue, tap } from "../../support/menus.ts";
import { choosePresses } from "../../support/player.ts";

const BOARDS = ["odroid-go", "null-nano", "esplay-micro", "m5stack-faces", "cyd-pad", "m5stickc-plus"];
const BATTLE = { computer: 1, terms: { rounds: 2, roundSeconds: 10, locked: false, seed: 3 } };

function place(handheld) {
  const words = choosePresses(stateOf(handheld));
  const turnsBack = wayTo(handheld.board, "ccw") ? ["ccw"] : ["cw", "cw", "cw"];
  for (const word of [...words.flatMap((each) => (each === "ccw" ? turnsBack : each)), "hard"])
    tap(handheld, word);
  handheld.advance(400);
}

function playGame(handheld, pieces) {
  for (let taps = 0; screenOf(handheld) !== "play" && taps < 6; taps++) tap(handheld, "cw");
  tap(handheld, "hold");
  for (let piece = 0; piece < pieces; piece++) place(handheld);
  const { lines, hold } = stateOf(handheld);
  for (let drops = 0; screenOf(handheld) === "play" && drops < 60; drops++) {
    handheld.advance(200);
    tap(handheld, "hard");
  }
  handheld.advance(3000);
  return { lines, hold, screen: screenOf(handheld) };
}

function playBattle(handheld) {
  const screens = new Set();
  handheld.evaluate(`blockwell.versus(${JSON.stringify(BATTLE)})`);
  handheld.advance(100);
  for (let turn = 0; turn < 300 && !stateOf(handheld).match.verdict; turn++) {
    screens.add(screenOf(handheld));
    // The store still shows, with no offers, while the computer shops.
    if (screenOf(handheld) === "store" && stateOf(handheld).match.offers.length > 0) {
      tap(handheld, "cw");
      press(handheld, "choose:DONE");
    } else if (screenOf(handheld) === "play" && stateOf(handheld).piece)
      (screens.has("store") ? tap : place)(handheld, "hard");
    handheld.advance(300);
  }
  return { verdict: stateOf(handheld).match.verdict, sawStore: screens.has("store") };
}

/** A game, and where its piece is. */
async function bootToPiece(board, options = {}) {
  const machine = await bootToGame({ seed: 1 }, { board, ...options });
  const column = () => Math.min(...stateOf(machine).piece.cells.map(([x]) => x));
  return { machine, column };
}

describe.each(BOARDS)("%s", (board) => {
  it("plays a game and a Battle, with sound where it has any", async () => {
    const tones = [];
    const machine = await bootToTitle({ board, onBuzzer: (hertz) => tones.push(hertz) });
    expect(machine.evaluate("blockwell.code")).toBe("machine");
    expect(machine.backlight).toBe(1);
    const { lines, hold, screen } = playGame(machine, 14);
    expect(lines).toBeGreaterThan(1);
    expect(hold).toMatch(/^[IJLOSTZ]$/);
    expect(["initials", "results"]).toContain(screen);
    expect(playBattle(machine)).toEqual({ verdict: "lost", sawStore: true });
    machine.advance(3000);
    expect(tones.some(Boolean)).toBe(loadBoard(board).buzzer !== undefined);
    expect(machine.buzzer).toBe(0);
  });
});

it.each(["odroid-go", "esplay-micro", "m5stickc-plus"])("%s shows its cell's charge", async (board) => {
  const [full, low] = [await bootToTitle({ board }), await bootToTitle({ board })];
  expect(pictureHash(low)).toBe(pictureHash(full));
  low.batteryVolts = 3.5;
  low.reboot();
  reachTitle(low);
  expect(pictureHash(low)).not.toBe(pictureHash(full));
});

for (const board of ["odroid-go", "m5stack-faces"]) {
  itOnEspruino(`${board} plays within its RAM on the real interpreter`, async () => {
    const handheld = bootEspruino(await firmwareFor(board), { trackPeak: true });
    try {
      reachTitle(handheld);
      for (let taps = 0; screenOf(handheld) !== "play" && taps < 6; taps++) tap(handheld, "cw");
      press(handheld, "hold left cw hard wait:200 right hard pause");
      expect([screenOf(handheld), stateOf(handheld).pieces]).toEqual(["pause", 2]);
      const solo = handheld.peakBlocks();
      handheld.evaluate(`blockwell.versus(${JSON.stringify({ ...BATTLE, computer: 5 })})`);
      press(handheld, "wait:3500 left hard tool wait:500");
      if (handheld.blocksize !== 14) return;
      expect(solo).toBeLessThanOrEqual(3200);
      expect(handheld.peakBlocks()).toBeLessThanOrEqual(4400);
    } finally {
      handheld.close();
    }
  });
}

describe.each(["odroid-go", "esplay-micro", "cyd-pad"])("the cross of %s", (board) => {
  it("is seen within 10 ms of settling, whenever the press comes", async () => {
    const { machine, column } = await bootToPiece(board);
    machine.ladders.slewMs = 0.001;
    for (let phase = 0; phase < 40; phase++) {
      const [button, before] = [phase % 2 ? "left" : "right", column()];
      machine.setButton(button, true);
      machine.advance(10);
      expect(column() - before).toBe(phase % 2 ? -1 : 1);
      press(machine, `wait:20 -${button} wait:30`);
      machine.advance(0.37 * phase);
    }
  });

  it.each([
    ["at board speed", { cost: BOARD_COST }],
    ["in the fallback", { code: "interpreted" }],
  ])("counts every press of 30 ms %s", async (_, options) => {
    const { machine, column } = await bootToPiece(board, options);
    machine.advance(500);
    for (let phase = 0; phase < 40; phase++) {
      const before = column();
      press(machine, `${phase % 2 ? "left" : "right"} wait:${20 + phase}`);
      expect(column() - before).toBe(phase % 2 ? -1 : 1);
    }
  });
});

it.each([2, 5, 12, 25])(
  "makes no false press on a ladder that takes %i ms to get past right",
  async (slewMs) => {
    const { machine, column } = await bootToPiece("odroid-go");
    machine.ladders.slewMs = slewMs;
    for (let phase = 0; phase < 20; phase++) {
      const before = column();
      press(machine, `+left wait:50 -left wait:${50 + phase}`);
      expect(column()).toBe(before - 1);
      press(machine, "+right wait:50 -right wait:50");
    }
  },
);

it("reads a pad with an interrupt line only twice a second while nothing changes", async () => {
  const machine = await bootToTitle({ board: "cyd-pad" });
  const before = machine.i2c.transfers;
  machine.advance(2000);
  expect(machine.i2c.transfers - before).toBe(4);
});

it("polls less in a doze, which a press of 30 ms ends", async () => {
  const machine = await bootToTitle({ board: "esplay-micro" });
  const pollsInSecond = () => -machine.i2c.transfers + (machine.advance(1000), machine.i2c.transfers);
  press(machine, "cw wait:301000");
  expect([machine.backlight, pollsInSecond()]).toEqual([0, 40]);
  press(machine, "left");
  expect(machine.backlight).toBeGreaterThan(0);
  expect(pollsInSecond()).toBeGreaterThanOrEqual(103);
});

it("polls less while it waits for the radio, and B still cancels", async () => {
  const machine = await bootToTitle({ board: "esplay-micro", network: new SimulatedNetwork({}) });
  const pollsIn200Ms = () => -machine.i2c.transfers + (machine.advance(200), machine.i2c.transfers);
  choose(machine, "VERSUS", "JOIN");
  expect(pollsIn200Ms()).toBe(8);
  back(machine);
  expect(screenOf(machine)).toBe("versus");
  expect(pollsIn200Ms()).toBeGreaterThanOrEqual(20);
});

it("gives a sampled switch its remapped button, and takes no release for a press", async () => {
  const machine = await bootToTitle({ board: "esplay-micro" });
  choose(machine, "CONTROLS");
  setValue(machine, "PAUSE", "SELECT");
  choose(machine, "APPLY");
  machine.evaluate("blockwell.play({ seed: 1 })");
  machine.advance(200);
  machine.evaluate("blockwell.press(3, false)");
  press(machine, "hard wait:200 tool wait:50");
  expect([screenOf(machine), stateOf(machine).pieces]).toEqual(["pause", 1]);
});

it("takes SELECT with START for the tool, in either order, and each alone for itself", async () => {
  const { machine } = await bootToPiece("cyd-pad");
  press(
    machine,
    "+hold wait:20 +pause wait:100 -hold -pause wait:100 +pause wait:20 +hold wait:100 -hold wait:80 -pause wait:100",
  );
  expect([screenOf(machine), stateOf(machine).hold]).toEqual(["play", null]);
  // The drop is the second press, although hold was still waiting for its other half.
  const first = stateOf(machine).piece.type;
  press(machine, "+hold wait:15 hard -hold wait:100");
  expect(stateOf(machine)).toMatchObject({ hold: first, pieces: 1 });
  press(machine, "+pause wait:51");
  expect(screenOf(machine)).toBe("pause");

  press(machine, "-pause wait:50");
  machine.evaluate(`blockwell.versus(${JSON.stringify(BATTLE)})`);
  press(machine, "wait:3500 tool wait:100");
  expect(machine.evaluate("blockwell.controls().rows")).toEqual([]);
});

describe.each(["esplay-micro", "m5stack-faces"])("the pad of %s", (board) => {
  it.each(["missing", "stuck"])("pauses the game and is reported while it is %s", async (state) => {
    const { machine } = await bootToPiece(board);
    const isBarShown = () => machine.picture().rgba.at(-4) > 200;
    press(machine, "+left wait:30");
    machine.i2c.setPadState(state);
    press(machine, "wait:600 -left");
    expect([screenOf(machine), isBarShown(), machine.busyUntil]).toEqual(["pause", true, machine.now]);
    machine.i2c.setPadState("working");
    press(machine, "wait:600");
    expect(isBarShown()).toBe(false);
    press(machine, "pause wait:100");
    expect(screenOf(machine)).toBe("play");
  });

  it.each([
    ["menu", (machine) => choose(machine, "SETTINGS"), "soft soft"],
    ["pause card", (machine) => choose(machine, "PLAY", "ZEN", "START"), "wait:4000 hard pause soft"],
  ])("leaves no trace on the %s once it is back", async (_, open, presses) => {
    const machine = await bootToTitle({ board });
    open(machine);
    press(machine, `${presses} wait:600`);
    const before = pictureHash(machine);
    machine.i2c.setPadState("missing");
    machine.advance(600);
    expect(pictureHash(machine)).not.toBe(before);
    machine.i2c.setPadState("working");
    machine.advance(900);
    expect(pictureHash(machine)).toBe(before);
  });

  it("is reported if it is missing from the start", async () => {
    const machine = await bootToTitle({ board });
    const title = pictureHash(machine);
    machine.i2c.setPadState("missing");
    machine.reboot();
    machine.advance(1500);
    expect([screenOf(machine), pictureHash(machine) === title]).toEqual(["title", false]);
    machine.i2c.setPadState("working");
    machine.advance(600);
    expect(pictureHash(machine)).toBe(title);
  });
});

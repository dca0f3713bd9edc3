// The rival's well on the screen: its pixels, and how often they change.
import fc from "fast-check";
import { describe, expect, it, onTestFinished } from "vitest";
import { bootEspruino } from "../../../sim/espruino/engine.ts";
import { advanceTogether, SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { toRgb565 } from "../../../src/art/image.ts";
import { planScreen } from "../../../src/art/plan.ts";
import { inkedSide, RIVAL_COLOURS } from "../../../src/art/rivalCells.ts";
import { planVersus } from "../../../src/art/versusPlan.ts";
import { ALL_LETTERS, Kind } from "../../../src/firmware/game/cells.ts";
import { FLOOR_ROW, WALL } from "../../../src/firmware/game/geometry.ts";
import { toolIn } from "../../../src/firmware/versus/picture.ts";
import { PictureWord } from "../../../src/firmware/versus/rival.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { bootToTitle, screenOf, stateOf } from "../../support/handheld.ts";
import { bootToRound, packCells, placeOf, showRival, showWords } from "../../support/match.ts";
import { RELAY, TurnServer } from "../../support/turn-server.ts";
import { expectFullRedrawToMatch, HEIGHTS, matchOf, placePiece, SLOW } from "./matchSteps.ts";

const FORMS = ["machine", "interpreted"];
const COLOURS = RIVAL_COLOURS.map(toRgb565);

const pieceWord = (kind, turns, x, y) => (4 * kind + turns) | ((WALL + x) << 8) | ((FLOOR_ROW - y) << 16);
const pictureOf = (cells, piece) => [...Array(PictureWord.Piece).fill(0), piece, ...cells];

/** The rival's rows from the top, as letters. A cell that is not of one colour within its gaps is a "?". */
function rivalRows(handheld) {
  const { rivalWell, rivalCell } = planVersus(planScreen(handheld.board.display));
  const { width, rgba } = handheld.picture();
  const bytes = Buffer.from(rgba.buffer, rgba.byteOffset);
  function letterAt(column, row) {
    const corner = (rivalWell.y + row * rivalCell) * width + rivalWell.x + column * rivalCell;
    const pixelAt = (x, y) => toRgb565(bytes.readUIntBE(4 * (corner + y * width + x), 3));
    for (let y = 0; y < rivalCell; y++)
      for (let x = 0; x < rivalCell; x++)
        if (pixelAt(x, y) !== (Math.max(x, y) < inkedSide(rivalCell) ? pixelAt(0, 0) : COLOURS[0]))
          return "?";
    return ALL_LETTERS[COLOURS.indexOf(pixelAt(0, 0))] ?? "?";
  }
  return Array.from({ length: 20 }, (_, row) => HEIGHTS.map((_, column) => letterAt(column, row)).join(""));
}

/** The screen with the rival's well blanked out. */
function restOfScreen(handheld) {
  const { rivalWell, rivalCell } = planVersus(planScreen(handheld.board.display));
  const { width, rgba } = handheld.picture();
  const bytes = Buffer.from(rgba);
  for (let y = rivalWell.y; y < rivalWell.y + 20 * rivalCell; y++)
    bytes.fill(0, 4 * (y * width + rivalWell.x), 4 * (y * width + rivalWell.x + 10 * rivalCell));
  return bytes;
}

/** The waits between the changes of the rival's well, over `ms` in steps of 20. */
function waitsBetweenChanges(handheld, ms, step) {
  const times = [];
  let before = rivalRows(handheld).join();
  for (let time = 0; time < ms; time += 20) {
    step(time);
    const now = rivalRows(handheld).join();
    if (now !== before) times.push(time);
    before = now;
  }
  return times.slice(1).map((time, at) => time - times[at]);
}

describe.each(["devkit-240", "t-display"])("on %s", { timeout: SLOW }, (board) => {
  it.each(FORMS)("shows each kind in its colour, and the piece over them, as %s code", async (code) => {
    const handheld = await bootToRound({ board, options: { code } });
    const cells = packCells((x, y) => (y === 0 ? x + 1 : y === 19 && x === 9 ? 15 : 0));
    showWords(handheld, pictureOf(cells, pieceWord(Kind.T, 0, 1, 2)));
    expect(rivalRows(handheld).slice(-3)).toEqual([".T........", "TTT.......", "IOTSZJLXX$"]);
    for (const [piece, rows] of [
      [pieceWord(Kind.I, 1, 8, 21), ["........IX", "........I.", ".........."]],
      [pieceWord(Kind.Coin, 0, 0, 18), [".........X", "$.........", ".........."]],
      [pieceWord(Kind.Vee, 0, 4, 19), ["....X.X..X", ".....X....", ".........."]],
      [0, [".........X", "..........", ".........."]],
    ]) {
      handheld.evaluate(`rival.listener.onPiece(${Number(piece)})`);
      expect(rivalRows(handheld)).toEqual([...rows, ...Array(16).fill(".........."), "IOTSZJLXX$"]);
    }
    expectFullRedrawToMatch(handheld);
  });

  it("draws any words alike in both forms, and nothing outside the well", async () => {
    const sides = [];
    for (const code of FORMS) sides.push(await bootToRound({ board, options: { code } }));
    const rest = restOfScreen(sides[0]);
    const nearTheWell = fc.tuple(
      fc.nat(17),
      fc.nat(3),
      fc.integer({ min: -4, max: 13 }),
      fc.integer({ min: -3, max: 24 }),
    );
    const piece = fc.oneof(
      fc.integer(),
      nearTheWell.map((fields) => pieceWord(...fields)),
    );
    const cells = fc.array(fc.oneof(fc.constant(0), fc.integer()), { minLength: 30, maxLength: 30 });
    for (const [words, first, second] of fc.sample(fc.tuple(cells, piece, piece), { numRuns: 20, seed: 1 })) {
      for (const word of [first, second]) {
        for (const side of sides) showWords(side, pictureOf(words, word));
        expect(rivalRows(sides[0])).toEqual(rivalRows(sides[1]));
        expect(rivalRows(sides[0]).join()).not.toContain("?");
      }
    }
    for (const side of sides) {
      expect(restOfScreen(side).equals(rest)).toBe(true);
      expectFullRedrawToMatch(side);
    }
  });
});

itOnEspruino("draws the same pixels on the real interpreter", { timeout: SLOW }, async () => {
  const real = await bootToRound({ boot: bootEspruino });
  onTestFinished(() => real.close());
  const node = await bootToRound();
  for (const piece of [pieceWord(Kind.L, 1, 0, 20), pieceWord(Kind.Coin, 0, 9, 3), -1]) {
    for (const side of [real, node]) showRival(side, { heights: HEIGHTS, piece });
    expect(rivalRows(real)).toEqual(rivalRows(node));
  }
  expect(rivalRows(real).at(-1)).toBe("IIOOTTSSZ.");
});

it("draws only the cells that have changed", async () => {
  const handheld = await bootToRound();
  const { rivalCell } = planVersus(planScreen(handheld.board.display));
  const bytesFor = (x) => {
    const before = handheld.spi.total.bytes;
    showRival(handheld, { heights: HEIGHTS, piece: pieceWord(Kind.I, 0, x, 15) });
    return handheld.spi.total.bytes - before;
  };
  bytesFor(3);
  // A window's commands take 11 bytes.
  expect([bytesFor(3), bytesFor(4)]).toEqual([0, 2 * (11 + 2 * inkedSide(rivalCell) ** 2)]);
});

it.each(FORMS)(
  "writes its own picture through clears and coins, as %s code",
  { timeout: SLOW },
  async (code) => {
    const handheld = await bootToRound({ options: { code } });
    while (stateOf(handheld).lines < 3) {
      placePiece(handheld);
      const { well, lines, match } = stateOf(handheld);
      const words = handheld.evaluate("[].slice.call(rival.picture)");
      const kindAt = (x, y) => ALL_LETTERS.indexOf(well.at(-1 - y)?.[x] ?? ".");
      expect(words.slice(PictureWord.Cells)).toEqual(packCells(kindAt));
      expect([PictureWord.Lines, PictureWord.Coins, PictureWord.Height].map((at) => words[at])).toEqual([
        lines,
        match.coins,
        well.filter((row) => /[^.]/.test(row)).length,
      ]);
    }
  },
);

it("reads a toolbar, in which a place that no powerup has is an empty slot", () => {
  const picture = new Int32Array(PictureWord.Count);
  new Uint8Array(picture.buffer, 4 * PictureWord.Toolbar).set([1, 0, 255, 2, placeOf("Shield") + 1]);
  expect([0, 1, 2, 3, 4].map((slot) => toolIn(picture, slot))).toEqual([0, -1, -1, 1, placeOf("Shield")]);
});

describe("between two handhelds", { timeout: SLOW }, () => {
  async function startDuel(isRelayed, hostCode) {
    const packets = [];
    const network = new SimulatedNetwork({ delayMs: 10, onPacket: (packet) => packets.push(packet) });
    const host = await bootToTitle({ network, address: "192.168.1.12", code: hostCode });
    const guest = await bootToTitle({ network, address: "192.168.1.13" });
    const pass = (ms) => advanceTogether([host, guest], ms);
    const way = { online: true, ...(isRelayed && { relay: RELAY, relayOnly: true }) };
    const ask = (side, request) =>
      side.evaluate(`blockwell.versus(${JSON.stringify({ ...way, ...request })})`);
    const server = new TurnServer(network, () => host.now);
    host.evaluate(
      `(blockwell.log = function (kind, details) { if (details.code) global.code = details.code; }, 0)`,
    );
    ask(host, { host: true, terms: { rounds: 0, seed: 1 } });
    pass(2000);
    ask(guest, isRelayed ? { code: host.evaluate("global.code") } : { join: "192.168.1.12" });
    pass(6000);
    expect([screenOf(host), server.relayedPackets > 0]).toEqual(["play", isRelayed]);
    packets.length = 0;
    return { host, guest, pass, packets };
  }

  it.each([
    ["over WiFi", false],
    ["through a relay", true],
  ])("is drawn five times a second %s, from packets that keep the guard", async (_, isRelayed) => {
    const { host, guest, pass, packets } = await startDuel(isRelayed, "machine");
    // Each glance finds the piece a row lower.
    host.setButton("soft", true);
    const waits = waitsBetweenChanges(guest, 800, () => pass(20));
    host.setButton("soft", false);
    expect(waits.length).toBeGreaterThanOrEqual(3);
    expect(Math.max(...waits)).toBeLessThanOrEqual(200);

    for (const button of ["hard", "left", "hard"]) {
      host.setButton(button, true);
      pass(50);
      host.setButton(button, false);
      pass(250);
    }
    const stack = stateOf(host).well.filter((row) => /[^.]/.test(row));
    expect(rivalRows(guest).slice(-stack.length)).toEqual(stack);
    const lockedCells = matchOf(guest).rivalColumns.map((mask) =>
      ((mask << 4) >>> 0).toString(2).replaceAll("0", ""),
    );
    expect(lockedCells.join("")).toHaveLength(4 * stateOf(host).pieces);

    const wrapping = isRelayed ? 4 : 0;
    for (const { bytes } of packets) {
      expect(bytes.length).toBeLessThanOrEqual(244 + wrapping);
      expect([...bytes.subarray(wrapping, wrapping + 8)]).toEqual(Array(8).fill(0));
    }
  });

  it("is drawn once a second if a side runs the fallback", async () => {
    const { host, guest, pass } = await startDuel(false, "interpreted");
    expect(waitsBetweenChanges(host, 3000, () => pass(20))).toEqual([1000, 1000]);
    expect(waitsBetweenChanges(guest, 3000, () => pass(20))).toEqual([1000, 1000]);
  });
});

it.each([2, 5])("shows the computer's piece as it moves, at level %i", async (level) => {
  const machine = await bootToTitle();
  machine.evaluate(`blockwell.versus({ computer: ${level}, terms: { rounds: 0, seed: 3 } })`);
  machine.advance(3100);
  const stacks = new Set();
  const waits = waitsBetweenChanges(machine, 6000, () => {
    machine.advance(20);
    stacks.add(matchOf(machine).rivalColumns.join());
  });
  // Most changes are of the piece alone, and those of one run of taps follow each other closely.
  expect(waits.length).toBeGreaterThan(1.5 * stacks.size);
  expect(waits.filter((wait) => wait <= 200).length).toBeGreaterThan(waits.length / 3);
});

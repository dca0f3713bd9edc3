import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { bootEspruino } from "../../../sim/espruino/engine.ts";
import { controlsOf, tapFor } from "../../../sim/headless/menus.ts";
import { reachTitle } from "../../../sim/headless/play.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import { tracePuzzle } from "../../../src/cli/bench/puzzle.ts";
import { sum } from "../../../src/common/numbers.ts";
import { loadBoard } from "../../../src/boards/load.ts";
import { buildFirmware } from "../../../src/compiler/build.ts";
import { readPuzzles } from "../../../src/compiler/puzzles.ts";
import { ownPuzzles } from "../../../src/solver/puzzles.ts";
import { seatOf, textOf } from "../../sim/terminal/seats.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { pictureHash, press, screenOf, stateOf } from "../../support/handheld.ts";
import { back, choose, menuOf, tap, valueOf } from "../../support/menus.ts";

const root = mkdtempSync(join(tmpdir(), "blockwell-puzzles-"));
afterAll(() => rmSync(root, { recursive: true }));

function folderWith(files) {
  const folder = mkdtempSync(join(root, "set-"));
  for (const [name, text] of Object.entries<string>(files)) writeFileSync(join(folder, name), text);
  return folder;
}

const BARS = "####\n....\n....\n....\n\n".repeat(26);
const SQUARE = "##..\n##..\n....\n....\n\n";
const puzzles = folderWith({ "bars.txt": BARS, "squares.txt": SQUARE.repeat(26), "tiny.txt": SQUARE });
const build = (board) => buildFirmware({ board: loadBoard(board), puzzles });

function open(handheld, ...labels) {
  reachTitle(handheld);
  choose(handheld, "PLAY", "PACK", ...labels);
  return handheld;
}

const taps = (handheld, words) => words.split(" ").forEach((button) => tap(handheld, button));
const [RESTART, QUIT] = ["pause right cw right cw", "pause left cw"];

function hint(handheld) {
  tap(handheld, "pause");
  tap(handheld, "cw");
  if (stateOf(handheld).message === "THINKING...") handheld.advance(200);
  return stateOf(handheld).message;
}

/** Does what each hint says, and returns what they said. */
function followHints(handheld) {
  const said: string[] = [];
  while (screenOf(handheld) === "pack" && said.length < 80) {
    said.push(hint(handheld));
    tap(handheld, "cw");
  }
  expect(screenOf(handheld)).toBe("packed");
  return said;
}

it("keeps its list of puzzles, which saved progress refers to", () => {
  const list = ownPuzzles();
  const counts = list.map(({ placements }) => placements.length);
  expect(new Set(list.map(({ key }) => key)).size).toBe(60);
  expect(counts).toEqual(counts.toSorted((a, b) => a - b));
  expect(sum(list.map(({ key }) => key))).toMatchInlineSnapshot(`46793719277`);
});

it("solves every puzzle by following hints, with two buttons", async () => {
  const handheld = open(bootMachine(await build("t-display")), "SET 1", "NO. 1");
  for (let puzzle = 0; puzzle < 63; puzzle++) {
    const { waiting } = stateOf(handheld);
    expect(followHints(handheld)).toEqual(Array(waiting).fill("TRY IT HERE"));
    tap(handheld, "cw");
  }
  back(handheld);
  expect(menuOf(handheld).rows.map(({ value }) => value)).toEqual([...Array(6).fill("10/10"), "3/3"]);
}, 180_000);

it("reads the first version of the progress, and keeps it over a restart", async () => {
  const sample = readFileSync(new URL("../../samples/pack-v1.save", import.meta.url));
  const firmware = await build("t-display");
  const files = new Map([...firmware.files, ["save.pack.0", new Uint8Array(sample)]]);
  const handheld = open(bootMachine({ ...firmware, files }), "SET 1");
  expect([valueOf(handheld, "NO. 1"), valueOf(handheld, "NO. 2")]).toEqual(["SOLVED", "2 PIECES"]);
  tap(handheld, "cw");
  followHints(handheld);
  handheld.evaluate("E.reboot()");
  handheld.advance(10);
  expect(valueOf(open(handheld), "SET 1")).toBe("2/10");
}, 120_000);

/** Spoils three puzzles with a first move, and lets the hints lead back. */
function goAstray(handheld) {
  const seen: string[] = [];
  for (const labels of [
    ["SET 2", "NO. 11"],
    ["SET 6", "NO. 60"],
    ["YOURS 1", "SQUARES"],
  ]) {
    choose(handheld, ...labels);
    for (const button of ["right", "hard", "cw"] as const) tap(handheld, button);
    seen.push(pictureHash(handheld), ...followHints(handheld), pictureHash(handheld));
    back(handheld);
    back(handheld);
  }
  return seen;
}

it("leads back from a dead end, and from a position too hard to judge", async () => {
  const seen = goAstray(open(bootMachine(await build("t-display"))));
  expect(seen).toContain("CANNOT BE FINISHED");
  expect(seen).toContain("TOO HARD TO TELL");
}, 120_000);

it("gives the same hints at the same times in machine code and interpreted", async () => {
  const firmware = await build("t-display");
  const [compiled, interpreted] = (["machine", "interpreted"] as const).map((code) => {
    const handheld = open(bootMachine(firmware, { code }), "SET 6", "NO. 60");
    taps(handheld, "right hard cw pause cw");
    let ms = 0;
    for (; stateOf(handheld).message === "THINKING..."; ms++) handheld.advance(1);
    return { ms, state: stateOf(handheld) };
  });
  expect(compiled.ms).toBeGreaterThan(0);
  expect(compiled).toEqual(interpreted);
}, 120_000);

it("refuses an overlap, lifts a piece, and cancels a hint", async () => {
  const handheld = open(bootMachine(await build("t-display")), "YOURS 1", "SQUARES");
  taps(handheld, "right left");
  const opening = pictureHash(handheld);
  tap(handheld, "cw");
  tap(handheld, "cw");
  expect(stateOf(handheld)).toMatchObject({ waiting: 25, message: "NO ROOM THERE" });
  tap(handheld, "hold");
  tap(handheld, "cw");
  expect(pictureHash(handheld)).toBe(opening);
  back(handheld);
  for (const button of ["pause", "left", "cw", "hold"] as const) tap(handheld, button);
  choose(handheld, "SET 6", "NO. 60");
  for (const button of ["right", "hard", "cw", "pause", "cw"] as const) tap(handheld, button);
  expect(stateOf(handheld).message).toBe("THINKING...");
  tap(handheld, "left");
  handheld.advance(1000);
  expect(stateOf(handheld).message).toBe("A+B:PLACE");
}, 120_000);

/** Leaves a puzzle half done, and opens it again. Gives what the player sees before and after. */
function leaveAndReturn(handheld) {
  choose(handheld, "YOURS 1", "SQUARES");
  taps(
    handheld,
    "right right cw hard hard cw hard hard hard hard hard hard hard hard hard left left hold hold",
  );
  const before = [stateOf(handheld).waiting, pictureHash(handheld)];
  taps(handheld, `${QUIT} cw hold hold`);
  return [before, [stateOf(handheld).waiting, pictureHash(handheld)]];
}

it("keeps an unfinished puzzle over QUIT, until it is restarted or solved", async () => {
  const handheld = open(bootMachine(await build("t-display")));
  const [before, after] = leaveAndReturn(handheld);
  expect([before[0], after]).toEqual([24, before]);
  const waitingIn = (label) => (choose(handheld, label), stateOf(handheld).waiting);
  taps(handheld, QUIT);
  // Neither a look at another puzzle nor its restart takes the save.
  expect(waitingIn("BARS")).toBe(26);
  taps(handheld, `cw ${RESTART} ${QUIT}`);
  expect(waitingIn("SQUARES")).toBe(24);
  taps(handheld, RESTART);
  expect(stateOf(handheld).waiting).toBe(26);
  taps(handheld, `cw ${QUIT}`);
  expect(waitingIn("SQUARES")).toBe(25);
  followHints(handheld);
  back(handheld);
  expect(waitingIn("SQUARES")).toBe(26);
}, 120_000);

it("keeps an unfinished puzzle over a deep sleep", async () => {
  const handheld = open(bootMachine(await build("t-display")), "SET 6", "NO. 60");
  taps(handheld, "right hard cw");
  handheld.advance(301_000);
  expect(handheld.power).toBe("asleep");
  tap(handheld, "right");
  expect(stateOf(open(handheld, "SET 6", "NO. 60")).waiting).toBe(19);
  expect(new Map(handheld.storage.files()).get("save.puzzle.0")).toEqual(
    new Uint8Array(readFileSync(new URL("../../samples/puzzle-v1.save", import.meta.url))),
  );
}, 120_000);

it("opens the first version's unfinished puzzle, and keeps it beside others over a power cut", async () => {
  const sample = readFileSync(new URL("../../samples/puzzle-v1.save", import.meta.url));
  const firmware = await build("t-display");
  const files = new Map([...firmware.files, ["save.puzzle.0", new Uint8Array(sample)]]);
  const handheld = open(bootMachine({ ...firmware, files }), "YOURS 1", "SQUARES");
  taps(handheld, `cw right right cw ${QUIT}`);
  choose(handheld, "BARS");
  tap(handheld, "cw");
  handheld.reboot();
  open(handheld);
  expect(["SET 5", "SET 6", "YOURS 1"].map((set) => valueOf(handheld, set))).toEqual([
    "0/10",
    "... 0/10",
    "... 0/3",
  ]);
  choose(handheld, "YOURS 1");
  expect(menuOf(handheld).rows.map(({ value }) => value)).toEqual(["STARTED", "STARTED", "1 PIECE"]);
  const waitingIn = (...labels) => {
    choose(handheld, ...labels);
    const { waiting } = stateOf(handheld);
    taps(handheld, QUIT);
    return waiting;
  };
  expect([waitingIn("SQUARES"), waitingIn("BARS")]).toEqual([24, 25]);
  // Lifting its only piece leaves nothing to keep, on the shelf either.
  choose(handheld, "BARS");
  taps(handheld, `hold cw ${QUIT}`);
  expect(valueOf(handheld, "BARS")).toBe("26 PIECES");
  back(handheld);
  expect(waitingIn("SET 6", "NO. 60")).toBe(19);
}, 120_000);

it("asks before RESTART throws pieces away, and a repeated press says no", async () => {
  const handheld = open(bootMachine(await build("t-display")), "YOURS 1", "SQUARES");
  taps(handheld, "cw pause right cw");
  expect(controlsOf(handheld)).toMatchObject({ rows: ["NO", "YES"], selected: 0, yes: 1 });
  tap(handheld, "cw");
  expect(stateOf(handheld).waiting).toBe(25);
}, 120_000);

it("is worked by a keyboard's arrows, Enter and Esc", async () => {
  const handheld = open(bootMachine(await build("devkit-240")), "YOURS 1", "SQUARES");
  const key = (name) => tapFor(handheld, controlsOf(handheld).menu![name], controlsOf(handheld));
  ["right", "right", "down", "down", "up", "left"].forEach(key);
  expect(stateOf(handheld).cell).toBe(0x11);
  press(handheld, "+right wait:2000 -right +soft wait:2000 -soft");
  expect(stateOf(handheld).cell).toBe(0xaa);
  key("choose");
  tap(handheld, "pause");
  key("back");
  expect([screenOf(handheld), controlsOf(handheld).rows]).toEqual(["pack", []]);
  key("back");
  expect(valueOf(handheld, "SQUARES")).toBe("STARTED");
}, 120_000);

it("fills the screen with a small square, and states the rules on the first puzzle only", async () => {
  const handheld = open(bootMachine(await build("t-display")), "SET 1", "NO. 1");
  const text = () => (handheld.advance(200), textOf([seatOf(handheld)], 120, 40));
  expect(text()).toMatch(/PIECES DO NOT TURN[^]*CELLS MAY BE EMPTY/);
  taps(handheld, QUIT);
  choose(handheld, "NO. 6");
  expect(text()).not.toContain("TURN");
  const { width, rgba } = handheld.picture();
  const isLit = (x) => rgba[4 * (80 * width + x) + 2] > 32;
  const lit = Array.from({ length: width }, (_, x) => x).filter(isLit);
  expect(lit.at(-1) - lit[0]).toBeGreaterThan(0.85 * width);
}, 120_000);

it("says which gesture moves down", async () => {
  const handheld = open(bootMachine(await build("t-display")), "SET 6", "NO. 60");
  const { message, cell } = stateOf(handheld);
  tap(handheld, "hard");
  expect([message, stateOf(handheld).cell]).toEqual(["LONG B:MOVE DOWN", cell + 16]);
}, 120_000);

it("reaches every row on a board without Soft, Hard and Hold", async () => {
  const gestures = { a: "left", b: "right", "a+b": "cw", "long a": "ccw", "long b": "pause" } as const;
  const firmware = await buildFirmware({ board: { ...loadBoard("t-display"), gestures }, puzzles });
  const handheld = open(bootMachine(firmware), "YOURS 1", "SQUARES");
  const cellAfter = (words) => (taps(handheld, words), stateOf(handheld).cell);
  expect([cellAfter("left"), cellAfter("right"), cellAfter("right ".repeat(11).trim())]).toEqual([
    0xaa, 0, 0x10,
  ]);
}, 120_000);

it("gives each file a name of its own, and leaves out what Windows and editors add", () => {
  const names = [
    "puzzle-01.txt",
    "puzzle-02.txt",
    "rectangle a",
    "rectangle b",
    "Écrou (1).txt",
    "один",
    "два",
  ];
  const litter = {
    "desktop.ini": "[x]",
    "Thumbs.db": "\0",
    "puzzle-01.txt.bak": SQUARE,
    "a~": "",
    "#a#": "",
  };
  const folder = folderWith({ ...Object.fromEntries(names.map((name) => [name, SQUARE])), ...litter });
  expect(readPuzzles(folder).map(({ name }) => name)).toEqual([
    "ECROU-1",
    "PUZZLE01",
    "PUZZLE02",
    "RECTANGL",
    "RECTAN-2",
    "PUZZLE",
    "PUZZLE-2",
  ]);
});

it("names what is wrong with a folder of puzzles", () => {
  expect(() => readPuzzles(join(root, "none"))).toThrow("Cannot read the puzzles in");
  expect(() => readPuzzles(folderWith({ ".hidden": "" }))).toThrow("has no puzzles");
  expect(() => readPuzzles(folderWith({ "bad.txt": "##..\n##.\n" }))).toThrow(/bad\.txt: line 2: .*short/);
});

itOnEspruino(
  "plays on the real interpreter as on Node, within 3,200 blocks",
  async () => {
    const firmware = await build("t-display");
    const real = bootEspruino(firmware, { trackPeak: true });
    try {
      expect(goAstray(open(real))).toEqual(goAstray(open(bootMachine(firmware))));
      expect(valueOf(real, "SET 6")).toBe("1/10");
      const [before, after] = leaveAndReturn(real);
      expect(after).toEqual(before);
      expect(real.blocksize === 14 ? real.peakBlocks() : 0).toBeLessThanOrEqual(3200);
    } finally {
      real.close();
    }
  },
  600_000,
);

it("gives the benchmark a hint along the solution, and then a search to its limit", async () => {
  const { trace, hint: handlers } = tracePuzzle(await build("devkit-240"));
  expect(trace.state).toMatchObject({ message: "TOO HARD TO TELL" });
  expect(trace.handlers.slice(...handlers).some((handler) => handler.bytes > 0)).toBe(true);
});

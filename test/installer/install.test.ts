import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { loadBoard } from "../../src/boards/load.ts";
import { buildFirmware } from "../../src/compiler/build.ts";
import { describeFiles, describeStart } from "../../src/installer/messages.ts";
import { install, type Installed, type InstallOptions } from "../../src/installer/protocol/install.ts";
import { FakeBoard } from "./fake-board.ts";
import { art, noise, sampleFirmware, text, TITLE_BOOT } from "./samples.ts";

let board: FakeBoard;
beforeEach(() => {
  vi.useFakeTimers();
  board = new FakeBoard();
});
afterEach(() => void vi.useRealTimers());

async function run(files = sampleFirmware(), options?: InstallOptions): Promise<Installed> {
  const result = install(board, files, { step() {}, progress() {} }, undefined, undefined, options);
  await Promise.allSettled([result, vi.runAllTimersAsync()]);
  return result;
}

function expectInstalled(installed: Installed, files = sampleFirmware()): void {
  expect(installed.start).toEqual({ outcome: "title" });
  for (const [name, data] of files) expect(board.files.get(name)?.equals(data), name).toBe(true);
}

/** A fault that strikes the nth piece of text only. */
function onNth(n: number, fault: (text: string) => string): (text: string) => string {
  let count = 0;
  return (piece) => (count++ === n ? fault(piece) : piece);
}

async function countLines(): Promise<number> {
  let lines = 0;
  board.toBoard = (line) => (lines++, line);
  await run();
  return lines;
}

describe("an install", () => {
  test("stores every file, turns Bluetooth off first and reaches the title", async () => {
    expectInstalled(await run());
    expect(board.events[0]).toBe("enableBLE");
    expect(board.bluetooth).toBe(false);
  });

  test("over a running game takes .bootcde first out and last in, and compacts with nothing running", async () => {
    await run();
    board.events.length = 0;
    board.totalBytes = 64 * 1024;
    const files = sampleFirmware().set("tiles", art(20_000, 2));
    expectInstalled(await run(files), files);
    expect([board.events[0], board.events.at(-1)]).toEqual(["erase .bootcde", "create .bootcde"]);
    expect(board.events.filter((event) => !/^(erase|create)/.test(event))).toEqual(["compact"]);
    expect(board.trashBytes).toBe(0);
  });

  test("goes on with an older Espruino that it is told to keep", async () => {
    board.version = "2v27.45";
    expectInstalled(await run(sampleFirmware(), { keepInterpreter: true }));
  });

  test.each([
    ["2v25", true],
    ["2v26", false],
  ])("on Espruino %s, stores the code as text: %s", async (version, isText) => {
    board.version = version;
    const asText = sampleFirmware().set("spelled", text("var spelled=true"));
    const installed = await run(sampleFirmware(), { keepInterpreter: true, buildAsText: async () => asText });
    expectInstalled(installed, isText ? asText : sampleFirmware());
    expect(board.files.has("spelled")).toBe(isText);
  });

  test("asks for the test card on a new board only, though it had another program", async () => {
    board.files.set(".bootcde", text("var blinking=true"));
    await run();
    expect(board.files.delete("firstBoot")).toBe(true);
    await run(sampleFirmware().set("noise", noise(9)));
    expect(board.files.has("firstBoot")).toBe(false);
  });

  test("removes what an earlier install left, and nothing else", async () => {
    board.files.set("blockwell.manifest", text('{"version":1,"files":[["old.art",1,0],["save.a",1,0]]}'));
    for (const name of ["old.art", ".bootrst", "save.a", "replay.1", "notes"])
      board.files.set(name, text("1"));
    await run();
    const others = [...board.files.keys()].filter((name) => !sampleFirmware().has(name));
    expect(others).toEqual(["save.a", "replay.1", "notes", "blockwell.manifest"]);
  });

  test("of 700 kB fits over itself, in less than half its size on the wire and without XOFF", async () => {
    const files = sampleFirmware();
    for (let theme = 1; theme <= 7; theme++) files.set(`theme${theme}`, art(100_000, theme));
    await run(new Map([...files].map(([name, data]) => [name, Buffer.concat([data, text(" ")])])));
    const installed = await run(files);
    expectInstalled(installed, files);
    expect(installed.bytesSent).toBeLessThan(350_000);
    expect(board.mostBytesBuffered).toBeLessThan(3000);
  });
});

describe("a second install", () => {
  test("of the same files changes nothing, says so and starts the game", async () => {
    await run();
    board.events.length = 0;
    const installed = await run();
    expectInstalled(installed);
    expect(board.events).toEqual([]);
    expect(describeFiles(installed)).toMatch(/^Nothing changed/);
  });

  test("sends what changed and what the flash has damaged, and none of the files before them", async () => {
    await run();
    board.events.length = 0;
    board.files.get("erased")![4500] = 0;
    const files = sampleFirmware().set("noise", noise(3000, 2));
    const installed = await run(files);
    expectInstalled(installed, files);
    expect(board.events.filter((event) => !event.startsWith("erase "))).toEqual([
      "compact",
      ...["blockwell.manifest", ...[...files.keys()].slice(1)].map((name) => `create ${name}`),
    ]);
    expect(describeFiles(installed)).toMatch(/5 files .* 1 were there already/);
  });

  test("writes the boot file again after turning Bluetooth off", async () => {
    await run();
    board.bluetooth = true;
    expectInstalled(await run());
    expect(board.bluetooth).toBe(false);
  });
});

test("the largest board's firmware takes under 60 s of the wire at 115200 baud", async () => {
  vi.useRealTimers();
  const { files } = await buildFirmware({ board: loadBoard("devkit-320"), check: false });
  vi.useFakeTimers();
  // The game itself needs the simulator's hardware.
  files.set(".bootcde", text(TITLE_BOOT.padEnd(files.get(".bootcde")!.length)));
  const installed = await run(files);
  expectInstalled(installed, files);
  // This leaves 30 s of the 90 s for the board's own work.
  expect(installed.bytesSent).toBeLessThan(60 * 11_520);
  expect((await run(files)).bytesSent).toBeLessThan(5 * 11_520);
});

describe("a bad line", () => {
  const dropByte = (at: number) => (piece: string) => {
    const index = Math.floor(at * (piece.length - 1));
    return piece.slice(0, index) + piece.slice(index + 1);
  };
  test.each([
    ["toBoard", 0],
    ["toBoard", 0.5],
    ["toBoard", 0.9],
    ["toBoard", 1],
    ["fromBoard", 0.7],
    ["fromBoard", 1],
  ] as const)("is survived when any one line %s loses the byte at %d of its length", async (way, at) => {
    const lines = await countLines();
    for (let n = 0; n < lines; n++) {
      board = new FakeBoard();
      board[way] = onNth(n, dropByte(at));
      expectInstalled(await run());
    }
  });

  test("that is unplugged at any point reports no title, and the next run mends the board", async () => {
    const lines = await countLines();
    for (let n = 0; n < lines - 1; n++) {
      board = new FakeBoard();
      board.files.set("save.a", text("scores"));
      await run(new Map([["old.art", noise(99)], ...sampleFirmware()]));
      board.toBoard = onNth(n, () => (board.unplug(), ""));
      const outcome = await run().then(({ start }) => start.outcome, String);
      expect(outcome).toMatch(/^failed$|connection to the board was lost/);
      expectInstalled(await run());
      expect(board.files.has("old.art")).toBe(false);
      expect(board.files.get("save.a")).toEqual(text("scores"));
    }
  });

  test("to a silent board gives up within 30 s of the fake clock", async () => {
    board.toBoard = () => "";
    const began = Date.now();
    await expect(run()).rejects.toThrow(/does not answer\.\nCheck the port/);
    expect(Date.now() - began).toBeLessThan(30_000);
  });

  test("to a board that falls silent mid-upload leaves no boot file", async () => {
    board.toBoard = (line) => (board.files.has("noise") ? "" : line);
    const began = Date.now();
    await expect(run()).rejects.toThrow("stopped answering");
    expect(Date.now() - began).toBeLessThan(30_000);
    expect(board.files.has(".bootcde")).toBe(false);
  });

  test("to other firmware quotes what it printed", async () => {
    board.toBoard = () => (board.print("MicroPython v1.22\r\n"), "");
    await expect(run()).rejects.toThrow(/not answer as Espruino[^]*MicroPython/);
  });

  test("to a hung chip is mended by its reset line", async () => {
    board.toBoard = () => "";
    board.resetChip = () => Promise.resolve(void (board.toBoard = (line) => line));
    expectInstalled(await run());
  });
});

describe("a compaction", () => {
  let began = 0;

  /** Compacts for `seconds`, deaf as an ESP32 is, with a turn of the spinner in each of the first `turns`. */
  function compactSlowly(seconds: number, turns: number): void {
    board.trashBytes = board.totalBytes - 40_000;
    board.onCompact = () => {
      board.onCompact = () => {};
      began = Date.now();
      board.toBoard = () => "";
      board.fromBoard = (printed) => (printed.startsWith("\b") ? printed : "");
      for (let turn = 0; turn < turns; turn++) setTimeout(() => board.print("\b/"), turn * 1000 + 1);
      setTimeout(() => (board.toBoard = board.fromBoard = (piece) => piece), seconds * 1000);
    };
  }

  test("is waited for while its spinner turns, and for the erase after that", async () => {
    compactSlowly(70, 50);
    expectInstalled(await run());
    expect(board.trashBytes).toBe(0);
  });

  test.each([
    ["falls silent at once", 0, 30],
    ["falls silent later", 10, 9 + 30],
    ["prints without end", 500, 90],
  ])("is given up if the board %s, and the next run mends it", async (_, turns, mostSeconds) => {
    compactSlowly(600, turns);
    const ended = install(board, sampleFirmware(), { step() {}, progress() {} }).then(
      () => undefined,
      (error: Error) => ({ message: error.message, ms: Date.now() - began }),
    );
    await vi.runAllTimersAsync();
    expect((await ended)?.message).toMatch(/while it compacted[^]*Leave it powered for a minute/);
    expect((await ended)?.ms).toBeLessThan(mostSeconds * 1000);
    expectInstalled(await run());
  });
});

describe("a refusal", () => {
  test.each(["tiles", ".bootcde"])(
    "follows a wrong CRC in %s, and leaves nothing to boot",
    async (damaged) => {
      board.toFlash = (name, data) => (name === damaged ? data.fill(data[9]! ^ 1, 9, 10) : data);
      await expect(run()).rejects.toThrow(`The CRC on the board is wrong for ${damaged}.`);
      expect(board.files.has(".bootcde")).toBe(false);
    },
  );

  test.each<[string, () => unknown, RegExp]>([
    ["small Storage", () => (board.totalBytes = 16_384), /too small: .* has 16\.0 kB/],
    [
      "full Storage",
      () => board.files.set("log", Buffer.alloc(900_000)),
      /other files take 878\.9 kB \(log\)/,
    ],
    ["a wrong chip", () => (board.env.BOARD = "ESP32C3_IDF4"), /for ESP32C3_IDF4, and Blockwell needs/],
    ["an old Espruino", () => (board.version = "2v19"), /has Espruino 2v19/],
    [
      "a newer install",
      () => board.files.set("blockwell.manifest", text('{"version":2}')),
      /newer Blockwell/,
    ],
  ])("for %s changes nothing", async (_, arrange, message) => {
    board.files.set(".bootcde", text("1"));
    arrange();
    await expect(run()).rejects.toThrow(message);
    expect(board.events).toEqual([]);
  });

  test.each(["save.a", "x".repeat(29)])("meets a firmware file named %s", async (name) => {
    await expect(run(sampleFirmware().set(name, text("1")))).rejects.toThrow(name);
  });
});

describe("the start", () => {
  test.each([
    ["throw new Error('no SPI')", { screen: undefined, output: ["Uncaught Error: no SPI"] }],
    ["var blockwell={screen:'crash'}", { screen: "crash" }],
    ["var blockwell={screen:'boot'}", { screen: "boot" }],
    ["var blockwell={screen:'testCard'}", { screen: "testCard" }],
    ["hangUp()", { answering: false }],
  ])("fails for %s", async (boot, details) => {
    expect((await run(sampleFirmware(boot))).start).toMatchObject({ outcome: "failed", ...details });
  });

  test("blames an unplug on the cable, and not on the choice of board", async () => {
    expect(describeStart(await run(sampleFirmware("hangUp()")))).toMatch(
      /^Every file is installed.*unplugged/,
    );
  });

  test("goes on from the test card to the title, leaves the card up and says what to check", async () => {
    const boot = "var blockwell={screen:'testCard',title:function(){blockwell.screen='title'}}";
    const installed = await run(sampleFirmware(boot));
    expect(installed.start).toEqual({ outcome: "title", testCard: true });
    expect(describeStart(installed)).toMatch(/reached its title[^]*now shows the test card.*border/);
    let screens = "";
    board.fromBoard = (printed) => ((screens += printed), "");
    board.write(text("print(blockwell.screen)\n"));
    await vi.runAllTimersAsync();
    expect(screens).toBe("testCard\r\n");
  });

  test("is unobservable over a network console, which is joined again after the Bluetooth reboot", async () => {
    board.kind = "network";
    board.reconnect = () => Promise.resolve(board.plugIn());
    expect((await run(sampleFirmware("hangUp()"))).start).toEqual({ outcome: "unobservable" });
    expect(board.bluetooth).toBe(false);
  });
});

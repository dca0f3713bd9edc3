// What the engine's faked Storage leaves out: saves in the real flash, the chip's own reboot, and a compaction.
import { expect } from "vitest";
import { AttachedBoard } from "../../sim/board/engine.ts";
import { resultOf } from "../../sim/headless/play.ts";
import { hasFullPad, loadBoard } from "../../src/boards/load.ts";
import { stopProgram } from "../../src/installer/protocol/control.ts";
import { OWNERS_FILE } from "../../src/installer/protocol/plan.ts";
import { eraseFiles, listFiles, storageStats } from "../../src/installer/protocol/storage.ts";
import { atConsole, BOARD_NAME, BOARD_PORT, FILE_SUMS, itOnBoard } from "../support/board.ts";
import { press } from "../support/handheld.ts";

const SUSPEND_AFTER = "choose:PLAY choose:SPRINT choose:START left hard cw hard hold right hard pause";
const NEARLY_FULL_BYTES = 8192;
const PATIENCE = { attempts: 20, timeoutMs: 5000 };
/** Espruino prints this as it starts, on a board that the installer has set up. */
const STARTED = "Bluetooth is disabled";
/** A line that comes before the console is up loses its start. */
const REST_OF_BOOT_MS = 5000;
const IS_AT_TITLE = `!!global.blockwell&&["title","demo"].includes(blockwell.screen)`;

function playOnFlash(play) {
  const attached = new AttachedBoard(loadBoard(BOARD_NAME), BOARD_PORT);
  try {
    return play(attached.boot({ realStorage: true }));
  } finally {
    attached.close();
  }
}

const suspend = () =>
  playOnFlash((handheld) => {
    press(handheld, SUSPEND_AFTER);
    const paused = resultOf(handheld);
    press(handheld, "choose:SUSPEND");
    return paused;
  });

const resume = () =>
  playOnFlash((handheld) => {
    press(handheld, "choose:RESUME");
    return resultOf(handheld);
  });

/** From here on nothing is faked: the chip restarts, and the game boots from its flash. */
async function rebootToTitle(link, boots = 1) {
  await link.ask("1", { afterwards: "E.reboot()" });
  // A line that a reboot cuts in two is a syntax error, which the game takes for its own crash. So only listen.
  for (let boot = 0; boot < boots; boot++) {
    link.output = [];
    await expect.poll(() => link.output.join("\n"), { timeout: 120_000 }).toContain(STARTED);
  }
  await link.pause(REST_OF_BOOT_MS);
  await expect.poll(() => link.ask(IS_AT_TITLE, PATIENCE), { timeout: 120_000, interval: 500 }).toBe(true);
  expect(link.output.join("\n")).not.toMatch(/Uncaught|Guru Meditation/);
}

const leaveTrash = (link, bytes) =>
  link.stream([`again||S.write("filler","x",0,${bytes})`, `S.erase("filler")`]);
/** As an update does, which leaves the file behind trash, so that a compaction moves it. */
const writeAnew = (link, name) =>
  link.stream([`again||(t=>{S.erase("${name}");S.write("${name}",t)})(atob(btoa(S.read("${name}"))))`]);
const savesOn = async (link) => (await listFiles(link)).filter((name) => OWNERS_FILE.test(name));

/** These tests write to the flash, so they keep off a board that has saves to lose. They erase their own. */
async function claimFlash({ skip, onTestFinished }) {
  skip(!hasFullPad(loadBoard(BOARD_NAME)), `${BOARD_NAME} has no full pad`);
  skip((await atConsole(savesOn)).length > 0, "The board holds saves, which this test would change");
  await atConsole((link) => eraseFiles(link, ["firstBoot"]));
  onTestFinished(() =>
    atConsole(async (link) => {
      await stopProgram(link);
      await eraseFiles(link, await savesOn(link));
      await link.ask("1", { afterwards: "load()" });
    }),
  );
}

itOnBoard("keeps a suspended game in flash across a reboot of the chip", async (context) => {
  await claimFlash(context);
  const paused = suspend();
  expect(paused).toMatchObject({ screen: "pause", pieces: 3 });
  await atConsole(rebootToTitle);
  expect(resume()).toEqual(paused);
});

itOnBoard("compacts a full Storage by itself, and resumes the game that was moved", async (context) => {
  await claimFlash(context);
  await atConsole(async (link) => {
    await stopProgram(link);
    await leaveTrash(link, 5000);
    await writeAnew(link, "hardware.storage.compact");
  });
  const paused = suspend();
  await atConsole(async (link) => {
    await stopProgram(link);
    await leaveTrash(link, (await storageStats(link)).freeBytes - NEARLY_FULL_BYTES);
    const [files, full] = [await link.ask(FILE_SUMS, PATIENCE), await storageStats(link)];
    expect(full.freeBytes).toBeLessThan(NEARLY_FULL_BYTES);
    await rebootToTitle(link, 2);
    expect((await storageStats(link)).freeBytes).toBeGreaterThan(full.trashBytes);
    expect(await link.ask(FILE_SUMS, PATIENCE)).toEqual(files);
  });
  expect(resume()).toEqual(paused);
});

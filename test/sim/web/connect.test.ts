import { readFileSync } from "node:fs";
import type { Page } from "playwright-core";
import { expect, it, onTestFinished } from "vitest";
import { goOnline } from "../../../sim/desktop/online.ts";
import { UdpNetwork } from "../../../sim/desktop/udp-network.ts";
import { startSimulator } from "../../../sim/web/simulator.ts";
import { plantReplay } from "../../../src/formats/replay-file.ts";
import { packSave, unpackSaves } from "../../../src/formats/saves.ts";
import { firmwareFor } from "../../support/firmware.ts";
import { CHROMIUM_BIN, launchChromium, NO_CHROMIUM } from "./browser.ts";
import { SAMPLE_REPLAY } from "./sample-replay.ts";
import { bridgeSerial, PlayingBoard, run } from "./serial-bridge.ts";
import { ask, PATIENCE, staticSite } from "./static-rig.ts";

const { onPage } = staticSite(["devkit-240"]);
const SCORES = [
  { initials: "ADA", score: 12400, lines: 40, level: 5, pieces: 101, ms: 65_430 },
  { initials: "<b>", score: 900, lines: 40, level: 5, pieces: 120, ms: 119_999 },
];

async function plugIn(page: Page): Promise<PlayingBoard> {
  const board = new PlayingBoard(await firmwareFor("devkit-240"));
  const [replay] = unpackSaves(plantReplay(SAMPLE_REPLAY).files).values();
  const saves = [
    packSave("save.scores.sprint", JSON.stringify(SCORES)),
    packSave("replay.last", replay!),
    packSave("save.wins", '{"level3":{"won":2,"played":5}}'),
  ];
  for (const [name, data] of saves) board.files.set(name, Buffer.from(data));
  await bridgeSerial(page, board);
  await page.click("#connect");
  return board;
}

onPage("explains a missing Web Serial, and loads no more code", async (page) => {
  await page.evaluate("delete Navigator.prototype.serial");
  await page.click("#connect");
  expect(await page.textContent("#connect-message")).toContain("no Web Serial");
  expect(await page.isVisible("#connect-open")).toBe(false);
  expect(await page.locator("script[src^=connect]").count()).toBe(0);
});

onPage("outlives a cancelled chooser, a busy port, noise and an unplug", async (page) => {
  const board = await plugIn(page);
  await page.evaluate("bridge.fault = 'cancel'");
  expect(await run(page, "open")).toContain("No port was chosen");
  await page.evaluate("bridge.fault = 'busy'");
  expect(await run(page, "open")).toContain("Close any serial monitor");
  await page.evaluate("bridge.fault = undefined");
  board.fromBoard = (text) => `42\r\n${text}`;
  expect(await run(page, "open")).toBe("Connected.");
  expect(await page.textContent("#connect-facts")).toMatch(
    /2v29 on ESP32.*1,234 of 5,886 blocks.*not running/,
  );

  await page.evaluate("bridge.fail('FramingError')");
  board.files.set("save.scores.ultra.0", Buffer.from(packSave("save.scores.ultra", "{")[1]));
  expect(await run(page, "read")).toContain('"save.scores.ultra" is not a list of scores');
  expect(await run(page, "diagnose")).toContain("Install it first");
  await run(page, "close");
  expect(await page.evaluate("bridge.isOpen")).toBe(false);

  expect(await run(page, "open")).toBe("Connected.");
  board.unplug();
  await page.waitForSelector("#connect-open");
  expect(await page.textContent("#connect-message")).toBe("The board was unplugged.");
});

onPage("mends an unplugged install and a wipe, then reads scores, replays and figures", async (page) => {
  const board = await plugIn(page);
  await run(page, "open");
  board.toFlash = (_name, data) => {
    if (board.files.size > 6) board.unplug();
    return data;
  };
  expect(await run(page, "install")).toContain("was lost (unplugged)");
  expect(await page.getAttribute("#connect-progress", "value")).toMatch(/^[1-9]/);
  board.toFlash = (_name, data) => data;
  board.files.clear();
  board.plugIn();
  await run(page, "open");
  expect(await run(page, "install")).toMatch(
    /^Installed for devkit-240. Restored .*replay.last.* the title.$/,
  );
  expect(await run(page, "install")).toContain("Nothing had changed");
  const { files } = await firmwareFor("devkit-240");
  expect([...files].filter(([name, data]) => !board.files.get(name)?.equals(data))).toEqual([]);

  expect(await run(page, "diagnose")).toContain("Measured on the board");
  const { freeBlocks } = board.machine!.evaluate("blockwell.state()") as { freeBlocks: number };
  expect(await page.textContent("#connect-figures")).toContain(
    `msFree blocks${freeBlocks.toLocaleString("en")}`,
  );

  await run(page, "read");
  const cells = await page.locator("#connect-scores td").allTextContents();
  expect(cells.join()).toBe("1. ADA,12,400,40,1:05.43,2. <b>,900,40,1:59.99,Level 3,2,5");
  const saving = page.waitForEvent("download");
  await page.click("#connect-replays >> text=Save");
  expect(readFileSync(await (await saving).path())).toEqual(Buffer.from(SAMPLE_REPLAY));
  await page.click("#connect-replays >> text=Watch");
  await expect.poll(() => ask(page, "(blockwell.state()||{}).pieces>0"), PATIENCE).toBe(true);
});

onPage(
  "names an unplug at the last step, on the page if the panel is closed, and drops the figures",
  async (page) => {
    const board = await plugIn(page);
    await run(page, "open");
    let release;
    const closed = new Promise((resolve) => (release = resolve));
    const boot = board.boot.bind(board);
    board.boot = () => (board.files.has(".bootcde") ? void closed.then(() => board.unplug()) : boot());
    await page.click("#connect-install");
    await page.click("#connect-dialog >> text=Close >> nth=-1");
    release();
    await page.waitForSelector("#notice >> text=Every file is installed, but the board was unplugged");
    await page.click("#connect");
    expect(await page.textContent("#connect-message")).not.toContain("devkit-240");
    expect(await page.textContent("#connect-facts")).toBe("");

    board.plugIn();
    expect(await run(page, "open")).toBe("Connected.");
    expect(await page.isVisible("#notice")).toBe(false);
    await run(page, "close");
    expect(await page.textContent("#connect-facts")).toBe("");
  },
);

onPage("leaves a new board on its test card, and says what to check", async (page) => {
  const board = await plugIn(page);
  board.files.clear();
  await run(page, "open");
  expect(await run(page, "install")).toMatch(/^Installed for devkit-240. .*now shows the test card.*border/);
  await expect.poll(() => board.machine!.evaluate("blockwell.screen"), PATIENCE).toBe("testCard");
});

onPage("changes no file unless the backup is safe", async (page) => {
  const board = await plugIn(page);
  await run(page, "open");
  const key = `blockwell/backups/1/${board.env.SERIAL}`;
  const plant = (value: string): Promise<void> =>
    page.evaluate(`localStorage.setItem("${key}", ${JSON.stringify(value)})`);
  await plant('{"save.');
  expect(await run(page, "install")).toContain(`remove ${key}`);

  await plant('{"save.note":"aGk="}');
  await page.evaluate("Storage.prototype.setItem = () => { throw new Error('full') }; 0");
  expect(await run(page, "install")).toContain("refuses to back up the saves (full)");
  expect(board.events).toEqual([]);
});

it("installs from the served page, which shows where it hosts", async (context) => {
  if (!CHROMIUM_BIN) return context.skip(NO_CHROMIUM);
  const probe = await UdpNetwork.open({ loopback: true });
  const { port } = probe;
  probe.close();
  const online = await goOnline({ host: true, loopback: true, port });
  const simulator = await startSimulator({ httpPort: 0, online });
  onTestFinished(() => simulator.close());
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(2 * PATIENCE.timeout);
  await page.goto(simulator.url);
  expect(await page.textContent("#online")).toBe(`Hosting at 127.0.0.1:${port}`);
  await plugIn(page);
  await run(page, "open");
  expect(await run(page, "install")).toContain("Installed for devkit-240");
});

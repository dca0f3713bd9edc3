import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, it } from "vitest";
import { buildFirmware } from "../../../src/compiler/build.ts";
import type { Firmware } from "../../../src/compiler/firmware.ts";
import { listPowerups, powerupPaths, powerupTable } from "../../../src/compiler/powerups.ts";
import { Kind } from "../../../src/firmware/game/cells.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { board, runOnEspruino, runOnNode, textOf, writeSources } from "../../compiler/programs.ts";
import withMarket from "../../../src/firmware/versus/battle/marketBoard.ts";
import runHook from "../../../src/firmware/versus/battle/wellBoard.ts";
import { withWell } from "../../../src/firmware/versus/battle/wellHooks.ts";
import { probe } from "./powerupProbe.ts";
import { LIST, POWERUPS } from "./sides.ts";

const EXAMPLE = /## A powerup\n.*?```ts\n(.*?)```/s.exec(readFileSync("docs/extending.md", "utf8"))![1];
const PROBE = `import { probe } from ${JSON.stringify(resolve("test/firmware/versus/powerupProbe.ts"))};
import { loadPowerup } from ${JSON.stringify(resolve("src/firmware/play/loadPowerup.ts"))};
export default function run() { report(probe(loadPowerup)); }`;
// Only an overlay can load the part that has the well's methods.
const BOOT = `import { load } from ${JSON.stringify(resolve("src/firmware/ports/overlays.ts"))};
export default function boot() { load(import("./probe.ts"))(); }`;

const folderWith = (source: string, name = "drought.ts"): string => dirname(writeSources({ [name]: source }));
const hashOf = (source: string): number =>
  powerupTable(listPowerups(powerupPaths(folderWith(source)))).POWERUP_LIST_HASH;
const buildProbe = (powerups?: string): Promise<Firmware> =>
  buildFirmware({ board, entry: writeSources({ "boot.ts": BOOT, "probe.ts": PROBE }), powerups });

describe("built powerups", () => {
  itOnEspruino("act on the real interpreter as their sources do on Node", async () => {
    expect(runOnEspruino(await buildProbe())).toEqual([
      probe((place) => withWell(withMarket(POWERUPS[place]), place, -1, runHook)),
    ]);
  });

  it("include the manual's example, whatever its file is called", async () => {
    const [seen] = runOnNode(await buildProbe(folderWith(EXAMPLE, "my play.ts"))) as number[][][];
    const [coins, next, ...rest] = seen[13];
    expect([seen.length, coins, next & 7, rest.at(-1)! >> 16]).toEqual([
      POWERUPS.length + 1,
      99,
      4,
      14 + 3 * 256,
    ]);
  });

  it("include the first release's files, which pass the checks and act as they did", async () => {
    const folder = "test/samples/powerups-v1";
    const renamed = readdirSync(folder).map((name) => [
      name,
      readFileSync(join(folder, name), "utf8").replace('name: "', 'name: "Old '),
    ]);
    const powerups = dirname(writeSources(Object.fromEntries(renamed)));
    const [seen] = runOnNode(await buildProbe(powerups)) as number[][][];
    const [drought, noI, reverse, spin, swap] = seen.slice(13);
    const queueOf = ([, next]: number[]): number[] => [0, 1, 2, 3, 4].map((at) => (next >> (3 * at)) & 7);
    const newestOf = (row: number[]): number => row.at(-1)! >> 16;
    expect(queueOf(drought)[0]).toBe(Kind.S);
    expect(queueOf(noI)).not.toContain(Kind.I);
    expect([noI, reverse, spin].map(newestOf)).toEqual([15 + 20 * 256, 16 + 6 * 256, 17 + 5 * 256]);
    expect(queueOf(swap)).not.toContain(Kind.None);
  });

  it("carry no field that only the build reads", async () => {
    const firmware = await buildProbe();
    LIST.forEach(({ name }, place) => {
      const text = textOf(firmware, `powerup${place}`);
      expect(text, name).toContain("target:");
      expect(text, name).not.toMatch(/\b(name|hint|price|icon|bestWhen|needsStore):/);
    });
  });

  it("follow an edit past the cache", async () => {
    const powerups = folderWith(EXAMPLE);
    await buildFirmware({ board, powerups, check: false });
    writeFileSync(join(powerups, "drought.ts"), EXAMPLE.replace("price: 4", "price: 0"));
    await expect(buildFirmware({ board, powerups, check: false })).rejects.toThrow(/drought\.ts:6: "price"/);
  });
});

describe("the list's hash", () => {
  it.each([
    ["Drought", "Dry"],
    ["price: 4", "price: 5"],
    ["pieces: 3", "pieces: 4"],
    ["Kind.S", "Kind.Z"],
  ])("changes with %s", (from, to) => {
    expect(hashOf(EXAMPLE.replace(from, to))).not.toBe(hashOf(EXAMPLE));
  });

  it("is the same for a file saved on Windows, with a comment and more blanks", () => {
    expect(hashOf("\uFEFF// Mine\n" + EXAMPLE.replaceAll("\n", " \r\n"))).toBe(hashOf(EXAMPLE));
  });
});

describe("a bad powerup", () => {
  it.each([
    ["price: 4", "price: 4 +", ":6: Unexpected token"],
    ["price: 4", 'price: "4"', ':6: "price" must be a whole number from 1 to 99'],
    ["price: 4", "cost: 4", ':6: A powerup has no "cost"'],
    ["  price: 4,\n", "", ':3: The powerup needs "price"'],
    ["pieces: 3", "pieces: 0", ':12: "filter" does nothing'],
    ['"Drought"', '"Dürre"', ':4: "name" must be 1 to 12 ASCII'],
    [
      '"Drought"',
      '"mirror"',
      ':4: The name "mirror" is already used by src/firmware/versus/powerups/mirror.ts',
    ],
    ['"rival"', '"other"', ':8: "target" must be "self" or "rival"'],
    ["blockwell/powerup", "node:fs", ":1: A powerup is one file"],
    ["export default", "export const mine =", ":1: A powerup's file needs `export default"],
    ["board.setNext(0, Kind.S)", 'board.setNext(0, +"4")', ":10: "],
    ["export default", "Math.abs(1);\nexport default", ":3: Top-level code"],
  ])("is refused at its line: %j as %j", async (from, to, message) => {
    await expect(buildProbe(folderWith(EXAMPLE.replace(from, to)))).rejects.toThrow(`drought.ts${message}`);
  });

  it("is refused for its folder or its ending", () => {
    expect(() => powerupPaths("no-such-folder")).toThrow("Cannot read the powerups in no-such-folder");
    expect(() => powerupPaths(folderWith("", "notes.txt"))).toThrow("has no powerups");
    expect(() => powerupPaths(folderWith(EXAMPLE, "drought.js"))).toThrow("must be named NAME.ts");
  });

  it("is refused for its types, from the command line", () => {
    const folder = folderWith(EXAMPLE.replace("setNext", "setLast"));
    const command = ["src/cli/bootstrap.mjs", "check", "--powerups", folder];
    const { status, stderr } = spawnSync(process.execPath, command, { encoding: "utf8" });
    expect(status).toBe(1);
    expect(stderr.trim().split("\n").slice(1)).toEqual([expect.stringMatching(/drought\.ts:10: .*setLast/)]);
  });
});

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { Arena } from "../../../sim/match/arena.ts";
import { playDuels } from "../../../sim/match/duel.ts";
import { packageRoot } from "../../../src/common/paths.ts";

/** No seed from here up played a part in choosing the costs. */
const FRESH_SEED = 9001;

const arena = await Arena.open();
const duels = (levels: number[], games: number, pps = 2, on = arena) =>
  playDuels(on, { levels, games, pps, seed: FRESH_SEED }).players;
const blockwellMatch = (args: string) =>
  spawnSync(process.execPath, [join(packageRoot, "src/cli/bootstrap.mjs"), "match", ...args.split(" ")], {
    encoding: "utf8",
  });

it("level 8 beats level 5 in 90 of 100 Duels at two pieces a second, and sends half a row a piece", () => {
  const [best, other] = duels([8, 5], 100);
  expect(best.wins).toBeGreaterThanOrEqual(90);
  expect(best.rowsPerPiece).toBeGreaterThanOrEqual(0.5);
  expect(best.tSpins).toBeGreaterThan(100);
  for (const { pps } of [best, other]) expect(pps).toBeCloseTo(2, 1);
});

it.each([6, 7, 8])("level %i beats the level below at the same pace", (level) => {
  expect(duels([level, level - 1], 30)[0].wins).toBeGreaterThan(17);
});

it.each([2, 3, 4, 5])("level %i beats the level below, each at its own pace", (level) => {
  const sides = [{ level }, { level: level - 1 }];
  const bouts = Array.from({ length: 20 }, (_, game) => arena.play({ seed: FRESH_SEED + game, sides }));
  expect(bouts.filter((bout) => bout.sides[0].result === "won").length).toBeGreaterThanOrEqual(14);
});

it.each([1, 2, 3, 4, 5, 6, 7, 8])("level %i shops and fires, and its Battles come to an end", (level) => {
  const sides = [{ level }, { level: Math.max(level - 1, 2) }];
  const reports = [1, 2, 3, 4].map(
    (seed) => arena.play({ seed, rounds: 5, roundSeconds: 20, locked: true, sides }).sides[0],
  );
  expect(reports.map(({ result }) => result)).not.toContain(null);
  expect(reports.flatMap(({ fired }) => fired).length).toBeGreaterThan(0);
});

it.each([0.2, 1, 3])("both kinds of level keep a pace of %s", (pps) => {
  for (const player of [...duels([6, 5], 2, pps), ...duels([8, 1], 2, pps)])
    expect(player.pps / pps).toBeCloseTo(1, 1);
});

it("level 8 beats level 3 on the fallback", async () => {
  const fallback = await Arena.open({ isFallback: true });
  const bouts = [1, 2, 3, 4, 5, 6].map((seed) =>
    fallback.play({ seed, sides: [{ level: 8 }, { level: 3 }] }),
  );
  expect(bouts.filter(({ sides }) => sides[0].result === "won").length).toBeGreaterThanOrEqual(4);
});

it("plays on under every powerup, and a bout goes the same way whatever came before", () => {
  const bout = (name: string) => ({
    rounds: 1,
    longestSeconds: 40,
    sides: [{ level: 5, gets: () => [name] }, { level: 7 }],
  });
  const reports = arena.names.map((name) => arena.play(bout(name)));
  expect(arena.names.filter((_, at) => reports[at].sides[1].result === "lost")).toEqual([]);
  expect(arena.names.toReversed().map((name) => arena.play(bout(name)))).toEqual(reports.toReversed());
});

it("buys what it is told to, at the prices that it is given", async () => {
  const dear = await Arena.open({ prices: { Hold: 99 } });
  const sides = [
    { level: 6, buys: () => ["Hold", "Turn left"] },
    { level: 6, buys: () => [] },
  ];
  const report = dear.play({ rounds: 2, roundSeconds: 20, locked: true, longestSeconds: 21, sides });
  expect(report.sides.map(({ bought }) => bought)).toEqual([["Turn left"], []]);
});

it("reports a Duel from the command line", () => {
  const report = JSON.parse(blockwellMatch("--duel --levels 2,7 --pps 1.5 --seed 4 --json").stdout);
  expect(report).toEqual(playDuels(arena, { levels: [2, 7], pps: 1.5, seed: 4, games: 1 }));
  expect(report.players.map(({ result }) => result)).toEqual(["lost", "won"]);
  expect(blockwellMatch("--duel --levels 6,1 --games 3").stdout).toMatch(
    /^level 6 +won 3 .*\nlevel 1 +won 0 /m,
  );
});

it.each([
  ["--duel", "--duel needs two levels"],
  ["--levels 8,5", "--levels needs --duel"],
  ["--pps 2", "--pps needs --duel"],
  ["--games 2", "--games needs --duel or --prices"],
  ["--prices --levels 8,5", "cannot be used with option '--levels"],
  ["--duel --levels 9,5", "two levels from 1 to 8"],
  ["--duel --levels 8", "two levels from 1 to 8"],
  ["--duel --levels 8,5 --pps 0", "from 0.2 to 3"],
  ["--duel --levels 8,5 --games 0", "from 1 to 10000"],
  ["--duel --levels 8,5 --loss 0.3", "cannot be used with option '--loss"],
])("refuses %s", (args, message) => {
  const { status, stderr } = blockwellMatch(args);
  expect(status).toBe(1);
  expect(stderr).toContain(message);
});

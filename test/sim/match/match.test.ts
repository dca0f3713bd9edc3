import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { expect, it } from "vitest";
import { faultsInResults } from "../../../sim/match/referee.ts";
import { playMatch } from "../../../sim/match/report.ts";
import { packageRoot } from "../../../src/common/paths.ts";
import { listPowerups } from "../../../src/compiler/powerups.ts";
import { firmwareFor } from "../../support/firmware.ts";

const blockwellMatch = (...args) =>
  spawnSync(process.execPath, [join(packageRoot, "src/cli/bootstrap.mjs"), "match", ...args], {
    encoding: "utf8",
  });

const swept = { seeds: 0, offered: new Set(), bought: new Set(), fired: new Set() };

it.each([1, 21, 41, 61, 81])(
  "20 seeds from %i end in agreement when three packets in ten are lost",
  async (first) => {
    const firmware = await firmwareFor();
    let powerupEffects = 0;
    for (let seed = first; seed < first + 20; seed++) {
      const report = playMatch(firmware, { seed, loss: 0.3 });
      const [host, guest] = report.players;
      expect(report.problems, `seed ${seed}`).toEqual([]);
      expect(["won lost", "lost won", "draw draw"]).toContain(`${host.result} ${guest.result}`);
      expect(host.effectsSent).toBe(guest.effectsApplied + host.effectsInFlight);
      expect(guest.effectsSent).toBe(host.effectsApplied + guest.effectsInFlight);
      expect(report.packets.lost).toBeGreaterThan(0);
      powerupEffects += report.powerupEffects;
      swept.seeds++;
      for (const [deed, places] of Object.entries(report.powerups))
        for (const place of places) swept[deed].add(place);
      // Lets the test runner hear from this worker.
      await new Promise(setImmediate);
    }
    expect(powerupEffects).toBeGreaterThan(20);
  },
);

it("those 100 seeds had every powerup on sale, bought and fired", ({ skip }) => {
  skip(swept.seeds < 100, "It needs the whole sweep above.");
  const missing = (deed) => listPowerups().filter((_, place) => !swept[deed].has(place));
  const unfired = missing("fired").filter(({ takesSlot }) => takesSlot);
  expect([...missing("offered"), ...missing("bought"), ...unfired].map(({ name }) => name)).toEqual([]);
});

it("prints the same report for the same seed", () => {
  const [first, second] = [1, 2].map(() => blockwellMatch("--seed", "7", "--loss", "30%", "--json"));
  expect(first.status).toBe(0);
  expect(second.stdout).toBe(first.stdout);
  expect(JSON.parse(first.stdout)).toMatchObject({ seed: 7, loss: 0.3, players: [{}, {}] });
});

it("fails when no packet arrives", () => {
  const { status, stderr } = blockwellMatch("--loss", "1");
  expect(status).toBe(1);
  expect(stderr).toContain("did not end with a result");
});

it.each([
  ["--loss", "30"],
  ["--loss", "-0.1"],
  ["--seed", "x"],
])("refuses %s %s", (flag, value) => {
  const { status, stderr } = blockwellMatch(flag, value);
  expect(status).toBe(1);
  expect(stderr).toMatch(new RegExp(`${flag}.*It must be`));
});

it("finds results that conflict", () => {
  expect(faultsInResults(["won", "won"])).toEqual([expect.stringContaining("The sides disagree")]);
  expect(faultsInResults(["won", "connection lost"])).toEqual([expect.stringContaining("did not end")]);
});

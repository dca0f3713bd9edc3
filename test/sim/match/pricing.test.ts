import { spawnSync } from "node:child_process";
import { dirname, join } from "node:path";
import { expect, it } from "vitest";
import { fitEffects } from "../../../sim/match/fit.ts";
import { formatPrices } from "../../../sim/match/pricing.ts";
import { packageRoot } from "../../../src/common/paths.ts";
import { writeSources } from "../../compiler/programs.ts";

const powerup = (name: string, fields: string): string =>
  `export default { name: "${name}", hint: "A test", price: 3, pieces: 0, ${fields} };`;

it("tells apart causes that often come together", () => {
  const trial = (first: number, second: number, noise: number) => ({
    doses: [first, second, 0],
    outcome: 3 * first - second + noise,
  });
  const [first, second, absent] = fitEffects(
    [1, -1].flatMap((noise) => [trial(1, 1, noise), trial(1, 0, noise), trial(0, -1, noise)]),
  );
  expect([first, second, absent]).toEqual([
    { mean: expect.closeTo(3), error: expect.closeTo(0.5) },
    { mean: expect.closeTo(-1), error: expect.closeTo(0.5) },
    null,
  ]);
});

it("finds a user's powerups that are too cheap, in wins and in coins", () => {
  const folder = dirname(
    writeSources({
      "doom.ts": powerup(
        "Doom",
        `target: "rival", bestWhen: "always", start(board) { board.addGarbage(20); }`,
      ),
      "mint.ts": powerup("Mint", `target: "self", needsStore: true, start(board) { board.addCoins(100); }`),
    }),
  );
  const args = ["match", "--prices", "--games", "300", "--json", "--powerups", folder];
  const { stdout } = spawnSync(process.execPath, [join(packageRoot, "src/cli/bootstrap.mjs"), ...args]);
  const report = JSON.parse(String(stdout));
  const [doom, mint] = report.powerups.slice(13);
  expect(doom.gain.mean).toBeGreaterThan(25);
  expect(doom.fairPrice).toBeGreaterThan(20);
  expect(doom.buyerWins.mean).toBeGreaterThan(70);
  // Steal and Inflation change what those coins come to, and the sample is small.
  expect(Math.abs(mint.coins.mean - 100)).toBeLessThan(40);
  expect(mint.fairPrice).toBeGreaterThan(20);
  expect(formatPrices(report)).toMatch(/^Doom +[\d.]+ ± .* 3 +[\d.]+ ± [\d.]+$/m);
});

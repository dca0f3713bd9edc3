import { crc32 } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { clock, game } from "../../../src/firmware/game/state.ts";
import { FIRST_LEVEL_TO_PLAN } from "../../../src/firmware/bot/levels.table.ts";
import { playSolo } from "./solo.ts";

const BEST = FIRST_LEVEL_TO_PLAN - 1;

describe("the bot", { timeout: 60_000 }, () => {
  it("survives 1,000 lines at its best, in at least nine of ten games", () => {
    const lines = Array.from({ length: 10 }, (_, n) => playSolo({ seed: 7001 + n }, BEST, 1000));
    expect(lines.filter((count) => count >= 1000).length).toBeGreaterThanOrEqual(9);
  });

  it("clears lines faster at each level", () => {
    const rates = Array.from({ length: BEST }, (_, n) => playSolo({ seed: 5 }, n + 1, 40) / clock.now);
    for (let n = 1; n < BEST; n++) expect(rates[n]).toBeGreaterThan(1.2 * rates[n - 1]);
  });

  it("makes the presses that its levels were tuned with, at the same times", () => {
    const sums = Array.from({ length: BEST }, (_, n) => {
      const presses: number[] = [];
      playSolo({ seed: 11 + n }, n + 1, 200, (button) => (presses.push(button, clock.now), button));
      return crc32(presses.join());
    });
    expect(sums).toMatchInlineSnapshot(`
      [
        4215068254,
        1414344325,
        726745920,
        2148041580,
        2198345621,
      ]
    `);
  });

  it("digs itself out of garbage", () => {
    const well = ["XXX.XXXXXX", "XXX.XXXXXX", "XXXXXXXX.X", "XXXXXXXX.X", ".XXXXXXXXX", "XXXXX.XXXX"];
    expect(playSolo({ seed: 3, well: [...well, ...well] }, BEST, 100)).toBeGreaterThanOrEqual(100);
  });

  it.each<[string, (button: Button) => Button]>([
    ["left and right are swapped", (button) => (button <= Button.Right ? button ^ 1 : button)],
    ["it cannot turn counter-clockwise", (button) => (button === Button.Ccw ? Button.Soft : button)],
    ["its hold button is dead", (button) => (button === Button.Hold ? Button.Soft : button)],
  ])("plays on when %s", (_, filter) => {
    expect(playSolo({ seed: 4 }, BEST, 60, filter)).toBeGreaterThanOrEqual(60);
    expect(clock.now / game.pieces).toBeLessThan(1000);
  });
});

import { describe, expect, it } from "vitest";
import { FIRST_LEVEL_TO_PLAN, LEVEL_COUNT } from "../../../src/firmware/bot/levels.table.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { runOnEspruino, runOnNode } from "../../compiler/programs.ts";
import { runBuilt } from "../../compiler/xtensa/run.ts";
import { type Outcome, type Pairing, twoComputers } from "./twoComputers.ts";

const DUEL = { rounds: 0, roundSeconds: 60, locked: false, seed: 1 };
const BATTLE = { rounds: 3, roundSeconds: 40, locked: true, seed: 1 };
const GAMES = 8;

const play = async (pairings: Pairing[]) => runOnNode(await twoComputers(pairings)) as Outcome[];
const winnerOf = ({ sent }: Outcome) => sent.findIndex((side) => side[Message.Survived]);

describe("the computer", { timeout: 120_000 }, () => {
  it("beats the level below, at each level", async () => {
    const pairings = Array.from({ length: (FIRST_LEVEL_TO_PLAN - 2) * GAMES }, (_, n): Pairing => {
      const lower = 1 + Math.floor(n / GAMES);
      return { ...DUEL, seed: 300 + n, levels: [lower, lower + 1] };
    });
    const winners = (await play(pairings)).map(winnerOf);
    for (let at = 0; at < winners.length; at += GAMES)
      expect(winners.slice(at, at + GAMES).filter((side) => side === 1).length).toBeGreaterThanOrEqual(6);
  });

  it("shops and fires powerups at each level, and every Battle comes to an end", async () => {
    const pairings = [1, 2, 3, 4].map((level): Pairing => ({
      ...BATTLE,
      seed: level,
      levels: [level, level + 1],
    }));
    for (const outcome of await play(pairings)) {
      expect(winnerOf(outcome)).not.toBe(-1);
      expect(outcome.sent.map((side) => side[Message.Powerup] > 0)).toEqual([true, true]);
    }
  });

  it("plays the matches that its levels were tuned with, in machine code and interpreted", async () => {
    const program = await twoComputers([
      { ...DUEL, levels: [5, 5] },
      { ...DUEL, seed: 2, levels: [1, 3] },
      { ...BATTLE, seed: 3, levels: [4, 5] },
      { ...BATTLE, seed: 4, levels: [2, 3] },
      { ...BATTLE, rounds: 9, roundSeconds: 15, seed: 5, levels: [5, 4] },
    ]);
    const outcomes = runBuilt(program, true) as Outcome[];
    expect(outcomes.map(({ ms, checksum }) => `${ms} ms, ${checksum}`)).toMatchInlineSnapshot(`
      [
        "178863 ms, 1189995384",
        "253305 ms, -1020607609",
        "32655 ms, -1316657516",
        "240491 ms, -1189963798",
        "122119 ms, -1799327302",
      ]
    `);
    expect(runBuilt(program, false)).toEqual(outcomes);
  });

  it("plans alike in machine code and interpreted", async () => {
    const program = await twoComputers([
      { ...DUEL, levels: [8, 5] },
      { ...BATTLE, rounds: 9, roundSeconds: 15, seed: 2, levels: [6, 7] },
    ]);
    const outcomes = runBuilt(program, true) as Outcome[];
    expect(winnerOf(outcomes[0])).toBe(0);
    expect(outcomes[1].sent[1][Message.Powerup]).toBeGreaterThan(0);
    expect(runBuilt(program, false)).toEqual(outcomes);
  });

  it.each([0, LEVEL_COUNT + 1])("refuses level %s", async (level) => {
    await expect(play([{ ...DUEL, levels: [level, 1] }])).rejects.toThrow(`level is 1 to 8, not ${level}`);
  });

  itOnEspruino("plays the same Battle on the real interpreter", async () => {
    const program = await twoComputers([{ ...BATTLE, roundSeconds: 15, levels: [5, 3] }]);
    const [outcome] = runOnNode(program) as Outcome[];
    expect(outcome.sent[0][Message.Powerup]).toBeGreaterThan(0);
    expect(runOnEspruino(program)).toEqual([outcome]);
  });
});

import { describe, expect, it } from "vitest";
import { LEVEL_COUNT } from "../../../src/firmware/bot/levels.table.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { runOnEspruino, runOnNode } from "../../compiler/programs.ts";
import { runBuilt } from "../../compiler/xtensa/run.ts";
import { type Outcome, type Pairing, twoComputers } from "./twoComputers.ts";

const DUEL = { rounds: 0, roundSeconds: 60, locked: false, seed: 1 };
const BATTLE = { rounds: 3, roundSeconds: 40, locked: true, seed: 1 };

const play = async (pairings: Pairing[]) => runOnNode(await twoComputers(pairings)) as Outcome[];
const winnerOf = ({ sent }: Outcome) => sent.findIndex((side) => side[Message.Survived]);

describe("the computer", { timeout: 120_000 }, () => {
  it("plays the matches that its levels were tuned with, in machine code and interpreted", async () => {
    const program = await twoComputers([
      { ...DUEL, levels: [5, 5] },
      { ...DUEL, seed: 2, levels: [1, 3] },
      { ...BATTLE, seed: 3, levels: [4, 5] },
      { ...BATTLE, rounds: 9, roundSeconds: 15, seed: 5, levels: [5, 4] },
    ]);
    const outcomes = runBuilt(program, true) as Outcome[];
    // A Battle's course changes with any powerup's price.
    expect(outcomes.slice(0, 2).map(({ ms, checksum }) => `${ms} ms, ${checksum}`)).toEqual([
      "178863 ms, 1189995384",
      "253305 ms, -1020607609",
    ]);
    expect(runBuilt(program, false)).toEqual(outcomes);
  });

  it("plans alike in machine code and interpreted", async () => {
    const program = await twoComputers([
      { ...DUEL, levels: [8, 5] },
      { ...BATTLE, rounds: 9, roundSeconds: 10, seed: 2, levels: [5, 6] },
    ]);
    const outcomes = runBuilt(program, true) as Outcome[];
    expect(winnerOf(outcomes[0])).toBe(0);
    expect(outcomes[1].sent[1][Message.Ready]).toBeGreaterThan(0);
    expect(runBuilt(program, false)).toEqual(outcomes);
  });

  it.each([0, LEVEL_COUNT + 1])("refuses level %s", async (level) => {
    await expect(play([{ ...DUEL, levels: [level, 1] }])).rejects.toThrow(`level is 1 to 8, not ${level}`);
  });

  itOnEspruino("plays the same Battle on the real interpreter", async () => {
    const program = await twoComputers([{ ...BATTLE, roundSeconds: 10, levels: [6, 3] }]);
    const [outcome] = runOnNode(program) as Outcome[];
    expect(outcome.sent[0][Message.Ready]).toBeGreaterThan(0);
    expect(runOnEspruino(program)).toEqual([outcome]);
  });
});

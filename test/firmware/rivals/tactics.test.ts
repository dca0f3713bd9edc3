// What the computer does with powerups that it has never heard of.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { Arena, type Contender } from "../../../sim/match/arena.ts";

const MOMENTS = [
  "always",
  "rivalHigh",
  "selfHigh",
  "behind",
  "threatened",
  "afflicted",
  "roundStart",
  "roundEnd",
];
/** These do nothing but wait for their moments. */
const FIELDS = {
  ...Object.fromEntries(
    MOMENTS.map((moment) => [moment, `pieces: 0, target: "self", bestWhen: "${moment}", start() {}`]),
  ),
  ballast: `pieces: 0, target: "self", start(board) { board.addGarbage(11); }`,
  curse: `pieces: 20, target: "rival", bestWhen: "roundEnd", lock() {}`,
  flood: `pieces: 0, target: "rival", bestWhen: "roundEnd", start(board) { board.addGarbage(11); }`,
};
const ROUND_SECONDS = 18;
const END_SECONDS = 10;

let arena: Arena;

beforeAll(async () => {
  const folder = mkdtempSync(join(tmpdir(), "blockwell-test-"));
  for (const [name, fields] of Object.entries(FIELDS))
    writeFileSync(
      join(folder, `${name}.ts`),
      `import type { Powerup } from "blockwell/powerup";
      export default { name: "${name}", hint: "A test", price: 1, ${fields} } satisfies Powerup;`,
    );
  arena = await Arena.open({ powerups: folder });
  rmSync(folder, { recursive: true });
});

const given = (level: number, ...names: string[]): Contender => ({
  level,
  gets: (round) => (round === 1 ? names : []),
  buys: () => [],
});

/** When the first side fires, in a Battle so slow that its stacks stay low and clear next to nothing. */
function shots(
  side: Contender,
  rival = given(6),
  longestSeconds = ROUND_SECONDS - 1,
): Record<string, number> {
  const bout = { rounds: 2, roundSeconds: ROUND_SECONDS, pps: 0.4, longestSeconds };
  const { fired } = arena.play({ ...bout, sides: [side, rival] }).sides[0];
  return Object.fromEntries(fired.map(({ name, seconds }) => [name, seconds]));
}

describe("a level that plans", () => {
  it("fires at once what suits a round's start, and keeps the rest", () => {
    const side = given(6, "selfHigh", "threatened", "afflicted", "always", "roundStart");
    expect(Object.keys(shots(side))).toEqual(["always", "roundStart"]);
  });

  it.each(["roundEnd", "rivalHigh"])("keeps %s until the round is nearly over", (name) => {
    expect(shots(given(6, name))[name]).toBeGreaterThanOrEqual(END_SECONDS);
  });

  it.each([
    ["afflicted", "curse"],
    ["threatened", "flood"],
    ["selfHigh", "flood"],
    ["behind", "flood"],
  ])("fires %s once it is hit by a %s", (name, attack) => {
    expect(shots(given(6, name))).toEqual({});
    expect(shots(given(6, name), given(6, attack))[name]).toBeGreaterThan(END_SECONDS);
  });

  it("attacks as soon as the rival's stack is high", () => {
    expect(shots(given(6, "rivalHigh"), given(6, "ballast"))["rivalHigh"]).toBeLessThan(END_SECONDS);
  });

  it("does not wait for ever", () => {
    expect(shots(given(6, "afflicted"), given(6), 70)["afflicted"]).toBeGreaterThan(60);
  });

  it("buys the unlocks first, and then no powerup twice", () => {
    const bout = { rounds: 2, roundSeconds: 30, locked: true, longestSeconds: 31 };
    const [first, second, ...rest] = arena.play({ ...bout, sides: [{ level: 6 }, { level: 6 }] }).sides[0]
      .bought;
    expect([first, second].toSorted()).toEqual(["Hold", "Turn left"]);
    expect(rest.length).toBeGreaterThan(1);
    expect(new Set(rest).size).toBe(rest.length);
  });
});

it.each([5, 6])("level %i keeps what helps the side that is behind, while it is not", (level) => {
  expect(Object.keys(shots(given(level, "behind", "always"), given(6, "ballast"), 28))).toEqual(["always"]);
});

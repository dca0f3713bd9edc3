// What the build reads from a user's powerup, without building.
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { listPowerups, powerupPaths } from "../../../src/compiler/powerups.ts";
import { writeSources } from "../../compiler/programs.ts";

const ROWS = Array<string>(9).fill('".#+roygcb"');
const FIELDS = 'name: "Mine", hint: "A hint", price: 4, pieces: 0, target: "self"';

const listWith = (source: string) => listPowerups(powerupPaths(dirname(writeSources({ "mine.ts": source }))));
const read = (source: string) => listWith(source)[13];
/** The added fields start on line 2. */
const having = (fields: string): string => `export default { ${FIELDS},\n${fields} };`;
const icon = (rows: string[]): string => `icon: [\n${rows.join(",\n")}]`;

it.each([
  [icon(ROWS.with(3, '"........"')), ':6: Row 4 of "icon" has 8 pixels, and needs 9.'],
  [icon(ROWS.with(8, '"....R...."')), ':11: Row 9 of "icon" has "R", and a pixel is one of .#+roygcbp.'],
  [icon(ROWS.with(0, "5")), ':3: Row 1 of "icon" must be text in quotes.'],
  [icon(ROWS.slice(1)), ':2: "icon" has 8 rows, and needs 9.'],
  ['icon: "........."', ':2: "icon" must be a list of 9 rows'],
  ['bestWhen: "soon"', ':2: "bestWhen" must be "always" or "rivalHigh" or'],
  ["needsStore: 1", ':2: "needsStore" must be true or false'],
  ["earn: () => 0", ':2: "earn" does nothing while "pieces" is 0.'],
])("refuses %j", (fields, message) => {
  expect(() => read(having(fields))).toThrow(`mine.ts${message}`);
});

it("refuses prices that count pieces", () => {
  expect(() => read(having("charge: () => 1").replace("pieces: 0", "pieces: 5"))).toThrow(
    '"pieces" must be 0',
  );
});

it("lets a user's powerup replace a later built-in one of its name", () => {
  const list = listWith(having("").replace("Mine", "TAX"));
  expect(list).toHaveLength(listPowerups().length);
  expect(list.filter(({ name }) => /^tax$/i.test(name))).toEqual([list[13]]);
});

it("gives a user's unlock a slot only if it does more", () => {
  const takesSlot = (more: string): boolean => read(having(`unlocks: "hold", ${more}`)).takesSlot;
  expect(["", "start() {}"].map(takesSlot)).toEqual([false, true]);
});

describe("the handheld's copy", () => {
  const fieldsIn = (source: string): string[] => read(source).code.match(/\w+(?=:)/g)!;
  const MORE = `${icon(ROWS)}, bestWhen: "behind"`;

  it("keeps each line, and drops what only the build reads", () => {
    for (const source of [having(MORE), `const mine = { ${FIELDS}, ${MORE} };\nexport default mine;`]) {
      expect(fieldsIn(source)).toEqual(["pieces", "target"]);
      expect(
        read(source)
          .code.split("\n")
          .map(({ length }) => length),
      ).toEqual(source.split("\n").map(({ length }) => length));
    }
  });

  it.each([
    having(`${MORE}, send() { return this.price; }`),
    `const mine = { ${FIELDS}, ${MORE}, send() { return mine.price; } };\nexport default mine;`,
  ])("keeps what a hook can reach", (source) => {
    expect(fieldsIn(source)).toEqual(["name", "hint", "price", "pieces", "target"]);
  });
});

it.each([
  ["const ROWS = 3; function rows() { return ROWS; }", "start: rows", true],
  ["let count = 0;", "start() { count++; }", false],
  ["const seen: number[] = [];", "start() { seen.push(1); }", false],
  ["", "start() { this.price++; }", false],
  ["function counter() { let count = 0; return () => count++; }", "start: counter()", false],
])("finds whether a file with %j and %j can remember anything", (top, hook, isStateless) => {
  expect(read(top + having(hook)).isStateless).toBe(isStateless);
});

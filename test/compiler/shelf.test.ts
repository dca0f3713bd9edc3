import { describe, expect, it } from "vitest";
import { stackFrames } from "../../src/compiler/stack.ts";
import { itOnEspruino } from "../support/espruino.ts";
import { build, IMPORT_LOADERS, runOnEspruino, runOnNode, textOf } from "./programs.ts";

const SOURCES = {
  "boot.ts": `${IMPORT_LOADERS} export default function () { load(import("./match.ts"))(); }`,
  "shared.ts": `export const state = { total: 0 };
    export function add(amount) { return (state.total += amount) + 7001; }
    export function refuse(text) { if (text)
      throw new Error(text); }`,
  "words.table.ts": `export const WORDS = ["none", "one\\nline more"];`,
  "match.ts": `${IMPORT_LOADERS} import { add, refuse, state } from "./shared.ts";
    import { WORDS } from "./words.table.ts";
    function counter(start) { let count = start + 7002; return function () { return count++; }; }
    function countDown(n) { return n ? countDown(n - 1) + 1 : 7003; }
    function visited(n) { return n + 7004; }
    function inLoop(n) { return n + 7005; }
    function underHot(n) { return n + 7006; }
    function kept(n) { return n + 7007; }
    function press(n) { "hot"; return 1 + underHot(n); }
    export default function () {
      const next = [counter(1)][0];
      let sum = 0;
      for (let at = 0; at < 3; at++) sum += inLoop(at);
      report(add(1), add(add(2)), next(), next(), countDown(2), [1].map(visited));
      report(sum, press(1), [kept][0] === kept, WORDS[state.total % 3 ? 0 : 1], WORDS[sum & 1]);
      report(loadPart(part(import("./piece.ts")))(), state.total);
      try { refuse(""); refuse("No"); } catch (error) { report(error.stack); }
    }`,
  "piece.ts": `import { add } from "./shared.ts"; export default function () { return 1 + add(3); }`,
};
const EXPECTED = [7002, 14008, 7003, 7004, 7005, [7005], 21018, 7008, true, "none", "none", 14012, 7010];

it("gives no name to the match's rare functions and lists, and one to the busy and the kept", async () => {
  const text = textOf(await build(SOURCES), "match");
  const isNamed = (mark) => new RegExp(`function \\w+\\(\\w\\)\\{[^{}]*${mark}`).test(text);
  expect([7001, 7002, 7003, 7004, 7005, 7006, 7007].filter(isNamed)).toEqual([7005, 7006, 7007]);
  expect(text).toMatch(/\d:\(\["none",/);
});

describe.each([
  ["Node", runOnNode, it],
  ["Espruino", runOnEspruino, itOnEspruino],
])("on %s", (_, run, test) => {
  test("what is shelved works as before, and a stack finds its line", async () => {
    const firmware = await build(SOURCES);
    const reports = run(firmware);
    const [thrownAt] = stackFrames(reports.pop(), firmware.sourceMaps);
    expect(reports).toEqual(EXPECTED);
    expect(thrownAt).toEqual({ file: expect.stringContaining("shared.ts"), line: 4 });
  });
});

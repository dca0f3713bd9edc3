import { expect, it } from "vitest";
import { itOnEspruino } from "../support/espruino.ts";
import { build, IMPORT_LOADERS, runOnEspruino, runOnNode, textOf } from "./programs.ts";
import { MACHINE } from "./xtensa/run.ts";

const STEPS = Array.from({ length: 120 }, (_, at) => `total = ((total << 1) ^ ${7000 + at}) & 0xffff;`);
const player = (start) => `import { churn } from "./rules.ts";
  const own = [${start}];
  export default function () { return function () { return churn(own[0]++); }; }`;
const SOURCES = {
  "boot.ts": `${IMPORT_LOADERS} import { installMachineCode, useMachineCode } from ${MACHINE};
  export default function () {
    if (typeof ON_A_CHIP !== "undefined") useMachineCode(installMachineCode());
    const first = load(import("./first.ts"))();
    const second = load(import("./second.ts"))();
    report(first(), second(), first(), second());
  }`,
  "rules.ts": `let total = 0;
    let calls = 0;
    export function churn(by) { "machine"; ${STEPS.join(" ")} calls = (calls + by) | 0; return calls; }`,
  "first.ts": player(1),
  "second.ts": player(10),
};

it("stores the fallback of two overlays once, and leaves each its own state", async () => {
  const firmware = await build(SOURCES);
  const holders = [...firmware.sourceMaps.keys()].filter((name) => textOf(firmware, name).includes("7119"));
  expect(holders).toEqual(["fallback"]);
  expect(runOnNode(firmware)).toEqual([1, 10, 3, 21]);
});

itOnEspruino("gives the same results on Espruino", async () => {
  expect(runOnEspruino(await build(SOURCES))).toEqual([1, 10, 3, 21]);
});

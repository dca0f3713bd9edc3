import { expect, it } from "vitest";
import { Executor } from "../../../sim/machine/xtensa/executor.ts";
import { ESP32_REGIONS } from "../../../src/compiler/xtensa/regions.ts";
import { bareBus, buildModule, runBuilt, runSource } from "./run.ts";

/** About 500 bytes of code that change `n`. */
const work = (salt) =>
  Array.from({ length: 40 }, (_, at) => `n = (n ^ (n << ${1 + ((at + salt) % 9)})) + ${salt + at} | 0;`).join(
    " ",
  );
const regionsOf = (last) => [
  { ...ESP32_REGIONS[0], bytes: 1000 },
  { ...ESP32_REGIONS[1], bytes: last },
];

const PROGRAM = `
  const hooks = {};
  function shared(a, b) { return (third(a) ^ third(b)) + 1 | 0; }
  function helper(n) { ${work(4)} return n; }
  function third(n) { "bank: third"; ${work(3)} return n; }
  function second(n, more) { "machine"; "bank: second"; return helper(n) ^ helper(more) ^ shared(n, more) ^ hooks.inner(n); }
  function first(n) { "machine"; "bank: play"; const kept = second(n, 7) ^ hooks.outer(n); ${work(1)} return shared(n, kept) ^ kept; }
  function divide(n) { "machine"; "bank: third"; return (60 / n) | 0; }
  export default function () {
    hooks.inner = function (n) { return divide(n || 1); };
    hooks.outer = function (n) {
      if (n === 2) { try { divide(0); } catch (error) {} }
      return second(n + 1, 3);
    };
    for (let n = 0; n < 4; n++) report(first(n), second(n, n));
  }`;

const placeOf = (firmware, name) => firmware.room.find((place) => place.name === name);

it("runs more code than the chip holds, across calls, callbacks and faults", async () => {
  const firmware = await buildModule(PROGRAM, {}, regionsOf(640));
  expect(firmware.room.reduce((sum, { bytes }) => sum + bytes, 0)).toBeGreaterThan(1000 + 640);
  expect(runBuilt(firmware, true)).toEqual(runSource(PROGRAM));
});

it("puts a function in the bank of its callers, unless they are in several", async () => {
  const firmware = await buildModule(PROGRAM);
  const names = (place) => placeOf(firmware, place).routines.map(([name]) => name.split(" ")[0]);
  expect(names("bank second")).toEqual(["second", "helper"]);
  expect(names("fixed code")).toContain("shared");
});

it("copies a bank only when another has overwritten it", async () => {
  const source = (turns) => `
    function left(n) { "machine"; "bank: play"; ${work(1)} return n; }
    function right(n) { "machine"; "bank: other"; ${work(2)} return n; }
    export default function () { for (let n = 0; n < ${turns}; n++) report(left(right(n))); }`;
  const instructions = async (turns, last) => {
    const executor = new Executor(bareBus());
    runBuilt(await buildModule(source(turns), {}, regionsOf(last)), true, executor);
    return executor.instructions;
  };
  const aTurn = async (last) => (await instructions(2, last)) - (await instructions(1, last));
  expect(await aTurn(640)).toBeGreaterThan(2 * (await aTurn(2000)));
});

it("copies again only the pages that were overwritten", async () => {
  const instructions = async (other) => {
    const source = (turns) => `
      function left(n) { "machine"; "bank: play"; ${work(1)} ${work(2)} ${work(3)} return n; }
      function right(n) { "machine"; "bank: other"; return n ^ 1; }
      export default function () { for (let n = 0; n < ${turns}; n++) report(left(${other})); }`;
    const roomy = await buildModule(source(1));
    const tight = regionsOf(128 * Math.ceil(placeOf(roomy, "bank play").bytes / 128));
    const [one, two] = await Promise.all([1, 2].map((turns) => buildModule(source(turns), {}, tight)));
    const executors = [one, two].map((firmware) => {
      const executor = new Executor(bareBus());
      runBuilt(firmware, true, executor);
      return executor.instructions;
    });
    return executors[1] - executors[0];
  };
  // A page takes about 210 instructions, and `left` has a dozen of them.
  const added = (await instructions("right(n)")) - (await instructions("n"));
  expect(added).toBeGreaterThan(2 * 192);
  expect(added).toBeLessThan(4 * 192);
});

it("runs nothing of a bank that is not as it was built", async () => {
  const firmware = await buildModule(`
    function banked(n) { "machine"; "bank: only"; ${work(1)} return n; }
    export default function () {
      for (let turn = 0; turn < 2; turn++) try { report(banked(1)); } catch (error) { report(error.message); }
    }`);
  firmware.files.get("machine")[placeOf(firmware, "fixed code").bytes + 40] ^= 1;
  expect(runBuilt(firmware, true)).toEqual(
    Array(2).fill("Machine code stopped, as its file in Storage has moved or is damaged"),
  );
});

it("says what is over and what is free when a bank does not fit", async () => {
  await expect(buildModule(PROGRAM, {}, regionsOf(300))).rejects.toThrow(
    /about \d+ bytes larger than the chip has room for[^]*bank second, \d+ bytes over/,
  );
});

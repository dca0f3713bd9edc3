import { expect, it } from "vitest";
import { reachTitle } from "../../sim/headless/play.ts";
import { bootMachine } from "../../sim/machine/node.ts";
import { DEFAULT_BOARD, loadBoard } from "../../src/boards/load.ts";
import { buildFirmware } from "../../src/compiler/build.ts";
import { firmwareFor } from "../support/firmware.ts";

function afterTenSeconds(firmware) {
  const machine = bootMachine(firmware);
  reachTitle(machine);
  machine.evaluate("blockwell.versus({ computer: 5, terms: { rounds: 3, seed: 1 } })");
  machine.advance(10_000);
  return machine.evaluate("blockwell.state()");
}

it("builds the game without tokens, and it plays the same match", async () => {
  const firmware = await buildFirmware({ board: loadBoard(DEFAULT_BOARD), asText: true });
  const hasTokens = (name) => firmware.files.get(name).some((byte) => byte > 127);
  expect([...firmware.sourceMaps.keys()].filter(hasTokens)).toEqual([]);
  const state = afterTenSeconds(firmware);
  expect(state.match.rivalColumns.some((bits) => bits & 0xfffffff)).toBe(true);
  expect(state).toEqual(afterTenSeconds(await firmwareFor()));
});

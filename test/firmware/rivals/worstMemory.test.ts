import { expect } from "vitest";
import { bootEspruino } from "../../../sim/espruino/engine.ts";
import { reachTitle } from "../../../sim/headless/play.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import { SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { ADDRESSES } from "../../../sim/match/battle.ts";
import { BUDGETS } from "../../../src/cli/bench/measure.ts";
import { plugIn } from "../../../src/cli/bench/versusMemory.ts";
import { LEVEL_COUNT } from "../../../src/firmware/bot/levels.table.ts";
import { MATCH_BLOCKS } from "../../../src/firmware/screens/lobby/memory.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { firmwareFor } from "../../support/firmware.ts";
import { watchHighWater } from "../../support/highWater.ts";
import { RELAY, TurnServer } from "../../support/turn-server.ts";
import { playWorstBattle, tapLink, worstTerms } from "./worstBattle.ts";

const { terms } = worstTerms();
/** The network carries what waits this often. */
const CARRY_MS = 50;

const ask = (side, request) => side.evaluate(`blockwell.versus(${JSON.stringify(request)})`);

function againstComputer(handheld) {
  const peakOf = watchHighWater(handheld, () => tapLink(handheld));
  ask(handheld, { computer: LEVEL_COUNT, terms });
  // The match is loaded into RAM that is not yet in pieces, as on a handheld.
  handheld.advance(100);
  return playWorstBattle(handheld, peakOf);
}

function throughRelay(host, firmware) {
  const network = new SimulatedNetwork({ seed: 1 });
  const guest = bootMachine(firmware, { network, address: ADDRESSES[1] });
  reachTitle(guest);
  let carry;
  const peakOf = watchHighWater(host, () => {
    carry = plugIn(host, network);
    tapLink(host);
  });
  // The guest presses whatever the host does.
  const both = {
    board: host.board,
    evaluate: (expression) => host.evaluate(expression),
    setButton: (button, down) => [host, guest].forEach((side) => side.setButton(button, down)),
    advance(ms) {
      do {
        for (const side of [host, guest]) side.advance(Math.min(ms, CARRY_MS));
        carry();
      } while ((ms -= CARRY_MS) > 0);
    },
  };
  // A renewal is nearly always under way, so that its code is loaded at the worst moments too.
  const server = Object.assign(new TurnServer(network, () => guest.now), { statedSeconds: 2, stalls: 4 });
  const relayed = { relay: RELAY, online: true, relayOnly: true };
  ask(host, { ...relayed, host: true, terms });
  both.advance(1000);
  const { notes } = host.evaluate("blockwell.state()");
  ask(guest, { ...relayed, code: notes.find((note) => note.startsWith("#")).slice(1) });
  for (let step = 0; step < 200 && !host.evaluate("!!fakes.listener"); step++) both.advance(CARRY_MS);
  const peaks = playWorstBattle(both, peakOf);
  expect(server.relayedPackets).toBeGreaterThan(100);
  return peaks;
}

for (const [name, play] of [
  ["against the computer", againstComputer],
  ["through a relay", throughRelay],
] as const)
  itOnEspruino(
    `the worst Battle ${name} fits in its RAM at every instant`,
    async ({ skip, annotate }) => {
      const firmware = await firmwareFor();
      const handheld = bootEspruino(firmware);
      try {
        skip(handheld.blocksize !== 14, "Only blocks of 14 bytes count as an ESP32's do");
        reachTitle(handheld);
        const peaks: Record<string, number> = play(handheld, firmware);
        await annotate(JSON.stringify(peaks));
        const highest = Math.max(...Object.values(peaks));
        // A measure that missed the hooks would give less.
        expect(highest).toBeGreaterThan(peaks["a round with nothing in force"] + 100);
        expect(highest).toBeLessThanOrEqual(BUDGETS.versusPeakBlocks.budget);
        expect(highest).toBeLessThanOrEqual(MATCH_BLOCKS - 100);
      } finally {
        handheld.close();
      }
    },
    300_000,
  );

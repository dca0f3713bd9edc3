// What the Pack mode costs, on its largest puzzle.
import { parseInputs } from "../../../sim/headless/inputs.ts";
import { playSteps, reachTitle } from "../../../sim/headless/play.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import type { MenuDescription } from "../../firmware/screens/kit/menu.ts";
import type { Firmware } from "../../compiler/firmware.ts";
import { sum } from "../../common/numbers.ts";
import { withWire } from "./measure.ts";
import { timeTraces } from "./timing.ts";
import { type Trace, Tracer } from "./trace.ts";

const ROUTE = ["PLAY", "PACK", "SET 6", "NO. 60"];
const ASK_FOR_HINT = "tool wait:300";

export interface PuzzleFigures {
  puzzleHint: number;
  puzzleLongestSlice: number;
}

/** `hint` is the range of handlers for a hint along the solution. A wrong placement and a full search follow it. */
export function tracePuzzle(firmware: Firmware): { trace: Trace; hint: [number, number] } {
  const tracer = new Tracer();
  const machine = (tracer.machine = bootMachine(firmware, tracer.options));
  const press = (words: string): number => {
    playSteps(machine, parseInputs(words, firmware.board));
    return tracer.handlers.length;
  };
  reachTitle(machine);
  const toTitle = tracer.handlers.length;
  press("cw wait:60");
  for (const label of ROUTE) {
    const { rows, selected } = machine.evaluate("blockwell.state()") as MenuDescription;
    const down = rows.findIndex((row) => row.label === label) - selected;
    press(`${"soft wait:60 ".repeat(down)}cw wait:60`);
  }
  const toGame = press("wait:500");
  const gameStartMs = machine.now;
  const hint: [number, number] = [press("left wait:60"), press(ASK_FOR_HINT)];
  press(`right wait:60 soft wait:60 cw wait:60 ${ASK_FOR_HINT}`);
  const state = tracer.finish();
  const reads = tracer.reads(firmware);
  return {
    trace: { handlers: tracer.handlers, ...reads, toTitle, toGame, titleMs: 0, gameStartMs, state },
    hint,
  };
}

export function measurePuzzle(binary: string, firmware: Firmware, rounds: number): PuzzleFigures {
  const { trace, hint } = tracePuzzle(firmware);
  const [timing] = timeTraces(binary, firmware, [{ trace, stampedRounds: 0 }], rounds);
  const units = withWire(timing, trace);
  return {
    puzzleHint: Math.round(sum(units.slice(...hint))),
    puzzleLongestSlice: Math.round(Math.max(...units.slice(trace.toGame))),
  };
}

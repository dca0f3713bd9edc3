// What a networked Battle adds to a game, in time and in RAM.
import { bootPair, openingLines, playPair } from "../../../sim/match/battle.ts";
import { Bot, playBots, recordedBot, type Style } from "../../../sim/match/bot.ts";
import type { Step } from "../../../sim/headless/inputs.ts";
import { reachTitle, startGame } from "../../../sim/headless/play.ts";
import type { Machine } from "../../../sim/machine/machine.ts";
import { advanceTogether, SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import type { Firmware } from "../../compiler/firmware.ts";
import { sum } from "../../common/numbers.ts";
import { untilWrite, withWire } from "./measure.ts";
import { ANNOUNCE_DATAGRAMS } from "./sockets.ts";
import { median } from "./statistics.ts";
import { timeTraces } from "./timing.ts";
import { type Handler, type Trace, traceGame, Tracer } from "./trace.ts";
import { measureVersusPeak } from "./versusMemory.ts";
import { planShopping } from "./versusShopping.ts";

/** The menu's rounds, with the locks on so that the unlocks are sold. */
const TERMS = { rounds: 3, roundSeconds: 60, locked: true };
/** The last round has no limit, so it is played for as long as the others at most. */
const PLAY_MS = 180_000;
const LONGEST_MS = 300_000;
/** A solo game passes through the Battle's levels in this time. */
const SOLO_MS = 60_000;
/** Two pieces a second, as in the recorded Marathon. */
const STYLE: Style = { tapMs: 30, pieceMs: 500, blunderChance: () => 0 };

export interface VersusFigures {
  versusPressToPiece: number;
  versusLongestSlice: number;
  versusUnitsPerSecond: number;
  versusPeakBlocks: number;
}

class EarlyEnd extends Error {}

interface Battle {
  seed: number;
  trace: Trace;
  /** From when to when the host was playing, in each round. */
  spans: [number, number][];
}

export function playHandlers({ handlers }: Trace, spans: Battle["spans"]): boolean[] {
  return handlers.map(({ time }) => spans.some(([from, to]) => time >= from && time < to));
}

export function lengthOf(spans: Battle["spans"]): number {
  return sum(spans.map(([from, to]) => to - from));
}

/** `play` drives the two machines until its second argument says that the Battle is over. */
function runBattle(
  firmware: Firmware,
  seed: number,
  play: (machines: Machine[], isDone: () => boolean) => void,
): Battle {
  const tracer = new Tracer();
  const network = new SimulatedNetwork({ seed });
  const machines = bootPair(firmware, network, (seat) => (seat === 0 ? tracer.options : {}));
  const host = (tracer.machine = machines[0]);
  const toTitle = tracer.handlers.length;
  const lines = openingLines({ ...TERMS, seed });
  host.evaluate(ANNOUNCE_DATAGRAMS);
  tracer.noteConsole(lines[0]);
  machines.forEach((machine, seat) => machine.evaluate(lines[seat]));

  const spans: Battle["spans"] = [];
  let wasPlaying = false;
  play(machines, () => {
    const screen = host.evaluate("blockwell.screen");
    if (screen === "verdict" && spans.length === TERMS.rounds) return true;
    if (screen === "verdict") throw new EarlyEnd("The benchmark's Battle ended before its last round");
    if (screen === "refused" || host.now > LONGEST_MS)
      throw new Error(`The benchmark's Battle stopped early, on "${String(screen)}"`);
    if (screen === "play" && wasPlaying) spans.at(-1)![1] = host.now;
    else if (screen === "play") spans.push([host.now, host.now]);
    wasPlaying = screen === "play";
    return lengthOf(spans) >= PLAY_MS;
  });
  const state = tracer.finish();
  const trace: Trace = {
    handlers: tracer.handlers,
    ...tracer.reads(firmware),
    toTitle,
    toGame: tracer.handlers.findIndex(({ time }) => time >= spans[0][0]),
    titleMs: 0,
    gameStartMs: spans[0][0],
    state,
  };
  return { seed, trace, spans };
}

/** The bots' presses, on the first seed that keeps both of them alive until the last round. */
function recordBattle(firmware: Firmware): { seed: number; recorded: Step[][] } {
  const { seeds, lists } = planShopping();
  const shoppers = lists.map((shoppingList): Style => ({ ...STYLE, shoppingList }));
  for (const seed of seeds) {
    let recorded: Step[][] = [];
    try {
      runBattle(firmware, seed, (machines, isDone) => {
        recorded = playPair(machines, seed, shoppers, isDone);
      });
      return { seed, recorded };
    } catch (error) {
      if (!(error instanceof EarlyEnd)) throw error;
    }
  }
  throw new Error(
    `A bot topped out before the last round of the benchmark's Battle, on each of ${seeds.length} seeds`,
  );
}

/** A bot's looks at the game cost time and move its timer, so the Battle is played again from the presses alone. */
export function traceBattle(firmware: Firmware): Battle {
  const { seed, recorded } = recordBattle(firmware);
  return runBattle(firmware, seed, (machines, isDone) => {
    const seats = machines.map((handheld, seat) => ({ handheld, bot: recordedBot(recorded[seat]) }));
    playBots(seats, (ms) => advanceTogether(machines, ms), isDone);
  });
}

/** The same bot on the same pieces, alone. */
function traceSolo(firmware: Firmware, seed: number): Trace {
  const setup = { seed };
  const handheld = bootMachine(firmware);
  reachTitle(handheld);
  startGame(handheld, setup);
  const end = handheld.now + SOLO_MS;
  const [steps] = playBots(
    [{ handheld, bot: new Bot(handheld, 2 * seed, STYLE) }],
    (ms) => handheld.advance(ms),
    () => handheld.now >= end,
  );
  return traceGame(firmware, setup, steps);
}

/** What the Battle's presses and pieces would have cost alone. Each kind of edge has its own price. */
function soloCost(battle: Handler[], solo: Handler[], soloUnits: number[]): number {
  const kindOf = (handler: Handler): string =>
    handler.kind === "edge" ? `${handler.button} ${handler.down}` : "";
  const count = (handlers: Handler[], kind: string): number =>
    handlers.filter((handler) => kindOf(handler) === (kind || "hard true")).length;
  return sum(
    [...new Set(solo.map(kindOf))].map(
      (kind) =>
        (sum(soloUnits.filter((_, index) => kindOf(solo[index]) === kind)) * count(battle, kind)) /
        count(solo, kind),
    ),
  );
}

export function measureVersus(binary: string, firmware: Firmware, rounds: number): VersusFigures {
  const { seed, trace, spans } = traceBattle(firmware);
  const solo = traceSolo(firmware, seed);
  const jobs = [
    // Half the stamped rounds, since a Battle is three times as long as the Marathon.
    { trace, stampedRounds: Math.ceil(rounds / 2) },
    { trace: solo, stampedRounds: 0 },
  ];
  const [timing, soloTiming] = timeTraces(binary, firmware, jobs, rounds);
  const isInPlay = playHandlers(trace, spans);
  const inPlay = <T>(values: T[]): T[] => values.filter((_, index) => isInPlay[index]);
  const handlers = inPlay(trace.handlers);
  const toPiece = inPlay(untilWrite(timing, trace, 0)).filter((_, index) => {
    const handler = handlers[index];
    return (
      handler.kind === "edge" &&
      handler.down &&
      ["left", "right"].includes(handler.button) &&
      handler.bytes > 0
    );
  });
  const alone = soloCost(
    handlers,
    solo.handlers.slice(solo.toGame),
    withWire(soloTiming.typical, solo).slice(solo.toGame),
  );
  const added = sum(inPlay(withWire(timing.typical, trace))) - alone;
  return {
    versusPressToPiece: Math.round(median(toPiece)),
    versusLongestSlice: Math.round(Math.max(...inPlay(withWire(timing, trace)))),
    versusUnitsPerSecond: Math.round((1000 * added) / lengthOf(spans)),
    versusPeakBlocks: measureVersusPeak(firmware),
  };
}

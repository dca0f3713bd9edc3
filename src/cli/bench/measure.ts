import type { Sent } from "../../../sim/machine/panel/spi.ts";
import type { Firmware } from "../../compiler/firmware.ts";
import { sum } from "../../common/numbers.ts";
import type { BotFigures } from "./bot.ts";
import { type EventKind, type GameFacts, nameEvents } from "./events.ts";
import { type BenchGame, fourLines, recordedMarathon } from "./games.ts";
import { PIECE_WRITES } from "./harness.ts";
import { countHeaderReads, type HeaderReads } from "./lookUps.ts";
import { measureMemory } from "./memory.ts";
import type { PuzzleFigures } from "./puzzle.ts";
import { median } from "./statistics.ts";
import { timeTraces, type Times, type Timing } from "./timing.ts";
import { type Handler, type Trace, traceGame, type Traffic } from "./trace.ts";
import type { VersusFigures } from "./versus.ts";

const UNITS_PER_TRANSACTION = 0.15;
const BYTES_PER_UNIT = 1000;

export const BUDGETS = {
  pressToPiece: { budget: 80, aim: 30 },
  shift: { budget: 190, aim: 80 },
  turn: { budget: 260, aim: 100 },
  gravity: { budget: 80, aim: 30 },
  hardDrop: { budget: 350, aim: 120 },
  clearFour: { budget: 2000, aim: 800 },
  longestSlice: { budget: 600, aim: 160 },
  perPiece: { budget: 2100, aim: 800 },
  peakBlocks: { budget: 3200, aim: 1500 },
  botUnitsPerPiece: { budget: 2300, aim: undefined },
  botLongestSlice: { budget: 460, aim: undefined },
  versusPressToPiece: { budget: 80, aim: undefined },
  versusUnitsPerSecond: { budget: 1200, aim: undefined },
  versusPeakBlocks: { budget: 4400, aim: undefined },
  puzzleHint: { budget: 3795, aim: undefined },
  puzzleLongestSlice: { budget: 460, aim: undefined },
};

const EVENTS = ["shift", "turn", "gravity", "hardDrop"] as const;

/** What does not depend on timing. */
export interface Counts {
  spi: Record<(typeof EVENTS)[number] | "clearFour" | "perPiece", Traffic>;
  installBytes: number;
  headerReads: HeaderReads;
  game: GameFacts;
}

export type Figures = Record<keyof typeof BUDGETS, number> &
  Counts &
  VersusFigures & {
    blocksize: number;
    /** The code's units, and the milliseconds for which the panel makes it wait. */
    bootToTitle: { units: number; waitMs: number };
    /** For profiling: every handler of the Marathon, and the slices of the clear. */
    handlers: { name: string; time: number; units: number }[];
    clearFourSlices: number[];
    unitMicroseconds: number;
    rounds: number;
  };

interface Played {
  trace: Trace;
  kinds: EventKind[];
  facts: GameFacts;
}

function play(firmware: Firmware, game: BenchGame): Played {
  const trace = traceGame(firmware, game.setup, game.steps);
  return { trace, ...nameEvents(trace, game.setup) };
}

export function wire(traffic: Traffic): number {
  return traffic.transactions * UNITS_PER_TRANSACTION + traffic.bytes / BYTES_PER_UNIT;
}

/** A measured time, with the real wire in place of the fake one. */
function rewired(units: number, sent: Sent | undefined, timing: Times): number {
  return sent ? units - sent.commandBytes * timing.fakeUnitsPerByte + wire(sent) : units;
}

/** Each handler's whole time. */
export function withWire(timing: Times, { handlers }: Trace): number[] {
  return handlers.map((handler, index) => rewired(timing.whole[index], handler, timing));
}

/** Each handler's time to the end of one of the `PIECE_WRITES`, by its place there. */
export function untilWrite(timing: Timing, { handlers }: Trace, place: number): number[] {
  return handlers.map(({ writes }, index) =>
    rewired(timing.toWrite[place][index], writes[PIECE_WRITES[place]], timing),
  );
}

function ofKind<T>(values: T[], played: Played, kind: EventKind): T[] {
  return values.filter((_, index) => played.kinds[index] === kind);
}

/** From the press to the last handler that draws. */
function fromTheClear<T>(values: T[], played: Played): T[] {
  const last = played.trace.handlers.findLastIndex((handler) => handler.bytes > 0);
  return values.slice(played.kinds.indexOf("hardDropWithClear"), last + 1);
}

function trafficOf(handlers: Handler[], combine: (values: number[]) => number): Traffic {
  return {
    bytes: Math.round(combine(handlers.map((handler) => handler.bytes))),
    transactions: Math.round(combine(handlers.map((handler) => handler.transactions))),
  };
}

function countsOf(firmware: Firmware, marathon: Played, four: Played): Counts {
  const { handlers, toGame } = marathon.trace;
  const events = EVENTS.map((kind) => [kind, trafficOf(ofKind(handlers, marathon, kind), median)]);
  return {
    spi: {
      ...(Object.fromEntries(events) as Record<(typeof EVENTS)[number], Traffic>),
      clearFour: trafficOf(fromTheClear(four.trace.handlers, four), sum),
      perPiece: trafficOf(handlers.slice(toGame), (values) => sum(values) / marathon.facts.pieces),
    },
    installBytes: sum([...firmware.files.values()].map((bytes) => bytes.length)),
    headerReads: countHeaderReads(firmware),
    game: marathon.facts,
  };
}

/** Needs no interpreter. */
export function count(firmware: Firmware): Counts {
  const { board } = firmware;
  return countsOf(firmware, play(firmware, recordedMarathon(board)), play(firmware, fourLines(board)));
}

export function measure(
  binary: string,
  firmware: Firmware,
  rounds: number,
): Omit<Figures, keyof (BotFigures & VersusFigures & PuzzleFigures)> {
  const game = recordedMarathon(firmware.board);
  const marathon = play(firmware, game);
  const four = play(firmware, fourLines(firmware.board));
  const [timing] = timeTraces(binary, firmware, [{ trace: marathon.trace }], rounds);
  const [fourTiming] = timeTraces(binary, firmware, [{ trace: four.trace, stampedRounds: 0 }], 3 * rounds);
  const units = withWire(timing, marathon.trace);
  const fourUnits = withWire(fourTiming, four.trace);
  const [toPiece, toNextPiece] = [0, 1].map((place) => untilWrite(timing, marathon.trace, place));
  const inPlay = units.slice(marathon.trace.toGame);
  const typical = (values: number[], kind: EventKind): number =>
    Math.round(median(ofKind(values, marathon, kind)));
  return {
    pressToPiece: typical(toPiece, "shift"),
    shift: typical(units, "shift"),
    turn: typical(units, "turn"),
    gravity: typical(units, "gravity"),
    hardDrop: typical(toNextPiece, "hardDrop"),
    clearFour: Math.round(sum(fromTheClear(fourUnits, four))),
    longestSlice: Math.round(Math.max(...inPlay, ...fourUnits.slice(four.trace.toGame))),
    perPiece: Math.round(sum(inPlay) / marathon.facts.pieces),
    ...measureMemory(firmware, game),
    ...countsOf(firmware, marathon, four),
    bootToTitle: {
      units: Math.round(sum(units.slice(0, marathon.trace.toTitle))),
      waitMs: Math.round(marathon.trace.titleMs),
    },
    handlers: marathon.trace.handlers.map((handler, index) => ({
      name: handler.kind === "edge" ? (handler.down ? "+" : "-") + handler.button : handler.kind,
      time: handler.time,
      units: Math.round(units[index]),
    })),
    clearFourSlices: fromTheClear(fourUnits, four).map(Math.round),
    unitMicroseconds: Number(timing.unitMicroseconds.toFixed(3)),
    rounds,
  };
}

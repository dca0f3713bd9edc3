import { type StoryStep } from "../../../sim/headless/inputs.ts";
import { playSteps, reachTitle, startGame } from "../../../sim/headless/play.ts";
import type { Scenario } from "../../../sim/headless/scenario.ts";
import type { Machine, MachineEvent, MachineOptions } from "../../../sim/machine/machine.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import type { Sent } from "../../../sim/machine/panel/spi.ts";
import type { Firmware } from "../../compiler/firmware.ts";
import { type SocketEvent, socketEventIn } from "./sockets.ts";

export interface Traffic {
  bytes: number;
  transactions: number;
}

export const NOTHING: Traffic = { bytes: 0, transactions: 0 };

/** One run of firmware code, with what it sent to the panel. */
export type Handler = Traffic & {
  time: number;
  writes: Sent[];
  printed: string[];
  commandBytes: number;
} & (
    | { kind: "boot" }
    | { kind: "timer"; id: number }
    | { kind: "edge"; button: string; down: boolean }
    | { kind: "console"; expression: string }
    | ({ kind: "socket" } & SocketEvent)
  );

/** What the firmware read from Storage. */
export interface Reads {
  filesRead: string[];
  /** Those of them that were read more than once. */
  filesReread: string[];
  /** The length of each table, by its offset in the file `tables`. */
  tablesRead: Record<number, number>;
}

export interface Trace extends Reads {
  handlers: Handler[];
  /** How many handlers ran up to the title screen, and up to time 0 of the game. */
  toTitle: number;
  toGame: number;
  titleMs: number;
  gameStartMs: number;
  /** The game's result, which every timed run must reach too. */
  state: unknown;
}

type Cause<Each = Handler> = Each extends Handler
  ? Omit<Each, keyof Traffic | "writes" | "printed" | "commandBytes">
  : never;

/** Lists every handler of a machine that was booted with its `options`. */
export class Tracer {
  readonly handlers: Handler[] = [];
  readonly options: MachineOptions = {
    // The Linux build has only this form, and must find the same timers and writes.
    code: "interpreted",
    onEvent: (event) => this.#onEvent(event),
    onRead: (name, offset, length) => {
      (this.#read.has(name) ? this.#reread : this.#read).add(name);
      if (name === "tables") this.#tablesRead[offset] = length;
    },
  };
  machine: Machine | undefined = undefined;
  readonly #read = new Set([".bootcde"]);
  readonly #reread = new Set<string>();
  readonly #tablesRead: Reads["tablesRead"] = {};
  readonly #counted = { bytes: 0, transactions: 0, commandBytes: 0 };

  reads(firmware: Firmware): Reads {
    return {
      filesRead: [...this.#read].filter((name) => firmware.files.has(name)),
      filesReread: [...this.#reread].filter((name) => firmware.files.has(name)),
      tablesRead: this.#tablesRead,
    };
  }

  /** The next handler is this line, which the caller is about to evaluate. */
  noteConsole(expression: string): void {
    this.#open({ kind: "console", expression, time: this.machine!.now });
  }

  /** Charges the traffic so far to the last handler. */
  closeHandler(): void {
    const last = this.handlers.at(-1);
    if (!last || !this.machine) return;
    const { total, commandBytes, writes } = this.machine.spi;
    const totals = { bytes: total.bytes, transactions: total.transactions, commandBytes };
    for (const key of ["bytes", "transactions", "commandBytes"] as const) {
      last[key] += totals[key] - this.#counted[key];
      this.#counted[key] = totals[key];
    }
    if (last.bytes && !last.writes.length) last.writes = writes;
  }

  /** Gives the game's state. The last handler brings a timed run's clock to the same instant. */
  finish(): unknown {
    this.noteConsole("0");
    return this.machine!.evaluate("blockwell.state()");
  }

  #open(cause: Cause): void {
    this.closeHandler();
    this.handlers.push({ ...cause, ...NOTHING, writes: [], printed: [], commandBytes: 0 });
  }

  #onEvent(event: MachineEvent): void {
    if (event.kind === "boot" || event.kind === "timer" || event.kind === "edge") this.#open(event);
    if (event.kind !== "console") return;
    const heard = socketEventIn(event.text);
    if (heard) this.#open({ kind: "socket", time: event.time, ...heard });
    else this.handlers.at(-1)?.printed.push(event.text);
  }
}

/** Plays a game on the Node machine and lists every handler, so that the real interpreter can run the same ones. */
export function traceGame(firmware: Firmware, setup: Scenario["setup"], steps: readonly StoryStep[]): Trace {
  const tracer = new Tracer();
  const { handlers } = tracer;
  const machine = (tracer.machine = bootMachine(firmware, tracer.options));
  reachTitle(machine);
  tracer.closeHandler();
  const toTitle = handlers.length;
  const titleMs = handlers.findLast((handler) => handler.bytes > 0)?.time ?? 0;
  machine.advance(100);
  tracer.noteConsole(`blockwell.play(${JSON.stringify(setup)})`);
  startGame(machine, setup);
  const toGame = handlers.length;
  const gameStartMs = machine.now;
  playSteps(machine, steps);
  const state = tracer.finish();
  return { handlers, ...tracer.reads(firmware), toTitle, toGame, titleMs, gameStartMs, state };
}

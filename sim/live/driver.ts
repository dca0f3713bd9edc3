import type { Controls } from "../../src/firmware/ports/navigation.ts";
import type { Firmware } from "../../src/compiler/firmware.ts";
import { mapStack } from "../../src/compiler/stack.ts";
import { messageOf } from "../../src/common/errors.ts";
import type { Picture } from "../handheld.ts";
import type { Machine, MachineEvent, MachineOptions } from "../machine/machine.ts";
import { BOARD_COST, NO_COST } from "./board-speed.ts";
import { ControlsWatch, FIRST_MODE } from "./controls-watch.ts";
import type { KeptFiles } from "./kept-files.ts";
import { changedPatches } from "./patches.ts";
import type { KeyMode, Tone, Traffic, Update } from "./protocol.ts";

export type Boot = (firmware: Firmware, options: MachineOptions) => Machine;

/** Something to do once the firmware is ready for it. */
export interface Errand {
  /** Put in Storage for this run only. */
  files: ReadonlyMap<string, Uint8Array>;
  /** Called after each event, until it returns true. */
  attempt(machine: Machine): boolean;
}

export interface DriverOptions {
  seat: number;
  /** How many handhelds the session has: 1 unless set. */
  players?: number;
  firmware: Firmware;
  boot: Boot;
  boardSpeed: boolean;
  kept: KeptFiles;
  errand?: Errand;
  machineOptions?: MachineOptions;
  onUpdate(update: Update): void;
  onEvent(event: MachineEvent): void;
  onBoot(machine: Machine): void;
  onError(text: string): void;
}

/** A key's down and up can arrive together, and the firmware would take so short a pulse for noise. */
export const SHORTEST_PRESS_MS = 30;
/** The firmware wants 350 ms. */
const LONG_PRESS_MS = 400;
/** A screen that is always busy at board speed must still get its keys. */
const LONGEST_ANSWER_MS = 500;
/** After a longer stall, such as a laptop's sleep, the rest is skipped rather than played unseen. */
export const MAX_CATCH_UP_MS = 250;

/** Runs one machine against the wall clock. It sleeps until something is due, and tells what changed. */
export class Driver {
  readonly #options: DriverOptions;
  /** The machine reads this as it runs, so the speed can change in the middle of a game. */
  readonly #cost = { ...NO_COST };
  readonly #lastEdgeAt = new Map<string, number>();
  readonly #controls = new ControlsWatch((mode) =>
    this.#options.onUpdate({ type: "keyMode", seat: this.#options.seat, mode }),
  );
  /** No new edge comes before this time. */
  #edgesUntil = 0;
  /** Edges whose handlers have yet to run. */
  #edges: { time: number; cause: string }[] = [];
  #machine: Machine | undefined;
  /** Set from the start of a boot until its code has run. */
  #booting = false;
  #waking = false;
  #errand: Errand | undefined;
  #tones: Tone[] = [];
  /** The wall clock's time at power-on. */
  #origin = 0;
  /** The wall clock's time when the machine's was stopped. */
  #heldSince: number | undefined;
  #wakeAt = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;
  #picture: Picture | undefined;
  #backlight: number | undefined;
  #traffic: Traffic | undefined;
  #shownTraffic: Traffic | undefined;

  constructor(options: DriverOptions) {
    this.#options = options;
    const { firmware, kept, errand } = options;
    this.#errand = errand;
    this.setBoardSpeed(options.boardSpeed);
    options.onUpdate(this.#bootUpdate());
    try {
      this.#machine = options.boot(firmware, {
        ...options.machineOptions,
        cost: this.#cost,
        throwOnError: false,
        files: new Map([...kept.all(), ...(errand?.files ?? [])]),
        onEvent: (event) => this.#notice(event),
        onStorage: (name, bytes) => kept.change(name, bytes),
        onBuzzer: (frequency, time) => this.#tones.push({ frequency, time }),
      });
      this.#traffic = { cause: "boot", ...this.#machine.spi.total };
      this.#reportBoot(this.#machine);
    } catch (error) {
      options.onError(messageOf(error));
    }
    this.#origin = performance.now();
    this.#run();
  }

  /** Edges keep their order, and those of one button stay SHORTEST_PRESS_MS apart. */
  setButton(button: string, down: boolean): void {
    if (!this.#machine) return;
    const rested = (this.#lastEdgeAt.get(button) ?? -Infinity) + SHORTEST_PRESS_MS;
    const at = Math.max(this.#wallTime(), this.#machine.now, rested, this.#edgesUntil);
    this.#machine.scheduleButton(button, down, at);
    this.#lastEdgeAt.set(button, at);
    this.#edgesUntil = at;
    this.#run();
  }

  /** Presses buttons together and lets them go, at once or after a long press, and later still by `extraMs`. */
  tap(buttons: readonly string[], long: boolean, extraMs = 0): void {
    for (const button of buttons) this.setButton(button, true);
    this.#edgesUntil += (long ? LONG_PRESS_MS : 0) + extraMs;
    for (const button of buttons) this.setButton(button, false);
  }

  /** How long until the firmware has had every edge and, outside a game, has got to the screen that they lead to. */
  msUntilAnswered(): number {
    this.#run();
    if (!this.#machine) return 0;
    const { now, busyUntil } = this.#machine;
    const drawnAt = this.mode.steering ? 0 : Math.min(busyUntil, this.#edgesUntil + LONGEST_ANSWER_MS);
    return Math.max(this.#edgesUntil, drawnAt) - now;
  }

  /** How the screen is worked at this moment. */
  controls(): Controls | undefined {
    return this.visit((machine) => this.#controls.ask(machine));
  }

  /** As of the latest key or change of screen. */
  get mode(): KeyMode {
    return this.#controls.mode;
  }

  /** Brings the machine up to the present, lets `work` at it, and shows what came of that. */
  visit<Result>(work: (machine: Machine) => Result): Result | undefined {
    this.#run();
    if (!this.#machine) return undefined;
    try {
      return work(this.#machine);
    } catch (error) {
      this.#options.onError(messageOf(error));
      return undefined;
    } finally {
      this.#run();
    }
  }

  /** Call it when something from outside, such as a packet, may have become due. It may be called from a handler. */
  wake(): void {
    if (this.#waking) return;
    this.#waking = true;
    queueMicrotask(() => {
      this.#waking = false;
      this.#run();
    });
  }

  /** Stops the machine's clock, or lets it go on from where it stood. */
  holdClock(held: boolean): void {
    if (held === (this.#heldSince !== undefined)) return;
    this.#run();
    if (this.#heldSince !== undefined) this.#origin += performance.now() - this.#heldSince;
    this.#heldSince = held ? performance.now() : undefined;
    if (this.#machine?.buzzer)
      this.#tones.push({ frequency: held ? 0 : this.#machine.buzzer, time: this.#machine.now });
    this.#run();
  }

  setBoardSpeed(on: boolean): void {
    Object.assign(this.#cost, on ? BOARD_COST : NO_COST);
  }

  /** What a face that joins now needs. */
  snapshot(): Update[] {
    const { seat } = this.#options;
    const updates = [this.#bootUpdate()];
    if (this.mode !== FIRST_MODE) updates.push({ type: "keyMode", seat, mode: this.mode });
    if (this.#picture)
      updates.push({ type: "pixels", seat, patches: changedPatches(undefined, this.#picture) });
    if (this.#backlight !== undefined) updates.push({ type: "backlight", seat, level: this.#backlight });
    if (this.#shownTraffic) updates.push({ type: "traffic", seat, traffic: this.#shownTraffic });
    return updates;
  }

  stop(): void {
    clearTimeout(this.#timer);
    this.#machine?.close();
    this.#machine = undefined;
    this.#sound();
  }

  #bootUpdate(): Update {
    const { seat, players = 1, firmware } = this.#options;
    return { type: "boot", seat, players, board: firmware.board };
  }

  #reportBoot(machine: Machine): void {
    if (!this.#booting) return;
    this.#booting = false;
    this.#options.onBoot(machine);
  }

  #sound(): void {
    const tones = this.#tones.splice(0);
    if (tones.length > 0) this.#options.onUpdate({ type: "tones", seat: this.#options.seat, tones });
  }

  #notice(event: MachineEvent): void {
    this.#options.onEvent(event);
    if (event.kind === "boot") this.#booting = true;
    else if (event.kind === "edge") {
      this.#edges.push({ time: event.time, cause: `${event.button} ${event.down ? "down" : "up"}` });
      this.#options.onUpdate({
        type: "edge",
        seat: this.#options.seat,
        button: event.button,
        down: event.down,
      });
    } else if (event.kind === "error") {
      const frames = event.stack.split("\n").filter(isFirmwareFrame);
      const text = [event.message, ...frames].join("\n");
      this.#options.onError(mapStack(text, this.#options.firmware.sourceMaps));
    }
  }

  /** In the machine's whole microseconds, so that an edge made now is due now. */
  #wallTime(): number {
    const now = this.#heldSince ?? performance.now();
    this.#origin += Math.max(0, now - this.#origin - this.#wakeAt - MAX_CATCH_UP_MS);
    return Math.round((now - this.#origin) * 1000) / 1000;
  }

  #run(): void {
    const machine = this.#machine;
    if (!machine) return;
    clearTimeout(this.#timer);
    try {
      this.#catchUp(machine, Math.max(this.#wallTime(), machine.now));
    } catch (error) {
      this.#options.onError(messageOf(error));
      return this.stop();
    }
    if (this.#wakeAt === Infinity || this.#heldSince !== undefined) return;
    const wait = this.#origin + this.#wakeAt - performance.now();
    this.#timer = setTimeout(() => this.#run(), Math.ceil(Math.max(0, wait)));
  }

  /** At board speed, what a handler drew is seen only when it has ended, and before the next one starts. */
  #catchUp(machine: Machine, time: number): void {
    if (machine.busyUntil > machine.now && machine.busyUntil <= time) this.#present(machine);
    while (machine.nextDue <= time) this.#runNextEvent(machine);
    machine.advance(Math.max(0, time - machine.now));
    this.#sound();
    const busy = machine.busyUntil > machine.now;
    if (!busy) this.#present(machine);
    this.#wakeAt = busy ? machine.busyUntil : machine.nextDue;
  }

  #runNextEvent(machine: Machine): void {
    const { bytes, transactions } = machine.spi.total;
    machine.advance(Math.max(0, machine.nextDue - machine.now));
    this.#reportBoot(machine);
    if (this.#errand?.attempt(machine)) this.#errand = undefined;
    const cause = this.#edges.findLast((edge) => edge.time <= machine.now)?.cause ?? "timer";
    this.#edges = this.#edges.filter((edge) => edge.time > machine.now);
    const { total } = machine.spi;
    if (total.bytes === bytes) return;
    this.#traffic = { cause, bytes: total.bytes - bytes, transactions: total.transactions - transactions };
  }

  #present(machine: Machine): void {
    const { seat } = this.#options;
    if (machine.panel.takeDirty() || !this.#picture) {
      const picture = machine.picture();
      const patches = changedPatches(this.#picture, picture);
      this.#picture = picture;
      if (patches.length > 0) this.#options.onUpdate({ type: "pixels", seat, patches });
      this.#controls.glance(machine);
    }
    this.#controls.recheck(machine);
    if (machine.backlight !== this.#backlight) {
      this.#backlight = machine.backlight;
      this.#options.onUpdate({ type: "backlight", seat, level: this.#backlight });
    }
    if (this.#traffic && this.#traffic !== this.#shownTraffic) {
      this.#shownTraffic = this.#traffic;
      this.#options.onUpdate({ type: "traffic", seat, traffic: this.#traffic });
    }
  }
}

/** The firmware's frames name a Storage file. The simulator's own have a path or a URL. */
function isFirmwareFrame(line: string): boolean {
  return /^\s+at /.test(line) && !/[/\\]|node:/.test(line);
}

import { spellBelow } from "../../src/compiler/tokens.ts";
import { sha1 } from "@noble/hashes/legacy.js";
import type { Radio } from "./radio/radio.ts";
import { RTC_PINS } from "../../src/boards/rtcPads.ts";
import { toBinaryString, toBytes } from "./bytes.ts";
import { toSeconds, type Clock } from "./clock.ts";
import { requireCallback, type Callback } from "./event-loop.ts";
import type { Flash } from "./flash.ts";
import { takeIntrinsics, type Intrinsics } from "./intrinsics.ts";
import { pinNumber } from "./pins.ts";
import { sourceLabel, type Realm } from "./realm.ts";
import { StorageModule } from "./storage.ts";
import { makeStrict } from "./strictness.ts";
import { createRandom, dataUtilities } from "./utilities.ts";

/** An ESP32 with Bluetooth off. */
const BLOCKS = 5886;

/** What ends deep sleep. `high` is a voltage: D0 is not inverted here. */
export type Wake = { pin: number; high: boolean } | { afterMicroseconds: number };

export interface InterpreterParts {
  onRead?: (name: string, offset: number, length: number) => void;
  blocks?: number;
  realm: Realm;
  clock: Clock;
  flash: Flash;
  radio: Radio;
  installed: ReadonlySet<string>;
  labelled: ReadonlySet<string>;
  /** From the pins, timers and buses. */
  globals: Record<string, unknown>;
  /** The members of `E` that reach machine code. */
  native: Record<string, unknown>;
  modules: Record<string, object>;
  /** ESP-IDF's `esp_sleep_source_t`. */
  wakeupCause: number;
  print(text: string): void;
  /** Starts the interpreter again once the handler returns, and runs the named file, `.bootcde` or nothing. */
  reload(file: string | null): void;
  reboot(): never;
  sleep(wake: Wake): never;
}

/** One run of Espruino, from a boot or `load()` to the next: a fresh realm with its globals and modules. */
export class Interpreter {
  readonly realm: Realm;
  readonly storage: StorageModule;
  private readonly parts: InterpreterParts;
  readonly intrinsics: Intrinsics;
  private readonly listeners = new Map<string, Callback[]>();
  private readonly moduleCache = new Map<string, unknown>();
  private readonly modules: Map<string, object>;

  constructor(parts: InterpreterParts) {
    const { realm } = parts;
    this.parts = parts;
    this.realm = realm;
    if (!realm.shared) makeStrict(realm);
    this.intrinsics = takeIntrinsics(realm);
    this.storage = new StorageModule({ ...parts, intrinsics: this.intrinsics });
    const crypto = {
      SHA1: (data: unknown) => toBytes(sha1(toBytes(data)), this.intrinsics.Uint8Array).buffer,
    };
    this.modules = new Map(Object.entries({ ...parts.modules, Storage: this.storage.exports(), crypto }));
    Object.assign(realm.global, parts.globals, this.languageGlobals(), this.systemGlobals());
  }

  /** Such as "process.uncaughtException" or "E.init". */
  listenersOf(event: string): Callback[] {
    return this.listeners.get(event) ?? [];
  }

  invoke(callback: Callback, args: unknown[]): unknown {
    return typeof callback === "string" ? this.realm.evaluate(callback, "callback") : callback(...args);
  }

  runFile(name: string): void {
    const code = this.storage.use(name);
    if (code !== undefined) this.realm.evaluate(spellBelow(code), name);
  }

  private languageGlobals(): Record<string, unknown> {
    const { clock, realm } = this.parts;
    const { Math: math, Date: date } = this.intrinsics;
    const print = (...values: unknown[]): void => this.parts.print(values.map(describe).join(" "));
    const getTime = (): number => toSeconds(clock.time - clock.epoch);
    const now = (): number => getTime() * 1000;
    const nextRandom = createRandom();
    return {
      global: realm.global,
      print,
      console: { log: print, debug: print, info: print, warn: print, error: print },
      getTime,
      // Copies, since a shared realm's originals are the host's.
      Math: Object.create(Object.getPrototypeOf(math), {
        ...Object.getOwnPropertyDescriptors(math),
        random: { value: () => nextRandom() / 2 ** 32 },
        randInt: { value: (range: number) => (range > 0 ? nextRandom() % range : nextRandom() | 0) },
      }),
      Date: new Proxy(date, {
        construct: (type, args) => Reflect.construct(type, args.length > 0 ? args : [now()]),
        get: (type, name) => (name === "now" ? now : Reflect.get(type, name)),
      }),
      atob: (text: string) => decodeBase64(text),
      btoa: (data: unknown) => encodeBase64(toBinaryString(data)),
      require: (name: string) => this.require(name),
      Modules: {
        getCached: () => this.intrinsics.list([...this.moduleCache.keys()]),
        removeAllCached: () => this.moduleCache.clear(),
        removeCached: (name: string) => {
          if (!this.moduleCache.delete(name)) throw new Error(`Module "${name}" not found`);
        },
      },
    };
  }

  private systemGlobals(): Record<string, unknown> {
    const { parts } = this;
    const nextRandom = createRandom();
    return {
      load: (file: string = ".bootcde") => parts.reload(file),
      getSerial: () => "00000000-0000",
      reset: () => parts.reload(null),
      E: {
        ...dataUtilities(this.intrinsics),
        ...parts.native,
        ...this.emitter("E"),
        reboot: () => parts.reboot(),
        hwRand: () => nextRandom() | 0,
        getErrorFlags: () => this.intrinsics.list([]),
        // This tunes an interpreter, and changes nothing that firmware can see.
        setFlags: () => undefined,
      },
      process: {
        ...this.emitter("process"),
        version: "2v29",
        env: { VERSION: "2v29", BOARD: "ESP32", CONSOLE: "Serial1", STORAGE: parts.flash.stats().totalBytes },
        memory: () => {
          parts.radio.noteWork();
          return {
            free: (parts.blocks ?? BLOCKS) - parts.radio.leakedBlocks,
            usage: parts.radio.leakedBlocks,
            total: parts.blocks ?? BLOCKS,
            history: 0,
            gc: 0,
            gctime: 0,
            blocksize: 14,
          };
        },
      },
      ESP32: {
        reboot: () => parts.reboot(),
        deepSleep: (afterMicroseconds: number) => parts.sleep({ afterMicroseconds }),
        deepSleepExt0: (pin: unknown, level: unknown) => {
          if (!RTC_PINS.includes(pinNumber(pin))) throw new Error("Invalid pin");
          parts.sleep({ pin: pinNumber(pin), high: Boolean(level) });
        },
        getWakeupCause: () => parts.wakeupCause,
        getState: () => ({
          sdkVersion: "simulator",
          freeHeap: 0,
          minHeap: 0,
          BLE: parts.radio.bluetooth,
          Wifi: true,
        }),
      },
    };
  }

  private emitter(owner: string): Record<string, unknown> {
    const keep = (event: string, callbacks: Callback[]): void =>
      void this.listeners.set(`${owner}.${event}`, callbacks);
    const of = (event: string): Callback[] => this.listenersOf(`${owner}.${event}`);
    return {
      on: (event: string, callback: unknown) => keep(event, [...of(event), requireCallback(callback)]),
      removeAllListeners: (event: string) => keep(event, []),
      removeListener: (event: string, callback: unknown) =>
        keep(
          event,
          of(event).filter((other) => other !== callback),
        ),
    };
  }

  private require(name: string): unknown {
    const known = this.modules.get(name) ?? this.moduleCache.get(name);
    if (known !== undefined) return known;
    const code = this.storage.use(name);
    if (code === undefined) throw new Error(`Module ${name} not found`);
    const module = { exports: {} };
    const run = this.intrinsics.evaluate(
      `(function(exports,module){${code}\n})${sourceLabel(name)}`,
    ) as Callback;
    this.invoke(run, [module.exports, module]);
    this.moduleCache.set(name, module.exports);
    return module.exports;
  }
}

// Taken now, in case the realm's global object is the host's and the fakes replace them.
const decodeBase64 = atob.bind(globalThis);
const encodeBase64 = btoa.bind(globalThis);

/** A value as the console prints it, near enough. */
export function describe(value: unknown): string {
  if (typeof value !== "object" || value === null) return String(value);
  const { name, message } = value as Partial<Error>;
  if (typeof message === "string") return `${name ?? "Error"}: ${message}`;
  try {
    return toJson(value) ?? "undefined";
  } catch {
    return "{ ... }";
  }
}

/** Espruino writes a typed array as a list. */
export function toJson(value: unknown): string | undefined {
  return JSON.stringify(value, (_, item: unknown) =>
    ArrayBuffer.isView(item) ? Array.from(item as Uint8Array) : item,
  );
}

import type { Firmware } from "../../src/compiler/firmware.ts";
import type { Callback } from "./event-loop.ts";
import { Fault, Halt, watchFaults } from "./fault.ts";
import { Hardware } from "./hardware.ts";
import { describe, Interpreter, type Wake } from "./interpreter.ts";
import type { MachineError, MachineOptions, Power } from "./options.ts";
import { wifiModule } from "./radio/wifi.ts";
import type { Realm } from "./realm.ts";

/** Far quicker than a board. It takes some time so that a boot loop lets the clock run. */
const RESTART_MICROSECONDS = 10_000;
const WAKEUP_CAUSES = { none: 0, pin: 2, timer: 4 } as const;

/** Runs the interpreter on the hardware: boots, handlers and their errors, reloads, sleep and power. */
export class Processor {
  readonly hardware: Hardware;
  power: Power = "off";
  private readonly firmware: Firmware;
  private readonly createRealm: () => Realm;
  private readonly options: MachineOptions;
  private readonly onError: (error: MachineError, thrown: unknown) => void;
  private interpreter: Interpreter | null = null;
  /** The next start of the interpreter, and the file that it will run. */
  private start: { at: number; file: string | null } | null = null;
  private wake: Wake | null = null;
  private wakeupCause: number = WAKEUP_CAUSES.none;
  /** A stop that takes hold once the running handler has unwound. */
  private pendingStop: (() => void) | null = null;

  constructor(
    firmware: Firmware,
    createRealm: () => Realm,
    options: MachineOptions,
    onError: (error: MachineError, thrown: unknown) => void,
  ) {
    this.firmware = firmware;
    this.createRealm = createRealm;
    this.options = options;
    this.onError = onError;
    this.hardware = new Hardware(firmware, options, {
      call: (callback, args) => this.call(callback, args),
      onPowerLoss: () => this.halt(() => this.powerOff()),
    });
  }

  /** In microseconds; Infinity if nothing waits. */
  get nextDue(): number {
    const { clock, loop } = this.hardware;
    return Math.max(clock.time, Math.min(this.start?.at ?? Infinity, loop.nextDue, clock.nextHappening));
  }

  runTurn(): void {
    const { start, hardware } = this;
    if (start && start.at <= hardware.clock.time) this.boot(start.file);
    else hardware.loop.runTurn();
  }

  powerOn(): void {
    const { clock } = this.hardware;
    clock.epoch = clock.time;
    this.hardware.gpio.rtcPin = null;
    this.hardware.bus.scramble();
    this.reboot(WAKEUP_CAUSES.none);
    this.boot(".bootcde");
  }

  powerOff(): void {
    this.stop("off");
  }

  /** A button's pin has moved. */
  onEdge(pin: number, at: number): void {
    if (this.power === "asleep") this.wakeIfDue();
    else this.hardware.watches.interrupt(pin, at);
  }

  get isBetweenBoots(): boolean {
    return !this.interpreter;
  }

  /** Runs an expression from the console. What it throws is the caller's, not the firmware's. */
  evaluate(expression: string): unknown {
    const { interpreter } = this;
    if (!interpreter) throw new Error(`The handheld is ${this.power === "on" ? "restarting" : this.power}`);
    return this.guard(() => interpreter.realm.evaluate(expression, "console"));
  }

  private boot(file: string | null): void {
    const { hardware, firmware, options } = this;
    const { clock, flash, gpio, radio } = hardware;
    const { powerHold } = firmware.board;
    this.start = null;
    hardware.restart();
    options.onEvent?.({ kind: "boot", time: clock.ms });
    const interpreter: Interpreter = new Interpreter({
      realm: this.createRealm(),
      blocks: options.blocks,
      clock,
      flash,
      radio,
      installed: new Set(firmware.files.keys()),
      onRead: (name, offset, length) => {
        // The owner may move the picture off the glass, on the test card and from then on.
        const isMended = name.startsWith("save.panel.") && flash.read(name) !== undefined;
        if (name === "hardware.testCard" || isMended) hardware.panel.allowOffGlass = true;
        options.onRead?.(name, offset, length);
      },
      labelled: new Set(firmware.sourceMaps.keys()),
      globals: hardware.globals(),
      native: hardware.native.E,
      modules: {
        Wifi: wifiModule(radio, (items) => interpreter.intrinsics.list(items), flash),
        dgram: radio.dgram.module(),
        TelnetServer: radio.telnetModule(),
      },
      wakeupCause: this.wakeupCause,
      print: (text) => options.onEvent?.({ kind: "console", time: clock.ms, text }),
      reload: (next) => void (this.pendingStop ??= () => this.restartSoon(next)),
      reboot: () => this.halt(() => this.reboot(WAKEUP_CAUSES.none)),
      sleep: (wake) => this.halt(() => this.sleep(wake)),
    });
    this.interpreter = interpreter;
    if (file !== null) {
      this.call(() => {
        interpreter.runFile(file);
        if (powerHold === undefined || gpio.isDrivenHigh(powerHold)) return;
        throw new Fault(`D${powerHold} is not high after ${file}, so the board would switch itself off`);
      }, []);
    }
    for (const listener of interpreter.listenersOf("E.init")) this.call(listener, []);
    if (this.power === "on") radio.finishBoot();
  }

  private call(callback: Callback, args: unknown[]): void {
    const { interpreter } = this;
    if (!interpreter) return;
    this.hardware.clock.spend(this.options.cost?.perHandler ?? 0);
    this.guard(() => {
      try {
        interpreter.storage.requireUnmoved();
        interpreter.invoke(callback, args);
      } catch (thrown) {
        if (this.recordUncaught(thrown)) this.tellFirmware(interpreter, thrown);
      }
    });
  }

  private tellFirmware(interpreter: Interpreter, thrown: unknown): void {
    try {
      for (const listener of interpreter.listenersOf("process.uncaughtException")) {
        interpreter.invoke(listener, [thrown]);
      }
    } catch (again) {
      this.recordUncaught(again);
    }
  }

  /** Returns false if the processor has stopped, and what was thrown is only its unwinding. */
  private recordUncaught(thrown: unknown): boolean {
    if (this.hardware.flash.stopped) return false;
    // A fault was recorded when it was raised.
    if (!(thrown instanceof Fault)) this.record(thrown);
    return true;
  }

  private readonly record = (thrown: unknown): void => {
    const stack = (thrown as Partial<Error> | null | undefined)?.stack ?? "";
    this.onError({ time: this.hardware.clock.ms, message: describe(thrown), stack }, thrown);
  };

  private guard(work: () => unknown): unknown {
    this.hardware.spi.beginHandler();
    try {
      return watchFaults(this.record, work);
    } catch (thrown) {
      if (thrown instanceof Halt) return undefined;
      throw thrown;
    } finally {
      this.hardware.radio.endHandler();
      const stop = this.pendingStop;
      this.pendingStop = null;
      stop?.();
    }
  }

  private halt(stop: () => void): never {
    if (!this.hardware.flash.stopped) this.pendingStop = stop;
    this.hardware.flash.stopped = true;
    throw new Halt();
  }

  private stop(power: Power): void {
    this.interpreter = this.start = this.wake = null;
    this.hardware.reset(power === "on");
    if (power !== this.power) this.options.onEvent?.({ kind: "power", time: this.hardware.clock.ms, power });
    this.power = power;
  }

  private restartSoon(file: string | null): void {
    this.interpreter = null;
    this.hardware.dropEvents();
    this.start = { at: this.hardware.clock.time + RESTART_MICROSECONDS, file };
  }

  private reboot(cause: number): void {
    this.stop("on");
    this.wakeupCause = cause;
    this.restartSoon(".bootcde");
  }

  private sleep(wake: Wake): void {
    const { clock } = this.hardware;
    this.stop("asleep");
    this.wake = wake;
    if ("pin" in wake) {
      this.hardware.gpio.rtcPin = wake.pin;
      return this.wakeIfDue();
    }
    clock.schedule(clock.time + Math.round(wake.afterMicroseconds), () => {
      if (this.wake === wake) this.reboot(WAKEUP_CAUSES.timer);
    });
  }

  /** The wake pin is a level, not an edge: a button that is still held wakes the board at once. */
  private wakeIfDue(): void {
    const { wake } = this;
    if (wake && "pin" in wake && this.hardware.gpio.isHigh(wake.pin) === wake.high)
      this.reboot(WAKEUP_CAUSES.pin);
  }
}

// Where the firmware starts. ports/resident.table.ts lists what stays in RAM with it.
import { consoleApi } from "./console.ts";
import { device, refuseEdge } from "../../ports/device.ts";
import { load } from "../../ports/overlays.ts";
import { current, goTo, ignoreButtons } from "../../ports/screens.ts";
import { display } from "../../ports/display.ts";
import { wiring } from "../../ports/wiring.ts";
import { attachBattery } from "../power/battery.ts";
import { onEdge, resumeDebouncing } from "../buttons/buttons.ts";
import { HAS_SAMPLED } from "../buttons/sampling.table.ts";
import { resumeSampling } from "../buttons/sampling.ts";
import { silenceSpeaker } from "../sound/speaker.ts";
import { attachDisplay } from "../panel/st7789.ts";

function now(): number {
  return (getTime() * 1000 - device.epoch) | 0;
}

/** Math.random repeats after every boot. The microsecond of a press does not. */
function entropy(): number {
  return ((getTime() * 1000000) % 0x7fffffff) | 0;
}

function clearAllTimers(): void {
  clearTimeout();
  // The timer that would have ended a note is gone.
  if (BOARD.speaker !== undefined) silenceSpeaker();
  else if (BOARD.buzzer !== undefined) digitalWrite(Pin(BOARD.buzzer), 0);
  if (HAS_SAMPLED && wiring.keys) resumeSampling();
  resumeDebouncing();
}

function onUncaught(thrown: unknown): void {
  const text = String(thrown);
  console.log("Uncaught", text, "\n", thrown instanceof Error ? thrown.stack : "");
  // An error while showing an error must not loop.
  if (current.screen === "failed") return;
  current.screen = "failed";
  display.setBrightness(1);
  goTo(import("../../screens/system/crash.ts"), text);
}

/** Running out of RAM throws nothing: the interpreter drops the handler, and with it whatever was to follow. */
function onErrorFlags(flags: string[]): void {
  // Reading the flags clears them, or the same one would never be reported again.
  E.getErrorFlags();
  if (flags.includes("MEMORY"))
    onUncaught("Out of memory. Flashing again turns Bluetooth off, which frees more.");
}

export default function boot(): void {
  attachDisplay();
  attachBattery();
  device.now = now;
  device.entropy = entropy;
  device.collectGarbage = process.memory;
  device.restart = E.reboot;
  device.clearAllTimers = clearAllTimers;
  device.onButton = ignoreButtons;
  device.takeEdge = refuseEdge;
  global.blockwell = device.console = consoleApi;
  process.on("uncaughtException", onUncaught);
  E.on("errorFlag", onErrorFlags);
  load(import("./startUp.ts"))(onEdge);
}

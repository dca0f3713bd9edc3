// Two loads of the computer's overlay, each the other's rival.
import { join } from "node:path";
import type { Terms } from "../../../src/firmware/versus/rival.ts";
import { build } from "../../compiler/programs.ts";

const SRC = join(import.meta.dirname, "../../../src");

export interface Pairing extends Terms {
  levels: [number, number];
}

/** For each side, how often it sent each `Message`. */
export interface Outcome {
  ms: number;
  sent: Record<number, number>[];
  /** Of every message, and of every picture's first 14 words, with its time. */
  checksum: number;
}

/** A program that reports an `Outcome` for each pairing. */
export function twoComputers(pairings: Pairing[]) {
  return build({
    "boot.ts": `
    import { device } from "${SRC}/firmware/ports/device.ts";
    import { installMachineCode, useMachineCode } from "${SRC}/firmware/ports/machine.ts";
    import { load } from "${SRC}/firmware/ports/overlays.ts";
    function play(pairing) {
      const timers = [], sent = [{}, {}];
      let now = 0, checksum = 0;
      function note(word) { checksum = ((checksum << 5 | checksum >>> 27) ^ word) + now | 0; }
      device.now = function () { return now; };
      device.setTimer = function (callback, ms) {
        const timer = { at: now + Math.ceil(ms), callback: callback };
        let place = timers.length;
        while (place && timers[place - 1].at > timer.at) place--;
        timers.splice(place, 0, timer);
        return timer;
      };
      device.clearTimer = function (timer) {
        if (timers.indexOf(timer) < 0) throw new Error("A timer that has fired was cleared");
        timers.splice(timers.indexOf(timer), 1);
      };
      const sides = pairing.levels.map(function (level) {
        return load(import("${SRC}/firmware/rivals/computer/computer.ts"))(level, pairing);
      });
      sides.forEach(function (side, n) {
        side.listen({ onPicture: function (picture) { picture.subarray(0, 14).forEach(note); }, onMessage: function (message, value) {
          note(message | value << 8);
          sent[n][message] = (sent[n][message] || 0) + 1;
          sides[1 - n].send(message, value);
        } });
      });
      while (timers.length && now < 3600000) {
        const timer = timers.shift();
        now = timer.at;
        timer.callback();
      }
      report({ ms: now, sent: sent, checksum: checksum });
    }
    export default function boot() {
      if (typeof MACHINE !== "undefined") useMachineCode(installMachineCode());
      ${JSON.stringify(pairings)}.forEach(play);
    }`,
  });
}

// The most RAM that the real interpreter has needed at any instant, even in the middle of a handler. Espruino gives up
// its console's history, a block at a time, only when a garbage collection has freed nothing. So the free RAM is
// filled with history, and what is left of that was never needed.
import type { EspruinoHandheld } from "../../sim/espruino/engine.ts";

/** More than any peak. The rest of the Linux build's RAM is taken at one go, which is quicker. */
const MOST_BLOCKS = 5200;
/** Room for the command that fills the history. */
const SLACK = 30;
/** A digest needs blocks that lie together, and Espruino gives up no history for those. This does. */
const SHA1_TAKES_HISTORY = `(function (real) {
  fakes.modules.crypto = { SHA1: function (text) {
    for (var digest; !(digest = real(text)); ) global["\\xff"].history.pop();
    return digest;
  } };
})(require("crypto").SHA1)`;

/**
 * Gives a function that plays a step and returns its peak. That leaves out the fakes' code, and what `addFakes` adds
 * to it, but includes the variables of the fakes that are running at the time.
 */
export function watchHighWater(handheld: EspruinoHandheld, addFakes = (): void => {}) {
  const used = handheld.usedBlocks();
  addFakes();
  handheld.evaluate(SHA1_TAKES_HISTORY);
  handheld.evaluate(`global["\\xff"].history = [];
    fakes.ballast = new Uint8Array((process.memory().free - ${MOST_BLOCKS - used}) * process.memory().blocksize);
    fakes.fillHistory = function () {
      var left = process.memory(), history = global["\\xff"].history;
      for (left = left.free - left.history - ${SLACK}; left > 0; left--) history.push(0);
    }, 0`);
  const room = used + (handheld.evaluate("process.memory().total") as number) - handheld.usageWithFakes();
  return (step: () => void): number => {
    handheld.evaluate("fakes.fillHistory()");
    step();
    return room - (handheld.evaluate("process.memory().history") as number);
  };
}

// Runs a hook with any of the well's methods. This is a part, which takes RAM only while the hook runs.
import type { Powerup } from "../powerup.ts";
import { sendWell, takeWell } from "./trade.ts";
import { finishEdits } from "./wellEdits.ts";
import { type Hook, Uses } from "./wellHooks.ts";
import { addCellMethods, addStackMethods, copyOfBoard } from "./wellMethods.ts";

/** A `HookRunner`, which leaves the well in order. */
export default function runHook(
  this: Powerup,
  hook: Hook | null,
  place: number,
  uses: number,
  first: unknown,
  second: unknown,
  third: unknown,
): unknown {
  // Some hooks take a number in the board's place, but may have kept the board from another hook.
  if (typeof first === "object") {
    const whole = copyOfBoard();
    addCellMethods(whole, uses);
    addStackMethods(whole, uses);
    if (uses & Uses.SwapWells) whole.swapWells = sendWell.bind(undefined, place);
    first = whole;
  }
  let result: unknown;
  if (hook) result = hook.call(this, first, second, third);
  else takeWell(place);
  finishEdits();
  return result;
}

// A smaller wellBoard.ts, for a powerup that names only `Uses.Cells`. Such hooks may run at a lock, deep in the rules.
import type { Powerup } from "../powerup.ts";
import { finishEdits } from "./wellEdits.ts";
import type { Hook } from "./wellHooks.ts";
import { addCellMethods, copyOfBoard } from "./wellMethods.ts";

/** A `HookRunner`, which leaves the well in order. */
export default function runHook(
  this: Powerup,
  hook: Hook | null,
  _place: number,
  uses: number,
  first: unknown,
  second: unknown,
  third: unknown,
): unknown {
  // Some hooks take a number in the board's place, but may have kept the board from another hook.
  if (typeof first === "object") {
    const whole = copyOfBoard();
    addCellMethods(whole, uses);
    first = whole;
  }
  const result = hook!.call(this, first, second, third);
  finishEdits();
  return result;
}

// A smaller wellBoard.ts, for a powerup that names only `swapWells`. The two wells on their way need the RAM.
import type { Powerup } from "../powerup.ts";
import { sendWell, takeWell } from "./trade.ts";
import { finishEdits } from "./wellEdits.ts";
import type { Hook } from "./wellHooks.ts";
import { copyOfBoard } from "./wellMethods.ts";

/** A `HookRunner`, which leaves the well in order. */
export default function runHook(
  this: Powerup,
  hook: Hook | null,
  place: number,
  _uses: number,
  first: unknown,
  second: unknown,
  third: unknown,
): unknown {
  if (typeof first === "object")
    first = Object.assign(copyOfBoard(), { swapWells: sendWell.bind(undefined, place) });
  let result: unknown;
  if (hook) result = hook.call(this, first, second, third);
  else takeWell(place);
  finishEdits();
  return result;
}

// The well's methods take too much RAM to keep. A powerup that names some has them loaded for each call of a hook.
import type { Powerup } from "../powerup.ts";
import type { LoadedPowerup } from "./trade.ts";

/** The `WellMethods` that a powerup's code names. */
export const enum Uses {
  Size = 1,
  Cell = 2,
  SetCell = 4,
  ClearCell = 8,
  ColumnHeight = 16,
  StackHeight = 32,
  RemoveRow = 64,
  InsertRow = 128,
  ShiftRow = 256,
  ShiftColumn = 512,
  FlipStack = 1024,
  SettleCells = 2048,
  ReplaceCells = 4096,
  NextPiece = 8192,
  SwapWells = 16384,
  /** Those that move no cell. */
  Cells = Size | Cell | SetCell | ClearCell | ColumnHeight | StackHeight | ReplaceCells | NextPiece,
}

export type Hook = (first: unknown, second: unknown, third: unknown) => unknown;

/** Runs a hook with the methods in `uses`. With no hook, it takes the rival's well. */
export type HookRunner = (
  this: Powerup,
  hook: Hook | null,
  place: number,
  uses: number,
  first: unknown,
  second: unknown,
  third: unknown,
) => unknown;

/** Makes each of the powerup's hooks go through `run`. */
export function withWell(powerup: Powerup, place: number, uses: number, run: HookRunner): LoadedPowerup {
  const fields = powerup as unknown as Record<string, unknown>;
  for (const name of Object.keys(fields))
    if (typeof fields[name] === "function")
      fields[name] = run.bind(powerup, fields[name] as Hook, place, uses);
  if (uses & Uses.SwapWells) fields["takeWell"] = run.bind(powerup, null, place, uses);
  return powerup;
}

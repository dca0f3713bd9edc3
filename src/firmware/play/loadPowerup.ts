import type { LoadedPowerup } from "../versus/battle/trade.ts";
import { type Hook, Uses, withWell } from "../versus/battle/wellHooks.ts";
import type { Powerup } from "../versus/powerup.ts";
import { POWERUP_IS_STATELESS, POWERUP_USES_MARKET, POWERUP_USES_WELL } from "../versus/powerups.table.ts";
import { load, loadPart, part } from "../ports/overlays.ts";
import { powerupFile } from "./powerupFiles.ts";

function runWithWell(
  this: Powerup,
  hook: Hook | null,
  place: number,
  uses: number,
  first: unknown,
  second: unknown,
  third: unknown,
): unknown {
  return loadPart(
    uses === (Uses.SwapWells as number)
      ? part(import("../versus/battle/tradeBoard.ts"))
      : uses & ~Uses.Cells
        ? part(import("../versus/battle/wellBoard.ts"))
        : part(import("../versus/battle/cellBoard.ts")),
  ).call(this, hook, place, uses, first, second, third);
}

/** Reads a powerup from Storage. */
export function loadPowerup(place: number): LoadedPowerup {
  let powerup: LoadedPowerup = load(powerupFile(place));
  powerup.isStateless = POWERUP_IS_STATELESS.charAt(place) === "1";
  if (POWERUP_USES_MARKET.charAt(place) === "1")
    powerup = loadPart(part(import("../versus/battle/marketBoard.ts")))(powerup);
  const uses = POWERUP_USES_WELL[place];
  return uses ? withWell(powerup, place, uses, runWithWell) : powerup;
}

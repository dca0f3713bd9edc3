import { type Hook, withWell } from "../versus/battle/wellHooks.ts";
import type { Powerup } from "../versus/powerup.ts";
import { POWERUP_USES_MARKET, POWERUP_USES_WELL } from "../versus/powerups.table.ts";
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
  return loadPart(part(import("../versus/battle/wellBoard.ts"))).call(
    this,
    hook,
    place,
    uses,
    first,
    second,
    third,
  );
}

/** Reads a powerup from Storage. Its RAM comes back when it ends. */
export function loadPowerup(place: number): Powerup {
  let powerup = load(powerupFile(place));
  if (POWERUP_USES_MARKET.charAt(place) === "1")
    powerup = loadPart(part(import("../versus/battle/marketBoard.ts")))(powerup);
  const uses = POWERUP_USES_WELL[place];
  return uses ? withWell(powerup, place, uses, runWithWell) : powerup;
}

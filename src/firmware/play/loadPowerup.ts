import type { Powerup } from "../versus/powerup.ts";
import { POWERUP_USES_MARKET, POWERUP_USES_WELL } from "../versus/powerups.table.ts";
import { load, loadPart, part } from "../ports/overlays.ts";
import { powerupFile } from "./powerupFiles.ts";

/** Reads a powerup from Storage. Its RAM comes back when it ends. */
export function loadPowerup(place: number): Powerup {
  let powerup = load(powerupFile(place));
  if (POWERUP_USES_MARKET.charAt(place) === "1")
    powerup = loadPart(part(import("../versus/battle/marketBoard.ts")))(powerup);
  return POWERUP_USES_WELL[place]
    ? loadPart(part(import("../versus/battle/wellBoard.ts")))(powerup, place)
    : powerup;
}

// The powerups of this build, by place. The build adds those of --powerups.
import { listPowerups, powerupTable } from "../../compiler/powerups.ts";

const table = powerupTable(listPowerups());

export const POWERUP_COUNT: number = table.POWERUP_COUNT;
export const POWERUP_NAMES: string[] = table.POWERUP_NAMES;
export const POWERUP_HINTS: string[] = table.POWERUP_HINTS;
export const POWERUP_PRICES: Uint8Array = table.POWERUP_PRICES;
export const POWERUP_PIECES: Uint8Array = table.POWERUP_PIECES;
/** 1 for each that acts on the rival. */
export const POWERUP_ATTACKS: Uint8Array = table.POWERUP_ATTACKS;
/** A `Moment` for each. */
export const POWERUP_MOMENTS: Uint8Array = table.POWERUP_MOMENTS;
/** The bit of the button that each frees, or 0. */
export const POWERUP_UNLOCKS: Uint8Array = table.POWERUP_UNLOCKS;
/** 31 bits, from each file's fields and code, in order. */
export const POWERUP_LIST_HASH: number = table.POWERUP_LIST_HASH;

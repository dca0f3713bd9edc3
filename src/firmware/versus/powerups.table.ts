// The powerups of this build, by place. The build adds those of --powerups.
import { listPowerups, powerupTable } from "../../compiler/powerups.ts";

const table = powerupTable(listPowerups());

export const POWERUP_COUNT: number = table.POWERUP_COUNT;
export const POWERUP_NAMES: string[] = table.POWERUP_NAMES;
export const POWERUP_HINTS: string[] = table.POWERUP_HINTS;
export const POWERUP_ICONS: (string[] | undefined)[] = table.POWERUP_ICONS;
export const POWERUP_PRICES: Uint8Array = table.POWERUP_PRICES;
export const POWERUP_PIECES: Uint8Array = table.POWERUP_PIECES;
/** 1 for each that acts on the rival. */
export const POWERUP_ATTACKS: Uint8Array = table.POWERUP_ATTACKS;
/** `Uses` bits for each. */
export const POWERUP_USES_WELL: Uint16Array = table.POWERUP_USES_WELL;
/** A `Moment` for each. */
export const POWERUP_MOMENTS: Uint8Array = table.POWERUP_MOMENTS;
/** The bit of the button that each frees, or 0. */
export const POWERUP_UNLOCKS: Uint8Array = table.POWERUP_UNLOCKS;
/** A "1" for each that names one of the `MarketMethods`. */
export const POWERUP_USES_MARKET: string = table.POWERUP_USES_MARKET;
/** A "1" for each whose file remembers nothing from one call of a hook to the next. */
export const POWERUP_IS_STATELESS: string = table.POWERUP_IS_STATELESS;
/** 1 for each that takes a slot of the toolbar, which one that only unlocks does not. */
export const POWERUP_SLOTS: Uint8Array = table.POWERUP_SLOTS;
/** 1 for each that counts no pieces, and lasts until the next store has closed. */
export const POWERUP_WAITS_FOR_STORE: Uint8Array = table.POWERUP_WAITS_FOR_STORE;
/** The places of the two built-in unlocks. */
export const CCW_UNLOCK: number = table.CCW_UNLOCK;
export const HOLD_UNLOCK: number = table.HOLD_UNLOCK;
/** What `drawStock` draws from, and the same for the store before the last round. Text costs no RAM. */
export const STOCK: string = table.STOCK;
export const LAST_STOCK: string = table.LAST_STOCK;
/** 31 bits, from each file's fields and code, in order. */
export const POWERUP_LIST_HASH: number = table.POWERUP_LIST_HASH;

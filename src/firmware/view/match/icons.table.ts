// What the screen shows of each powerup. These tables are read in place, so they cost no RAM.
import { iconPalette, packIcons, SCREEN_ICONS, standInIcon } from "../../../art/icons.ts";
import { PALETTE } from "../../../art/palette.ts";
import { POWERUP_ATTACKS, POWERUP_HINTS, POWERUP_ICONS, POWERUP_NAMES } from "../../versus/powerups.table.ts";
import { Colour } from "../styles.ts";
import { HINT_LETTERS, NAME_LETTERS } from "./format.ts";

/** In the order of `Icon`. */
export const ICON_PIXELS: Uint8Array = packIcons([
  ...SCREEN_ICONS,
  ...POWERUP_ICONS.map((icon, place) => icon ?? standInIcon(POWERUP_NAMES[place], !!POWERUP_ATTACKS[place])),
]);

/** The palette on the backdrop, and then that on a card. */
export const ICON_PALETTES: Int32Array = Int32Array.from(
  [Colour.Backdrop, Colour.Card].flatMap((paper) => iconPalette(PALETTE[paper])),
);
export const PALETTE_LENGTH: number = ICON_PALETTES.length / 2;

const padded = (texts: string[], letters: number): Uint8Array =>
  new TextEncoder().encode(texts.map((text) => text.toUpperCase().padEnd(letters)).join(""));

export const NAME_CODES: Uint8Array = padded(POWERUP_NAMES, NAME_LETTERS);
export const HINT_CODES: Uint8Array = padded(POWERUP_HINTS, HINT_LETTERS);

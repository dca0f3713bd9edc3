// The powerups' icons and names. An icon is stored once, and gets its size and its paper as it is sent.
import { assets } from "../../ports/assets.ts";
import { display } from "../../ports/display.ts";
import { borrowBus, putWord, returnBus } from "../../ports/panelBus.ts";
import { openWindow } from "../blit.ts";
import { ICON_SIZE, IconStyle, NAME_LETTERS } from "./format.ts";
import { ICON_PALETTES, ICON_PIXELS, NAME_CODES, PALETTE_LENGTH } from "./icons.table.ts";

const PIXELS = ICON_SIZE * ICON_SIZE;
const LARGE_COLUMN_BYTES = 4 * ICON_SIZE;

/** The interpreter's way: a built-in looks the colours up, and keeps one or both of each entry's pixels. */
function sendIcon(first: number, palette: number, isLarge: number): void {
  const pixels = isLarge ? new Int32Array(PIXELS) : new Uint16Array(PIXELS);
  const bytes = new Uint8Array(pixels.buffer);
  assets.lookUp(ICON_PIXELS.subarray(first, first + PIXELS), pixels, ICON_PALETTES.subarray(palette));
  if (!isLarge) return display.send(bytes);
  for (let at = 0; at < 4 * PIXELS; at += LARGE_COLUMN_BYTES)
    display.send({ data: bytes.subarray(at, at + LARGE_COLUMN_BYTES), count: 2 });
}

/** `icon` is an `Icon`. */
export function drawIcon(icon: number, x: number, y: number, style: IconStyle): void {
  "machine";
  "bank: seldom";
  const isLarge = style & IconStyle.Large;
  const first = (icon & 255) * PIXELS;
  const palette = style & IconStyle.OnCard ? PALETTE_LENGTH : 0;
  openWindow(x, y, ICON_SIZE << isLarge, ICON_SIZE << isLarge);
  if (IS_MACHINE_CODE) {
    borrowBus();
    for (let column = 0; column < ICON_SIZE << isLarge; column++) {
      const top = first + ((column >> isLarge) & 15) * ICON_SIZE;
      for (let row = 0; row < ICON_SIZE; row++)
        putWord(ICON_PALETTES[palette + ICON_PIXELS[top + row]], 2 << isLarge);
    }
    returnBus();
  } else {
    sendIcon(first, palette, isLarge);
  }
}

/** One of a table of texts that are padded to `letters`. */
export function textAt(codes: Uint8Array, place: number, letters: number): string {
  const text: ArrayLike<number> = codes.subarray(place * letters, (place + 1) * letters);
  return String.fromCharCode.apply(undefined, text as number[]).trim();
}

/** In capitals. */
export function powerupName(place: number): string {
  "inline";
  return textAt(NAME_CODES, place, NAME_LETTERS);
}

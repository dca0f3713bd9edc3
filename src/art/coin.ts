// The coin, which looks the same in every theme.
import { coverage, mix, paint, pixelAt, type Image, type Rgb } from "./image.ts";
import type { Theme } from "./theme.ts";
import type { Shades } from "./themes/candy.ts";

export const GOLD: Shades = [0x8c4a00, 0xffc619, 0xfffbc5];

/** A disc `side` pixels across, in the corner of a square of `size`. Its rim is lit from the top left, around a slot. */
export function drawCoin(side: number, size: number, behind: Rgb, [shadow, body, light] = GOLD): Image {
  const radius = side / 2;
  return paint(size, size, (x, y) => {
    const [dx, dy] = [x + 0.5 - radius, y + 0.5 - radius];
    const within = (reach: number): number =>
      coverage(x, y, (px, py) => Math.hypot(px - radius, py - radius) < reach);
    // The slot is not smoothed, since it must show on the smallest tiles.
    const inSlot = Math.abs(dx) < (side > 12 ? 1.1 : 0.6) && Math.abs(dy) < 0.5 * radius;
    const face = inSlot ? shadow : mix(body, light, -(dx + dy) / side);
    const rim = mix(body, dx + dy < 0 ? light : shadow, 0.25 + Math.abs(dx + dy) / side);
    const disc = mix(rim, face, within(radius - 1));
    return mix(behind, mix(shadow, disc, within(radius - 0.3)), within(radius + 0.2));
  });
}

export function coinTile(theme: Theme, size: number): Image {
  return drawCoin(size - 1, size, pixelAt(theme.blank(size), 0, 0));
}

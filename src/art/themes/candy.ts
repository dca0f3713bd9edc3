import { Kind } from "../../firmware/game/cells.ts";
import { Colour } from "../../firmware/view/styles.ts";
import { GOLD } from "../coin.ts";
import { mix, paint, type Image, type Rgb } from "../image.ts";
import { PALETTE } from "../palette.ts";
import { reliefOf } from "../relief.ts";
import type { Theme } from "../theme.ts";

/** Shadows lean to violet and lights to yellow, which keeps both vivid. */
export type Shades = readonly [shadow: Rgb, body: Rgb, light: Rgb];

const WELL = PALETTE[Colour.Backdrop];
const GRID = 0x293563;
const STONE: Shades = [0x31384f, 0x6b7594, 0xb5bfd9];

export const SHADES: Record<number, Shades> = {
  [Kind.None]: STONE,
  [Kind.I]: [0x08659c, 0x19c6ef, 0xc5fbff],
  [Kind.O]: [0xb56508, 0xffce29, 0xfffbc5],
  [Kind.T]: [0x52209c, 0xad55f7, 0xefc6ff],
  [Kind.S]: [0x087142, 0x42d252, 0xd6ffad],
  [Kind.Z]: [0x8c1042, 0xf74158, 0xffc2b5],
  [Kind.J]: [0x1c289c, 0x3a75ff, 0xaddbff],
  [Kind.L]: [0xa53510, 0xff8a21, 0xffe3a5],
  [Kind.Garbage]: STONE,
  [Kind.Coin]: GOLD,
};

/** For each depth, the shade of its ring and how much the light moves it: a raised lip around a sunken face. */
function ringsFor(size: number): [shade: number, lit: number][] {
  // prettier-ignore
  if (size >= 9) return [[0, 0], [0, 0.8], [0.08, 0.14], [-0.1, -0.24], [-0.1, 0]];
  // prettier-ignore
  return [[0, 0], [0, 0.75], [0, 0.1], [0, 0], [0, 0]];
}

export function candyCell(shades: Shades, links: number, size: number, filled: boolean, behind: Rgb): Image {
  const [shadow, body, light] = shades;
  const reliefAt = reliefOf(links, size, filled);
  const rings = ringsFor(size);
  return paint(size, size, (x, y) => {
    const relief = reliefAt(x, y);
    if (relief.depth === 0) return behind;
    const [base, lit] = rings[relief.depth];
    const shade = base + lit * relief.light;
    const colour = mix(body, shade > 0 ? light : shadow, Math.abs(shade));
    return relief.corner ? mix(colour, behind, size >= 9 ? 0.6 : 0.4) : colour;
  });
}

export const CANDY: Theme = {
  name: "Candy",
  connected: true,
  cell: (kind, links, size, behind = WELL) => candyCell(SHADES[kind], links, size, kind === Kind.O, behind),
  ghost(links, size) {
    // No notches: an O's links look like any other corner's, and it would get a dot in its middle.
    // Small ones have no links either, which saves Storage.
    const reliefAt = reliefOf(size < 10 ? 0 : links, size, true);
    return paint(size, size, (x, y) => {
      const { depth, corner } = reliefAt(x, y);
      if (depth === 0) return WELL;
      if (depth === 1) return corner ? 0x4a5a8c : 0x9cb2e6;
      return 0x1c2647;
    });
  },
  blank: (size) => paint(size, size, (x, y) => (x === size - 1 && y === size - 1 ? GRID : WELL)),
  flash: (size) => paint(size, size, (_, y) => (y === size - 1 ? 0x8cdfff : y === 0 ? 0xd6f7ff : 0xffffff)),
};

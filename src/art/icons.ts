// Icons as the firmware keeps them: a byte for each pixel, which is its place in a palette.
import { ICON_SIZE } from "../firmware/view/match/format.ts";
import { mix, pixelAt, toRgb565, type Image, type Rgb } from "./image.ts";
import { drawGlyph } from "./lettering/lettering.ts";
import { GLYPHS } from "./lettering/glyphs.ts";

const COLOURS: Record<string, Rgb> = {
  "#": 0xf7fbff,
  "+": 0x97a3c4,
  r: 0xff455a,
  o: 0xff9429,
  y: 0xffd63a,
  g: 0x4adf63,
  c: 0x42dfff,
  b: 0x4a7dff,
  p: 0xc56bff,
};
const INKS = Object.keys(COLOURS);

/** In the order of the firmware's `Icon`. */
// prettier-ignore
export const SCREEN_ICONS: string[][] = [
  [
    "...###...",
    "..#...#..",
    "..#...#..",
    "..#...#..",
    ".yyyyyyy.",
    ".yyy.yyy.",
    ".yyy.yyy.",
    ".yyyyyyy.",
    ".yyyyyyy.",
  ],
  [
    ".........",
    "...###...",
    ".##ccc##.",
    "##cc.cc##",
    "##c...c##",
    "##cc.cc##",
    ".##ccc##.",
    "...###...",
    ".........",
  ],
  [
    "..ooooo..",
    ".oyyyyyo.",
    "oy#yoyyyo",
    "oy#yoyyyo",
    "oyyyoyyyo",
    "oyyyoyyyo",
    "oyyyoyyyo",
    ".oyyyyyo.",
    "..ooooo..",
  ],
  [
    ".........",
    "..+......",
    ".++......",
    "+++++++..",
    ".++....+.",
    "..+....+.",
    ".......+.",
    "...++++..",
    ".........",
  ],
  [
    ".........",
    "........g",
    ".......gg",
    "......gg.",
    "g....gg..",
    "gg..gg...",
    ".gggg....",
    "..gg.....",
    ".........",
  ],
  Array<string>(ICON_SIZE).fill(".".repeat(ICON_SIZE)),
];

const LETTER_HEIGHT = 7;

function drawLetter(character: string, width: number): Image {
  const face = { width, capHeight: LETTER_HEIGHT, stem: 1, descent: 0, spacing: 0 };
  return drawGlyph(character, face, { colour: 0xff, paper: 0 });
}

/** The initials of two words, or a word's first two letters, over a line: red for an attack, and green for the rest. */
export function standInIcon(name: string, isAttack: boolean): string[] {
  const words = name.toUpperCase().split(" ").filter(Boolean);
  const initials = (words.length > 1 ? words[0][0] + words[1][0] : words[0].slice(0, 2)).split("");
  // M and W need five columns, which leaves their neighbour three. Two of them leave room for one.
  const [first, second] = initials.map((character) =>
    GLYPHS[character][0] > 1.3 ? drawLetter(character, 3) : undefined,
  );
  const width = first || second ? 3 : 4;
  const letters = initials.map((character, at) => [first, second][at] ?? drawLetter(character, width));
  if (letters.reduce((sum, letter) => sum + letter.width, 0) >= ICON_SIZE) letters.splice(1);
  const rows = Array.from({ length: LETTER_HEIGHT }, (_, y) => {
    const inked = letters.map((letter) =>
      Array.from({ length: letter.width }, (_, x) => (pixelAt(letter, x, y) > 185 ? "#" : ".")).join(""),
    );
    const row = inked.join(".");
    return row.padStart((ICON_SIZE + row.length) >> 1, ".").padEnd(ICON_SIZE, ".");
  });
  return [...rows, ".".repeat(ICON_SIZE), (isAttack ? "r" : "g").repeat(ICON_SIZE)];
}

/** Column by column. 0 is clear, and each colour has a shade for each row. */
export function packIcons(icons: string[][]): Uint8Array {
  return Uint8Array.from(
    icons.flatMap((rows) =>
      Array.from({ length: ICON_SIZE ** 2 }, (_, at) => {
        const y = at % ICON_SIZE;
        const ink = INKS.indexOf(rows[y][Math.floor(at / ICON_SIZE)]);
        return ink < 0 ? 0 : 1 + ink * ICON_SIZE + y;
      }),
    ),
  );
}

/** The colour of each byte of an icon. Light falls from above. */
export function iconColours(paper: Rgb): Rgb[] {
  const shades = Object.values(COLOURS).flatMap((colour) =>
    Array.from({ length: ICON_SIZE }, (_, y) =>
      mix(mix(colour, 0xffffff, (3 - y) * 0.09), 0x101040, (y - 4) * 0.06),
    ),
  );
  return [paper, ...shades];
}

/** The same for the firmware. Each entry is two pixels, as the panel takes them from a word's lowest byte on. */
export function iconPalette(paper: Rgb): number[] {
  return iconColours(paper)
    .map(toRgb565)
    .map((pixel) => (((pixel >> 8) | ((pixel & 255) << 8)) * 0x10001) | 0);
}

import { Colour } from "../firmware/view/styles.ts";
import { PRINT_CHARACTERS, PRINT_HEIGHT } from "../firmware/view/match/format.ts";
import { paste, sideBySide, solid, toPanelBytes, type Image } from "./image.ts";
import { drawGlyph, type Ink } from "./lettering/lettering.ts";
import { PALETTE } from "./palette.ts";
import type { Plan } from "./plan.ts";
import { drawRivalCells } from "./rivalCells.ts";
import { planVersus } from "./versusPlan.ts";

const CARD = PALETTE[Colour.Card];
const WIDEST_GLYPH = 5;

/** In the order of the firmware's `Ink`. */
const INKS: Ink[] = [
  { colour: PALETTE[Colour.Text], paper: CARD },
  { colour: 0x9cb6f7, paper: CARD },
  { colour: PALETTE[Colour.Backdrop], paper: PALETTE[Colour.Gold] },
];

function drawCharacter(character: string, width: number, ink: Ink): Image {
  const cell = solid(width, PRINT_HEIGHT, ink.paper);
  // M and W are wider than their face, so they take a narrower one.
  const glyph = [1, 2, 3]
    .map((less) =>
      drawGlyph(character, { width: width - less, capHeight: 7, stem: 1, descent: 0, spacing: 0 }, ink),
    )
    .find((image) => image.width <= WIDEST_GLYPH)!;
  paste(cell, glyph, (width - glyph.width + 1) >> 1, 1);
  return cell;
}

export function packVersusArt(plan: Plan): Uint8Array {
  const { rivalCell, printWidth } = planVersus(plan);
  const print = INKS.flatMap((ink) =>
    PRINT_CHARACTERS.split("").map((character) => drawCharacter(character, printWidth, ink)),
  );
  return new Uint8Array(Buffer.concat([drawRivalCells(rivalCell), sideBySide(print)].map(toPanelBytes)));
}

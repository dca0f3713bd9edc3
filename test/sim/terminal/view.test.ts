import { expect, it } from "vitest";
import { changesBetween, nearestOf256 } from "../../../sim/terminal/ansi.ts";
import { applyPatch, blankBitmap, shifted } from "../../../sim/terminal/bitmap.ts";
import { Canvas } from "../../../sim/terminal/canvas.ts";
import { TextReader } from "../../../sim/terminal/text-reader.ts";
import { typeset } from "../../../sim/terminal/typeset.ts";
import { readPreviews, WellReader } from "../../../sim/terminal/well-reader.ts";
import { packFonts } from "../../../src/art/lettering/fonts.ts";
import { GLYPHS } from "../../../src/art/lettering/glyphs.ts";
import { planScreen } from "../../../src/art/plan.ts";
import { planMatch } from "../../../src/art/versusPlan.ts";
import { THEMES } from "../../../src/art/themes/index.ts";
import { GLYPH_CODES, Style } from "../../../src/firmware/view/styles.ts";
import { bootToGame, bootToTitle, press, screenOf, stateOf } from "../../support/handheld.ts";
import { expectGameToFit, patchOf, seatOf, textOf } from "./seats.ts";

function pictureOf(machine) {
  const picture = blankBitmap(machine.board.display.width, machine.board.display.height);
  applyPatch(picture, patchOf(machine));
  return picture;
}

const countOf = (well, look) => well.rows.flat().filter((tile) => tile?.look === look).length;

it.each(["devkit-240", "devkit-320", "t-display", "t-display-pad"])(
  "%s fits 80x24 with its whole well, its figures and its keys",
  expectGameToFit,
);

it.each(THEMES.map((theme, index) => [theme.name, index]))(
  "reads the tiles and previews of %s",
  async (_, theme) => {
    const machine = await bootToGame({ seed: 1, theme });
    press(machine, "hard hard hold");
    machine.advance(500);
    const [picture, plan] = [pictureOf(machine), planScreen(machine.board.display)];
    const reader = new WellReader(plan);
    const well = reader.read(picture);
    expect(["solid", "ghost", "blank"].map((look) => countOf(well, look))).toEqual([12, 4, 194]);
    expect(readPreviews(picture, plan).map(({ rows }) => rows.flat().filter(Boolean).length)).toEqual([
      4, 4, 4, 4, 4, 4,
    ]);
    expect(reader.read(shifted(picture, 0, 2))).toEqual({ ...well, dy: -2 });
  },
);

it.each([
  [4, 10],
  [7, 20],
  [12, 24],
])("reads a well of %ix%i", async (width, height) => {
  const machine = await bootToGame({ seed: 1, width, height });
  const well = new WellReader(planScreen(machine.board.display)).read(pictureOf(machine));
  expect([well.rows[0].length, well.rows.length, countOf(well, "solid")]).toEqual([width, height + 1, 4]);
});

it("sets a menu as text, seats two handhelds, and says when there is no room", async () => {
  const machine = await bootToGame({ seed: 1 });
  press(machine, "hard pause");
  const seat = seatOf(machine);
  const score = String(stateOf(machine).score).padStart(8, "0");
  for (const word of ["PAUSED", "RESUME", "END GAME", score]) {
    expect(textOf([seat], 80, 24)).toContain(word);
    expect(textOf([seat], 200, 60)).toContain(word);
  }
  expect(textOf([seat, seat], 120, 24)).toMatch(/PAUSED.*PAUSED/);
  expect(textOf([seat], 60, 15)).toMatch(/needs 45x22 cells, and the terminal has 60x15/);
});

it("shows a match's toolbar and its meter of waiting garbage", async () => {
  const machine = await bootToTitle();
  machine.evaluate("blockwell.versus({ computer: 5, terms: { seed: 1 } })");
  const waiting = () => screenOf(machine) === "play" && stateOf(machine).match.waitingRows;
  for (let steps = 0; steps < 200 && !waiting(); steps++) machine.advance(200);
  machine.advance(100);
  const { rightWall } = new WellReader(planMatch(planScreen(machine.board.display))).read(pictureOf(machine));
  expect(waiting()).toBeGreaterThan(0);
  expect(rightWall.filter((colour) => colour !== rightWall[1])).toHaveLength(waiting());
  expect(textOf([seatOf(machine)], 80, 24)).toMatch(/1.*2.*3.*4.*5.*TOOLS.*ROUND.*01.*RIVAL.*YOU/s);
});

it("shortens a name that would run into the well, and keeps its count", () => {
  const edges = (count) => Array.from({ length: count + 1 }, (_, at) => 8 * at);
  const run = { x: 0, y: 0, width: 66, height: 9, text: "REVERSE  12", inks: Array(11).fill(0), paper: 0 };
  const canvas = new Canvas(20, 1, 0);
  typeset(canvas, { xs: edges(20), ys: edges(2), columns: 20, rows: 1 }, [run], new Map(), 72);
  expect(String(canvas).trimEnd()).toBe("REVER  12");
});

it("sends only the cells that changed, in either kind of colour", () => {
  const [before, after] = [new Canvas(10, 4, 0), new Canvas(10, 4, 0)];
  expect(changesBetween(before, after, true)).toBe("");
  after.write(2, 1, "AB", 0xff0000, 0);
  expect(changesBetween(before, after, true)).toBe("\x1b[2;3H\x1b[48;2;0;0;0m\x1b[38;2;255;0;0mAB");
  expect(changesBetween(before, after, false)).toBe("\x1b[2;3H\x1b[48;5;16m\x1b[38;5;196mAB");
  expect([0x808080, 0x5f87af].map(nearestOf256)).toEqual([244, 67]);
});

it.each([
  [240, 240],
  [135, 240],
])("reads every character in every style at %ix%i", (width, height) => {
  const plan = planScreen({ width, height });
  const { bytes, offsets, widths, heights } = packFonts(plan);
  const reader = new TextReader(plan);
  const signs = Object.keys(GLYPHS).filter((sign) => /[!-~]/.test(sign) && !/[A-Z\d]/.test(sign));
  const words = ["ABCDEFGHIJKLM", "NOPQRSTUVWXYZ", "1234567890", "0:05.00 TO GO"];
  heights.forEach((rows, style) => {
    for (const text of style === Style.Heading ? words : [...words, ...signs.map((sign) => `A${sign}B`)]) {
      const picture = blankBitmap(240, 40);
      let x = 4;
      for (const glyph of text.split("").map((each) => style * GLYPH_CODES + each.charCodeAt(0))) {
        for (let at = 0; at < widths[glyph] * rows; at++) {
          const pixel = (bytes[offsets[glyph] + 2 * at] << 8) | bytes[offsets[glyph] + 2 * at + 1];
          picture.pixels[(10 + (at % rows)) * 240 + x + Math.floor(at / rows)] = pixel;
        }
        x += widths[glyph];
      }
      expect.soft(reader.read(picture).map((run) => run.text)).toEqual([text]);
    }
  });
});

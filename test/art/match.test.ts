// The plans of a match and of its store, and the icons.
import { describe, expect, it } from "vitest";
import { cornerInset } from "../../src/art/glass.ts";
import { SCREEN_ICONS, standInIcon } from "../../src/art/icons.ts";
import { packFonts } from "../../src/art/lettering/fonts.ts";
import { planScreen, type Box } from "../../src/art/plan.ts";
import { planStore } from "../../src/art/storePlan.ts";
import { planMatch, planVersus } from "../../src/art/versusPlan.ts";
import { listPowerups } from "../../src/compiler/powerups.ts";
import { FLOOR, LEFT_WALL, RIGHT_WALL } from "../../src/firmware/view/styles.ts";
import { SCREENS } from "../firmware/view/screens.ts";

const POWERUPS = listPowerups();
/** Panels that an owner's board file may name. */
const OTHERS = ["170x320", "320x170", "240x280", "320x320", "320x480", "480x320"].map((name) => {
  const [width, height] = name.split("x").map(Number);
  return { width, height };
});
const RIVAL_CELLS = { "135x240": 2, "240x135": 6, "240x240": 7, "240x320": 8, "280x240": 9, "320x240": 9 };

const overlap = (a: Box, b: Box): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
const holds = (outer: Box, inner: Box): boolean =>
  inner.x >= outer.x &&
  inner.y >= outer.y &&
  inner.x + inner.width <= outer.x + outer.width &&
  inner.y + inner.height <= outer.y + outer.height;

function expectApart(boxes: Box[]) {
  for (const box of boxes) expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
}

describe.each([...SCREENS, ...OTHERS])("on $width x $height", (size) => {
  const screen = planScreen(size);
  const plan = planVersus(screen);

  function expectOnGlass(boxes: Box[]) {
    for (const box of boxes) {
      const fromEdge = Math.min(box.y, size.height - box.y - box.height);
      const fromSide = Math.min(box.x, size.width - box.x - box.width);
      expect(
        Math.min(fromEdge, fromSide - cornerInset(size, fromEdge)),
        JSON.stringify(box),
      ).toBeGreaterThanOrEqual(0);
    }
  }

  it("a match's wells and cards are on the glass and apart", () => {
    const framed = ({ x, y, width, height }: Box, left: number, right: number): Box => ({
      x: x - left,
      y,
      width: left + width + right,
      height: height + FLOOR,
    });
    const boxes = [
      framed(plan.stage, LEFT_WALL, RIGHT_WALL + 2),
      framed(planMatch(screen).rival, plan.rivalCell > 2 ? LEFT_WALL : RIGHT_WALL, RIGHT_WALL),
      plan.hold,
      plan.next,
      plan.notice,
      ...plan.battleCards,
    ];
    expectOnGlass(boxes);
    expectApart(boxes);
    expectApart(plan.figureCards);
    expect(plan.figureCards.every((card) => holds(plan.notice, card))).toBe(true);
    expect(plan.rivalCell).toBe(RIVAL_CELLS[`${size.width}x${size.height}`] ?? plan.rivalCell);
  });

  it("each list stands in the card that names its side, and nothing runs together", () => {
    const [tools, own, rivals] = plan.battleCards;
    expect([own.title, rivals.title]).toEqual(["YOU", "RIVAL"]);
    for (const [card, boxes] of [
      [tools, [...plan.slots, plan.slotName]],
      [own, plan.own],
      [rivals, plan.rivals],
    ]) {
      expect(boxes.length).toBeGreaterThanOrEqual(2);
      expect(boxes.filter((box) => !holds(card, box))).toEqual([]);
    }
    const withGap = (box) => ({ ...box, width: box.width + 3, height: box.height + 1 });
    expectApart([...plan.own, ...plan.rivals].map(withGap));
    expectApart([...plan.slots, ...plan.rivals, plan.spy]);
    expect(holds(plan.spy.y === plan.slotName.y ? tools : plan.battleCards.at(-1), plan.spy)).toBe(true);
  });

  it("the store's parts are on the glass and apart, with room for ten rows and every hint", () => {
    const { top, list, icon, facts, hint, toolbar, slots, firing, footer, rules, pitch } = planStore(screen);
    const boxes = [top, list, facts, hint, toolbar, ...(icon ? [icon] : [])];
    expectOnGlass(boxes);
    expectApart([...boxes, firing, footer, ...rules.slice(0, 1), ...rules.slice(2)]);
    expectApart([...boxes, firing, footer, rules[1]]);
    expect(slots.every((slot) => holds(toolbar, slot))).toBe(true);

    const { widths, heights } = packFonts(screen);
    expect(list.height).toBeGreaterThanOrEqual(10 * heights[0]);
    const widthOf = (text) => text.split("").reduce((sum, letter) => sum + widths[letter.charCodeAt(0)], 0);
    for (const powerup of POWERUPS) {
      const lines = [];
      for (const word of powerup.hint.split(" ")) {
        if (lines.length > 0 && widthOf(`${lines.at(-1)} ${word}`) <= hint.width)
          lines.push(`${lines.pop()} ${word}`);
        else lines.push(word);
      }
      expect(lines.length * pitch, powerup.hint).toBeLessThanOrEqual(hint.height);
    }
  });
});

it("gives each built-in powerup an icon of its own", () => {
  const icons = [...SCREEN_ICONS, ...POWERUPS.map(({ icon }) => icon)].map((rows) => rows.join(""));
  expect(new Set(icons).size).toBe(icons.length);
});

it("makes a stand-in icon from any name", () => {
  for (let code = 33; code < 127; code++) {
    const character = String.fromCharCode(code);
    for (const name of [character, `${character}W`, `M ${character}`, `${character}${character} `])
      expect(standInIcon(name, true).join("/"), name).toMatch(/^([.#]{9}\/){8}r{9}$/);
  }
  expect(standInIcon("Hot lead", false)).toEqual([
    "#..#.#...",
    "#..#.#...",
    "#..#.#...",
    "####.#...",
    "#..#.#...",
    "#..#.#...",
    "#..#.###.",
    ".........",
    "ggggggggg",
  ]);
});

import { describe, expect, it } from "vitest";
import { Kind, Link } from "../../src/firmware/game/cells.ts";
import { cornerInset, isWide } from "../../src/art/glass.ts";
import { paint, pixelAt, toPanelBytes } from "../../src/art/image.ts";
import { planScreen, type Box } from "../../src/art/plan.ts";
import { THEMES } from "../../src/art/themes/index.ts";
import { FLOOR, LEFT_WALL, RIGHT_WALL } from "../../src/firmware/view/styles.ts";
import { SCREENS } from "../firmware/view/screens.ts";

function overlap(a: Box, b: Box): boolean {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

it("stores an image by columns, high byte first", () => {
  const image = paint(2, 2, (x, y) => [0xff0000, 0x00ff00, 0x0000ff, 0xffffff][2 * y + x]);
  expect(Buffer.from(toPanelBytes(image)).toString("hex")).toBe("f800001f07e0ffff");
});

it("refuses a display that is too small", () => {
  expect(() => planScreen({ width: 128, height: 160 })).toThrow("128x160 display is too small");
});

describe.each(SCREENS)("on $width x $height", (size) => {
  const plan = planScreen(size);

  it("the well, cards and free place are on the screen and apart", () => {
    const { x, y, width, height } = plan.stage;
    const frame = { x: x - LEFT_WALL, y, width: LEFT_WALL + width + RIGHT_WALL, height: height + FLOOR };
    const boxes = [frame, plan.spare, ...Object.values(plan.cards)];
    for (const box of boxes) {
      expect(
        Math.min(box.x, box.y, size.width - box.x - box.width, size.height - box.y - box.height),
      ).toBeGreaterThanOrEqual(0);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
  });

  it("the call-outs and gauges are in the free places and apart", () => {
    const boxes = [plan.callouts, plan.gauges.time, plan.gauges.left];
    for (const box of boxes) {
      const place = box === plan.callouts ? plan.spare : plan.rival;
      const [right, bottom] = [place.x + place.width - box.width, place.y + place.height - box.height];
      expect(
        Math.min(box.x - place.x, box.y - place.y, right - box.x, bottom - box.y),
      ).toBeGreaterThanOrEqual(0);
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
  });
});

describe.each(SCREENS.filter(isWide))("on the wide $width x $height", (size) => {
  const plan = planScreen(size);
  const framed = ({ x, y, width, height }: Box): Box => ({
    x: x - LEFT_WALL,
    y,
    width: LEFT_WALL + width + RIGHT_WALL,
    height: height + FLOOR,
  });

  function expectOnGlassAndApart(boxes: Box[]) {
    for (const box of boxes) {
      const fromEdge = Math.min(box.y, size.height - box.y - box.height);
      expect(fromEdge).toBeGreaterThanOrEqual(0);
      expect(Math.min(box.x, size.width - box.x - box.width)).toBeGreaterThanOrEqual(
        cornerInset(size, fromEdge),
      );
      expect(boxes.filter((other) => overlap(box, other))).toEqual([box]);
    }
  }

  it("a solo game has its well in the middle, and room for three more figures", () => {
    const well = framed(plan.stage);
    const cards = Object.values({ ...plan.cards, ...plan.gauges });
    expectOnGlassAndApart([well, plan.callouts, plan.statistics, ...cards]);
    expect(Math.abs(2 * well.x + well.width - size.width)).toBeLessThanOrEqual(1);
    expect(plan.statistics.height).toBeGreaterThanOrEqual(3 * 12);
  });
});

describe.each(THEMES.filter((theme) => theme.connected))("$name", (theme) => {
  it.each([5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15])(
    "bridges links, notches corners and fills the O at %i px",
    (size) => {
      const [middle, last] = [size >> 1, size - 1];
      const empty = pixelAt(theme.blank(size), 0, 0);
      const inked = (kind: Kind, links: number, x: number, y: number): boolean =>
        pixelAt(theme.cell(kind, links, size), x, y) !== empty;
      for (let links = 0; links < 16; links++) {
        expect(inked(Kind.T, links, last, middle)).toBe((links & Link.Right) !== 0);
        expect(inked(Kind.T, links, middle, last)).toBe((links & Link.Down) !== 0);
      }
      expect(inked(Kind.L, Link.Right | Link.Down, last, last)).toBe(false);
      expect(inked(Kind.O, Link.Right | Link.Down, last, last)).toBe(true);
    },
  );
});

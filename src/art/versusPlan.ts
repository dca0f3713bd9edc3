// Where a match has everything, on each shape of screen.
import { FLOOR, LEFT_WALL, RIGHT_WALL } from "../firmware/view/styles.ts";
import {
  ICON_PITCH,
  NAME_LETTERS,
  PRINT_HEIGHT,
  RIVAL_ROWS,
  slotSize,
} from "../firmware/view/match/format.ts";
import { TOOLBAR_SLOTS } from "../firmware/versus/state.ts";
import { cornerInset, isWide } from "./glass.ts";
import type { Box, Plan } from "./plan.ts";

interface Point {
  x: number;
  y: number;
}

/** A label in small print, and the top right of its digits. */
interface Figure {
  label: Point;
  digits: Point;
}

/** The player's well, the hold and the next pieces. */
interface OwnPlaces extends Pick<Plan, "stage" | "largeTile" | "labelTop" | "previewTop" | "previewPitch"> {
  hold: Box;
  next: Box;
}

export interface VersusPlan extends OwnPlaces {
  /** Of one character of small print. */
  printWidth: number;
  /** The round or level, the time, and the coins or lines. */
  figures: Figure[];
  figureCards: Box[];
  /** A notice covers the figures. */
  notice: Box;
  /** Shown in a Battle alone. The last is the one whose title a spy takes. */
  battleCards: (Box & { title: string })[];
  /** The toolbar's squares, from left to right. */
  slots: Box[];
  /** The selected slot's name, which is centred if it stands under the slots. */
  slotName: Box;
  /** An icon and two digits for each powerup in force on each side. */
  own: Box[];
  rivals: Box[];
  /** The rival's toolbar and coins. They take the place of the title RIVAL, or else that of `slotName`. */
  spy: Box;
  rivalCell: number;
  /** The top left of the rival's cells. */
  rivalWell: Point;
  /** Across the internet: six characters of small print, and five or six. A small screen gives up a card's title for them. */
  path: Point;
  roundTrip: Point & { letters: number };
}

const WALLS = LEFT_WALL + RIGHT_WALL;
/** The meter of garbage reaches this far beyond the right wall. */
const METER = 2;
const GAP = 2;
const TOOLS_HEIGHT = 36;
const FIGURES_HEIGHT = 25;
/** Room for a title and a padlock. */
const HOLD_HEIGHT = 31;
const MOST_LISTED = 4;

const bottomOf = (box: Box): number => box.y + box.height;
const rightOf = (box: Box): number => box.x + box.width;
const centred = (box: Box, width: number): number => box.x + ((box.width - width) >> 1);
const under = (box: Box, height: number, gap = GAP): Box => ({ ...box, y: bottomOf(box) + gap, height });
const titled = (title: string, box: Box): Box & { title: string } => ({ ...box, title });
/** A title, and so many lines of icons. */
const listHeight = (lines: number): number => (1 + lines) * ICON_PITCH;

/** Cuts a row into cards of one width, which together are centred in it. */
function divided(row: Box, count: number, gap: number): Box[] {
  const pitch = Math.floor((row.width + gap) / count);
  const left = row.x + ((row.width + gap - count * pitch) >> 1);
  return Array.from({ length: count }, (_, at) => ({ ...row, x: left + at * pitch, width: pitch - gap }));
}

/** The toolbar's squares, centred in `row` and at its top. */
export function slotsIn(row: Box, isLarge: boolean): Box[] {
  const size = slotSize(isLarge);
  const pitch = size + Number(isLarge);
  const left = centred(row, (TOOLBAR_SLOTS - 1) * pitch + size);
  return Array.from({ length: TOOLBAR_SLOTS }, (_, slot) => ({
    x: left + slot * pitch,
    y: row.y,
    width: size,
    height: size,
  }));
}

/** As many entries as fit under the card's title. */
function entriesIn(card: Box, printWidth: number): Box[] {
  const [width, leastGap] = [ICON_PITCH + 2 * printWidth, 3];
  const lines = Math.floor(card.height / ICON_PITCH) - 1;
  const most = Math.floor((card.width - 4 + leastGap) / (width + leastGap));
  const columns = Math.min(most, Math.ceil(MOST_LISTED / lines));
  const gap = Math.max(leastGap, Math.floor((card.width - columns * width) / (columns + 1)));
  const left = centred(card, columns * (width + gap) - gap);
  const top = card.y + ICON_PITCH + (card.height % ICON_PITCH > 1 ? 1 : 0);
  return Array.from({ length: Math.min(MOST_LISTED, lines * columns) }, (_, at) => ({
    x: left + (at % columns) * (width + gap),
    y: top + Math.floor(at / columns) * ICON_PITCH,
    width,
    height: PRINT_HEIGHT,
  }));
}

function lineIn(card: Box, top: number, width: number): Box {
  return { x: centred(card, width), y: card.y + top, width, height: PRINT_HEIGHT };
}

/** An eye, the rival's five slots, and two digits. */
function spyWidth(printWidth: number): number {
  return (1 + TOOLBAR_SLOTS) * ICON_PITCH + 2 * printWidth;
}

/** The largest rival's well that fits in `room`, standing on its bottom. */
function rivalIn(room: Box, mostCell: number): Pick<VersusPlan, "rivalCell" | "rivalWell"> {
  const fits = Math.min(mostCell, (room.width - WALLS) / 10, (room.height - FLOOR) / RIVAL_ROWS);
  const rivalCell = Math.max(2, Math.floor(fits));
  const x = room.x + ((room.width - 10 * rivalCell + (rivalCell > 2 ? 1 : 0)) >> 1);
  return { rivalCell, rivalWell: { x, y: bottomOf(room) - FLOOR - RIVAL_ROWS * rivalCell } };
}

/** The solo game's tiles, with the previews closer together. */
function closeUp(plan: Plan, corner: Point) {
  const [previewTop, previewPitch] = [14, 2 * plan.previewTile + (plan.width < 240 ? 3 : 4)];
  const stage = { ...plan.stage, ...corner };
  return {
    sizes: { stage, largeTile: plan.largeTile, labelTop: 3, previewTop, previewPitch },
    nextHeight: previewTop + plan.previews * previewPitch - 1,
    sideX: rightOf(stage) + RIGHT_WALL + METER,
    floor: bottomOf(stage) + FLOOR,
  };
}

function routeOnTitles(hold: Box, next: Box, printWidth: number): Pick<VersusPlan, "path" | "roundTrip"> {
  return {
    path: { x: Math.min(centred(next, 6 * printWidth), rightOf(next) - 6 * printWidth), y: next.y + 2 },
    roundTrip: { x: centred(hold, 5 * printWidth), y: hold.y + 2, letters: 5 },
  };
}

/**
 * Square or tall: the player's well on the left, and the rival's level with it on the right. A tall screen has the
 * toolbar above the player's well, and all three cards above the rival's.
 */
function sideBySide(plan: Plan): VersusPlan {
  const { width, height, digits } = plan;
  const printWidth = 6;
  const frame = WALLS + plan.stage.width;
  const isTall = plan.cards.score.y < plan.stage.y;
  const sideWidth = Math.min(150, width - frame - METER - 3);
  const left = (width - frame - METER - 1 - sideWidth) >> 1;
  const tallness = plan.stage.height + FLOOR + (isTall ? TOOLS_HEIGHT + GAP : 4);
  const top = (height - tallness) >> 1;
  const { sizes, nextHeight, sideX, floor } = closeUp(plan, {
    x: left + LEFT_WALL,
    y: top + tallness - FLOOR - plan.stage.height,
  });
  const side = { x: sideX + 1, y: top, width: sideWidth, height: TOOLS_HEIGHT };
  const tools = isTall ? { ...side, x: left, width: frame } : side;
  const bar = isTall ? { ...side, height: FIGURES_HEIGHT } : under(side, FIGURES_HEIGHT);
  const figureCards = divided(bar, 3, GAP);
  const next = { ...under(bar, nextHeight), width: isTall ? 40 : 38 };
  const beside = { ...next, x: rightOf(next) + GAP, width: sideWidth - next.width - GAP };
  const hold = isTall ? { ...beside, height: HOLD_HEIGHT + 6 } : under(next, HOLD_HEIGHT);
  const own = under(hold, (isTall ? bottomOf(next) : floor) - bottomOf(hold) - GAP);
  const rivalsHeight = listHeight(1) + 4;
  const rivals = isTall
    ? { ...under(next, rivalsHeight), width: sideWidth }
    : { ...beside, height: rivalsHeight };
  return {
    ...sizes,
    ...routeOnTitles(hold, next, printWidth),
    ...rivalIn(under(rivals, floor - bottomOf(rivals) - GAP), plan.largeTile),
    hold,
    next,
    printWidth,
    figures: figureCards.map((card, at) => {
      const digitsWidth = (at ? 3 : 2) * (digits.width + digits.spacing);
      return {
        label: { x: centred(card, (at === 1 ? 4 : 5) * printWidth), y: card.y + 1 },
        digits: { x: card.x + ((card.width + digitsWidth + 1) >> 1), y: card.y + 11 },
      };
    }),
    figureCards,
    notice: bar,
    battleCards: [titled("", tools), titled("YOU", own), titled("RIVAL", rivals)],
    slots: slotsIn({ ...tools, y: tools.y + 2 }, true),
    slotName: lineIn(tools, 25, NAME_LETTERS * printWidth),
    own: entriesIn(own, printWidth),
    rivals: entriesIn(rivals, printWidth),
    spy: lineIn(rivals, 1, spyWidth(printWidth)),
  };
}

/** Narrow portrait: the figures and the toolbar in two rows on top, and the rest in one column. */
function inTwoRows(plan: Plan): VersusPlan {
  const { width, height } = plan;
  const printWidth = 5;
  const { sizes, nextHeight, sideX } = closeUp(plan, { x: plan.stage.x, y: plan.stage.y });
  const bar = { x: 0, y: 0, width, height: 14 };
  const tools = { ...bar, y: 15, height: slotSize(false) };
  const slots = slotsIn({ ...tools, width: TOOLBAR_SLOTS * tools.height }, false);
  const spy = {
    x: rightOf(slots.at(-1)!),
    y: tools.y + 2,
    width: spyWidth(printWidth) - 1,
    height: PRINT_HEIGHT,
  };
  const next = { x: sideX, y: bottomOf(tools) + 1, width: width - sideX, height: nextHeight };
  const hold = under(next, HOLD_HEIGHT, 1);
  const own = under(hold, listHeight(2), 1);
  const rivals = under(own, listHeight(2), 1);
  return {
    ...sizes,
    ...routeOnTitles(hold, next, printWidth),
    ...rivalIn(under(rivals, height - bottomOf(rivals) - GAP), plan.largeTile),
    hold,
    next,
    printWidth,
    figures: [
      [1, 41],
      [43, 85],
      [87, 134],
    ].map(([x, right]) => ({ label: { x, y: 3 }, digits: { x: right, y: 2 } })),
    figureCards: [bar],
    notice: bar,
    battleCards: [titled("", tools), titled("YOU", own), titled("RIVAL", rivals)],
    slots,
    slotName: { ...spy, x: spy.x + 4, width: NAME_LETTERS * printWidth },
    own: entriesIn(own, printWidth),
    rivals: entriesIn(rivals, printWidth),
    spy,
  };
}

/** Low: a column of cards, and then the two wells with the next pieces between them. */
function inOneRow(plan: Plan): VersusPlan {
  const printWidth = 5;
  const pitch = plan.digits.capHeight + 2;
  const figureCard = { x: 1, y: plan.stage.y, width: 74, height: 3 * pitch + 2 };
  const { sizes, nextHeight, sideX, floor } = closeUp(plan, {
    x: rightOf(figureCard) + 1 + LEFT_WALL,
    y: plan.stage.y,
  });
  const tools = under(figureCard, 26);
  const own = under(tools, listHeight(1) + 2);
  const rivals = under(own, listHeight(1) + 2);
  const next = { x: sideX, y: plan.stage.y, width: 4 * plan.previewTile + 5, height: nextHeight };
  const roomX = rightOf(next) + 1;
  const routeY = bottomOf(rivals) + GAP;
  // A band overhangs the cards' right ends, so what may change under it keeps left.
  const entriesOf = (card: Box): Box[] => entriesIn({ ...card, width: 50 }, printWidth);
  return {
    ...sizes,
    ...rivalIn({ x: roomX, y: 0, width: plan.width - roomX, height: floor }, plan.largeTile),
    hold: under(next, HOLD_HEIGHT),
    next,
    path: { x: figureCard.x, y: routeY },
    roundTrip: { x: figureCard.x + 6 * printWidth, y: routeY, letters: 5 },
    printWidth,
    figures: [0, 1, 2].map((row) => {
      const y = figureCard.y + 2 + row * pitch;
      return { label: { x: figureCard.x + 3, y: y + 1 }, digits: { x: rightOf(figureCard) - 3, y } };
    }),
    figureCards: [figureCard],
    notice: figureCard,
    battleCards: [titled("", tools), titled("YOU", own), titled("RIVAL", rivals)],
    slots: slotsIn({ ...tools, y: tools.y + 2 }, false),
    slotName: lineIn(tools, 16, NAME_LETTERS * printWidth),
    own: entriesOf(own),
    rivals: entriesOf(rivals),
    spy: lineIn(rivals, 1, spyWidth(printWidth)),
  };
}

/** Wide: two wells in the small tiles, with the figures above them, the toolbar below, and a list left of each. */
function aroundTwoWells(plan: Plan): VersusPlan {
  const { width, digits, labelTop, previewTop, smallTile: tile } = plan;
  const previewPitch = 2 * plan.previewTile + 6;
  const frame = WALLS + 10 * tile;
  // The meter of garbage stands in the gap right of the well, which is therefore a pixel more.
  const [margin, gap] = width < 320 ? [4, 2] : [6, 5];
  const side = (width - 2 * (margin + frame) - 3 * gap - 1) >> 1;
  const printWidth = side < 44 ? 5 : 6;
  const y = (plan.height - 21 * tile - FLOOR) >> 1;
  const stage = { x: margin + side + gap + LEFT_WALL, y, width: 10 * tile, height: 21 * tile };
  const hold = { ...plan.cards.hold, x: margin, y: y + tile, width: side };
  const nextHeight = previewTop + plan.previews * previewPitch - 1;
  const next = { ...hold, x: stage.x - LEFT_WALL + frame + gap + 1, height: nextHeight };
  const rivalWell = { x: rightOf(next) + gap + LEFT_WALL, y: y + tile };
  const floor = bottomOf(stage) + FLOOR;
  const barX = Math.max(margin, cornerInset(plan, 2));
  const bar = { x: barX, y: 2, width: width - 2 * barX, height: digits.capHeight + 5 };
  const figureCards = divided(bar, 3, 4);
  const padding = figureCards[0].width >> 4;
  const height = listHeight(MOST_LISTED);
  const [own, rivals] = [hold, next].map((card) => ({ ...card, y: floor - height, height }));
  const spyCard = { x: rivalWell.x, y: rivalWell.y - 12, width: 10 * tile - 1, height: 11 };
  const [slotsWidth, nameWidth] = [124, NAME_LETTERS * printWidth];
  const toolsWidth = slotsWidth + nameWidth + 4;
  const tools = { x: (width - toolsWidth) >> 1, y: floor + 1, width: toolsWidth, height: slotSize(true) };
  const routeY = hold.y - PRINT_HEIGHT - 1;
  return {
    stage,
    largeTile: tile,
    labelTop,
    previewTop,
    previewPitch,
    hold,
    next,
    path: { x: centred(next, 6 * printWidth), y: routeY },
    roundTrip: { x: centred(hold, 6 * printWidth), y: routeY, letters: 6 },
    printWidth,
    figures: figureCards.map((card) => ({
      label: { x: card.x + padding, y: card.y + ((card.height - PRINT_HEIGHT + 1) >> 1) },
      digits: { x: rightOf(card) - padding, y: card.y + 3 },
    })),
    figureCards,
    notice: bar,
    battleCards: [titled("", tools), titled("YOU", own), titled("RIVAL", rivals), titled("RIVAL", spyCard)],
    slots: slotsIn({ ...tools, width: slotsWidth }, true),
    slotName: { x: tools.x + slotsWidth, y: tools.y + 7, width: nameWidth, height: PRINT_HEIGHT },
    own: entriesIn(own, printWidth),
    rivals: entriesIn(rivals, printWidth),
    spy: lineIn(spyCard, 1, spyWidth(printWidth)),
    rivalCell: tile,
    rivalWell,
  };
}

export function planVersus(plan: Plan): VersusPlan {
  if (isWide(plan)) return aroundTwoWells(plan);
  if (plan.width < 240) return inTwoRows(plan);
  return plan.height < 240 ? inOneRow(plan) : sideBySide(plan);
}

/** The plan as a match has it, in which the well and its cards have made way for the rival. `rival` is then the rival's cells. */
export function planMatch(plan: Plan): Plan {
  const { stage, largeTile, labelTop, previewTop, previewPitch, hold, next, rivalWell, rivalCell } =
    planVersus(plan);
  const rival = { ...rivalWell, width: 10 * rivalCell, height: RIVAL_ROWS * rivalCell };
  const cards = { ...plan.cards, hold, next };
  return { ...plan, stage, largeTile, labelTop, previewTop, previewPitch, rival, cards };
}

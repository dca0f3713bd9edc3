import { FLOOR, LEFT_WALL, RIGHT_WALL } from "../firmware/view/styles.ts";
import { halvesOf, planExtras, type Extras } from "./extras.ts";
import { cornerRadius, isWide, type Size } from "./glass.ts";
import type { Face } from "./lettering/lettering.ts";

export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

export type CardName = "hold" | "next" | "score" | "level" | "lines";

/** Where everything goes on one size of screen. Cards stay put, and a well of any size fits in the stage. */
export interface Plan extends Extras {
  width: number;
  height: number;
  /** Fills the stage with a 10x20 well. */
  largeTile: number;
  /** Fits a 12x24 well in the stage. */
  smallTile: number;
  /** The room for the drawn field, without its frame. */
  stage: Box;
  cards: Record<CardName, Box>;
  /** Free for call-outs and a timer. */
  spare: Box;
  /** Free for a race's gauges, or for a small rival's well. A small screen has one free place, so there this is `spare`. */
  rival: Box;
  /** Free for three more figures in small print, in every solo game. Only a wide screen has it. */
  statistics?: Box;
  previews: number;
  previewTile: number;
  /** From one preview's top to the next one's. */
  previewPitch: number;
  /** From a card's top to its label, to its digits, and to its first preview. */
  labelTop: number;
  digitsTop: number;
  previewTop: number;
  label: Face;
  digits: Face;
  body: Face;
  heading: Face;
}

const WALLS = LEFT_WALL + RIGHT_WALL;
const LARGEST_TILE = 13;
const SMALLEST_TILE = 5;
/** Ten themes at a larger one would not fit in Storage. A tall screen gives up one more pixel for its large tiles. */
const LARGEST_SMALL_TILE = 9;

function face(width: number, capHeight: number, stem: number, descent = 0, spacing = 1): Face {
  return { width, capHeight, stem, descent, spacing };
}

/** What a wide screen changes, by the room beside its well. */
const SLIM_COLUMNS: Partial<Sizes> = { previewPitch: 20, digits: face(6, 12, 2) };
const ROOMY_COLUMNS: Partial<Sizes> = {
  previewTile: 8,
  previewPitch: 23,
  digits: face(8, 13, 2),
  digitsTop: 17,
};

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

function below(above: Box, gap: number, height: number): Box {
  return box(above.x, above.y + above.height + gap, above.width, height);
}

function restBelow(above: Box, gap: number, bottom: number): Box {
  return below(above, gap, Math.max(0, bottom - above.y - above.height - gap));
}

function fitTile(width: number, height: number): number {
  return Math.min(LARGEST_TILE, Math.floor((width - WALLS) / 10), Math.floor((height - FLOOR) / 21));
}

type Sizes = Omit<Plan, "largeTile" | "smallTile" | keyof Places | keyof Extras>;
type Places = Pick<Plan, "stage" | "cards" | "spare" | "rival" | "statistics">;

function previewCardHeight(sizes: Sizes, count: number): number {
  return sizes.previewTop + count * sizes.previewPitch - 1;
}

/** Wide: the well in the middle, between two columns of one width. Short figures stand in pairs. */
function betweenColumns(sizes: Sizes): Places {
  const isRound = cornerRadius(sizes) > 0;
  const [margin, gap, rowGap] = isRound ? [7, 4, 4] : [6, 6, 4];
  const tile = fitTile(sizes.width, sizes.height - 2);
  const frameX = (sizes.width - 10 * tile - WALLS) >> 1;
  const stage = box(frameX + LEFT_WALL, (sizes.height - 21 * tile - FLOOR) >> 1, 10 * tile, 21 * tile);
  // Round corners shorten the columns. The well is clear of them.
  const [top, bottom] = isRound ? [20, sizes.height - 20] : [stage.y + tile, stage.y + stage.height + FLOOR];
  const side = frameX - gap - margin;
  const figureHeight = sizes.digitsTop + sizes.digits.capHeight + sizes.labelTop;
  const hold = box(margin, top, side, previewCardHeight(sizes, 1));
  const next = box(frameX + stage.width + WALLS + gap, top, side, previewCardHeight(sizes, sizes.previews));
  const score = box(margin, bottom - 2 * figureHeight - rowGap, side, figureHeight);
  const [level, lines] = halvesOf(below(score, rowGap, figureHeight));
  return {
    stage,
    cards: { hold, next, score, level, lines },
    spare: restBelow(hold, rowGap, score.y - rowGap),
    rival: { ...next, y: level.y, height: figureHeight },
    statistics: restBelow(next, rowGap, level.y - rowGap),
  };
}

/** Square and low: hold and the figures on the left, next on the right. */
function besideTheWell(sizes: Sizes): Places {
  const [leftWidth, rightWidth] = [70, 44];
  const tile = fitTile(sizes.width - leftWidth - rightWidth - 8, sizes.height - 2);
  const short = sizes.height < 200;
  // A short screen has no room under its cards, so its free place is one more column.
  const freeWidth = short ? rightWidth + 3 : 0;
  const slack = sizes.width - leftWidth - rightWidth - freeWidth - 10 * tile - WALLS;
  const gap = Math.min(8, Math.ceil(slack / 4));
  const left = (slack - 2 * gap) >> 1;
  const stage = box(
    left + leftWidth + gap + LEFT_WALL,
    (sizes.height - 21 * tile - FLOOR) >> 1,
    10 * tile,
    21 * tile,
  );
  const [top, bottom] = [stage.y + (short ? 0 : tile), stage.y + stage.height + FLOOR];
  const rowGap = short ? 3 : 4;
  const figureHeight = sizes.digitsTop + sizes.digits.capHeight + sizes.labelTop;
  const hold = box(left, top, leftWidth, previewCardHeight(sizes, 1));
  const score = box(left, bottom - 3 * figureHeight - 2 * rowGap, leftWidth, figureHeight);
  const level = below(score, rowGap, figureHeight);
  const nextX = stage.x + stage.width + RIGHT_WALL + gap;
  const next = box(nextX, top, rightWidth, previewCardHeight(sizes, sizes.previews));
  const column = box(nextX + freeWidth, top, rightWidth, bottom - top);
  return {
    stage,
    cards: { hold, next, score, level, lines: below(level, rowGap, figureHeight) },
    spare: short ? column : restBelow(hold, rowGap, score.y - rowGap),
    rival: short ? column : restBelow(next, rowGap, bottom),
  };
}

/** Wide portrait: the figures in a bar on top, and a column on each side. */
function underABar(sizes: Sizes): Places {
  const [margin, gap, barHeight] = [4, 4, 33];
  const tile = fitTile(sizes.width - 96, sizes.height - barHeight - 2 * margin - 2);
  const bottom = sizes.height - margin;
  const frameX = (sizes.width - 10 * tile - WALLS + 1) >> 1;
  const stage = box(frameX + LEFT_WALL, bottom - FLOOR - 21 * tile, 10 * tile, 21 * tile);
  const side = frameX - gap - margin;
  const right = frameX + stage.width + WALLS + gap;
  const hold = box(margin, stage.y + tile, side, previewCardHeight(sizes, 1));
  const next = box(right, hold.y, side, previewCardHeight(sizes, sizes.previews));
  return {
    stage,
    cards: {
      hold,
      next,
      level: box(margin, margin, side, barHeight),
      score: box(frameX, margin, stage.width + WALLS, barHeight),
      lines: box(right, margin, side, barHeight),
    },
    spare: restBelow(hold, gap, bottom),
    rival: restBelow(next, gap, bottom),
  };
}

/** Narrow portrait: the figures in a bar on top, and one column on the right. */
function withOneColumn(sizes: Sizes): Places {
  const [gap, barHeight, column, figure] = [2, 26, 28, 35];
  const tile = fitTile(sizes.width - column - gap, sizes.height - barHeight - gap);
  const stage = box(LEFT_WALL, sizes.height - FLOOR - 21 * tile, 10 * tile, 21 * tile);
  const next = box(sizes.width - column, stage.y + tile, column, previewCardHeight(sizes, sizes.previews));
  const hold = below(next, 3, previewCardHeight(sizes, 1));
  const spare = restBelow(hold, 3, sizes.height);
  const score = box(0, 0, sizes.width - 2 * (figure + gap), barHeight);
  return {
    stage,
    cards: {
      hold,
      next,
      score,
      level: box(score.width + gap, 0, figure, barHeight),
      lines: box(sizes.width - figure, 0, figure, barHeight),
    },
    spare,
    rival: spare,
  };
}

export function planScreen({ width, height }: Size): Plan {
  if (Math.min(width, height) < 135 || Math.max(width, height) < 240) {
    throw new RangeError(`A ${width}x${height} display is too small: the game needs 135x240 or 240x135`);
  }
  const narrow = width < 240;
  const small = narrow || height < 200;
  const tall = !narrow && height >= width + 60;
  const wide = isWide({ width, height });
  const sizes: Sizes = {
    width,
    height,
    previews: narrow ? 4 : 5,
    // A tall screen spends the Storage on its larger tiles.
    previewTile: small || tall ? 6 : 7,
    previewPitch: small ? 18 : 22,
    labelTop: small ? 3 : 5,
    digitsTop: small ? 13 : 16,
    previewTop: small ? 15 : 19,
    label: face(5, 7, 1),
    digits: narrow ? face(6, 10, 2) : tall ? face(8, 12, 2, 0, 2) : face(7, small ? 10 : 12, 2),
    body: small ? face(6, 9, 1, 1) : face(7, 10, 2, 1),
    heading: small ? face(9, 13, 2) : face(10, 15, 3),
    ...(wide && (width < 320 ? SLIM_COLUMNS : ROOMY_COLUMNS)),
  };
  const places = (narrow ? withOneColumn : tall ? underABar : wide ? betweenColumns : besideTheWell)(sizes);
  const { stage } = places;
  const smallTile = Math.max(
    SMALLEST_TILE,
    Math.floor(Math.min(LARGEST_SMALL_TILE - Number(tall), stage.width / 12, stage.height / 25)),
  );
  const plan = { ...sizes, ...places, largeTile: stage.width / 10, smallTile };
  return { ...plan, ...planExtras(plan) };
}

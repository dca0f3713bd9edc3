import { previewColumns } from "../../../art/cardArt.ts";
import { planScreen, type Box } from "../../../art/plan.ts";
import { CARD_NAMES } from "../../../art/trim.ts";
import { planMatch } from "../../../art/versusPlan.ts";
import { COUNT_DIGITS, SCORE_DIGITS } from "../styles.ts";

const plan = planScreen(BOARD.display);
const { stage } = plan;
const cards = { ...plan.cards, ...plan.gauges };

export const LARGE_TILE: number = plan.largeTile;
export const SMALL_TILE: number = plan.smallTile;

/** The room for the drawn field. */
export const STAGE_X: number = stage.x;
export const STAGE_Y: number = stage.y;
export const STAGE_WIDTH: number = stage.width;
export const STAGE_HEIGHT: number = stage.height;
const tenLetters = 10 * (plan.heading.width + plan.heading.spacing);
/** On a low screen the stage is narrower than a heading, and a band across it covers some of the cards. */
export const BAND_OVERHANG: number = stage.width < tenLetters ? ((tenLetters - stage.width) >> 1) + 4 : 0;

/** x, y, width and height of each card, in the order of their labels. */
export const CARDS: Uint16Array = Uint16Array.from(
  CARD_NAMES.flatMap((name) => [cards[name].x, cards[name].y, cards[name].width, cards[name].height]),
);
/** The cards of every game. The gauges follow them. */
export const CARD_COUNT: number = Object.keys(plan.cards).length;
export const HOLD_CARD: number = CARD_NAMES.indexOf("hold");
export const NEXT_CARD: number = CARD_NAMES.indexOf("next");
export const LEFT_CARD: number = CARD_NAMES.indexOf("left");
export const LABEL_TOP: number = plan.labelTop;

/** Glyphs and tiles end in a gap, so centring rounds to the right. */
function centredIn(card: Box, width: number): number {
  return card.x + ((card.width - width + 1) >> 1);
}

export const MOST_PREVIEWS: number = plan.previews;
export const PREVIEW_WIDTH: number = 4 * plan.previewTile - 1;
export const PREVIEW_HEIGHT: number = 2 * plan.previewTile - 1;
export const PREVIEW_BYTES: number = 2 * PREVIEW_WIDTH * PREVIEW_HEIGHT;
export const PREVIEW_PITCH: number = plan.previewPitch;
/** Where each kind's preview starts in a strip of them. */
export const PREVIEW_AT: Uint16Array = Uint16Array.from(
  previewColumns(plan.previewTile),
  (column) => 2 * column * PREVIEW_HEIGHT,
);
export const NEXT_X: number = centredIn(cards.next, PREVIEW_WIDTH + 1);
export const NEXT_Y: number = cards.next.y + plan.previewTop;
export const HOLD_X: number = centredIn(cards.hold, PREVIEW_WIDTH + 1);
export const HOLD_Y: number = cards.hold.y + plan.previewTop;

const inMatch = planMatch(plan);
export const MATCH_PREVIEW_PITCH: number = inMatch.previewPitch;
export const MATCH_NEXT_X: number = centredIn(inMatch.cards.next, PREVIEW_WIDTH + 1);
export const MATCH_NEXT_Y: number = inMatch.cards.next.y + inMatch.previewTop;
export const MATCH_HOLD_X: number = centredIn(inMatch.cards.hold, PREVIEW_WIDTH + 1);
export const MATCH_HOLD_Y: number = inMatch.cards.hold.y + inMatch.previewTop;

export const DIGIT_WIDTH: number = plan.digits.width + plan.digits.spacing;
export const DIGIT_HEIGHT: number = plan.digits.capHeight;
export const DIGIT_BYTES: number = 2 * DIGIT_WIDTH * DIGIT_HEIGHT;
export const UNLIT_DIGIT_AT: number = 10 * DIGIT_BYTES;
export const SPENT_PREVIEWS_AT: number = 11 * DIGIT_BYTES;

function rightEnd(card: Box, digits: number): number {
  return centredIn(card, digits * DIGIT_WIDTH) + digits * DIGIT_WIDTH;
}

export const SCORE_RIGHT: number = rightEnd(cards.score, SCORE_DIGITS);
export const SCORE_Y: number = cards.score.y + plan.digitsTop;
export const LEVEL_RIGHT: number = rightEnd(cards.level, COUNT_DIGITS);
export const LEVEL_Y: number = cards.level.y + plan.digitsTop;
export const LINES_RIGHT: number = rightEnd(cards.lines, COUNT_DIGITS);
export const LINES_Y: number = cards.lines.y + plan.digitsTop;

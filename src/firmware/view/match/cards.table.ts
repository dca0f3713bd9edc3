import { planScreen, type Box } from "../../../art/plan.ts";
import { planVersus } from "../../../art/versusPlan.ts";

const screen = planScreen(BOARD.display);
const plan = planVersus(screen);
const NO_BOX: Box = { x: 0, y: 0, width: 0, height: 0 };

function titled(box: Box, title: string, top: number) {
  const x = box.x + ((box.width - title.length * plan.printWidth) >> 1);
  return { box, label: { x, y: box.y + top } };
}

// Where the figures share one card, it comes with the first.
const cards = [
  titled(plan.hold, "HOLD", plan.labelTop - 1),
  titled(plan.next, "NEXT", plan.labelTop - 1),
  ...plan.battleCards.map((card) => titled(card, card.title, 1)),
  ...plan.figures.map(({ label }, at) => ({ box: plan.figureCards[at] ?? NO_BOX, label })),
];

/** Hold, next, a Battle's own cards, and the figures. Each is x, y, width, height, and its label's x and y. */
export const MATCH_CARDS: Uint16Array = Uint16Array.from(
  cards.flatMap(({ box, label }) => [box.x, box.y, box.width, box.height, label.x, label.y]),
);
export const FIRST_BATTLE_CARD: number = 2;
export const FIRST_FIGURE_CARD: number = FIRST_BATTLE_CARD + plan.battleCards.length;
export const MATCH_CARD_COUNT: number = cards.length;
/** Those of the cards before the figures, each with a comma after it. */
export const TITLES: string = ["HOLD", "NEXT", ...plan.battleCards.map((card) => card.title), ""].join(",");

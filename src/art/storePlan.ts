// Where the store has everything, on each shape of screen.
import { ICON_SIZE, slotSize } from "../firmware/view/match/format.ts";
import { cornerInset, isWide } from "./glass.ts";
import { box, type Box, type Plan } from "./plan.ts";
import { slotsIn } from "./versusPlan.ts";

export interface StorePlan {
  /** The heading, the coins and the countdown. */
  top: Box;
  /** Its rows share its height. */
  list: Box;
  /** The selected powerup's large icon, where there is room for it. */
  icon?: Box;
  /** Its target and duration, on one line or two. */
  facts: Box;
  hint: Box;
  /** The card behind the toolbar. */
  toolbar: Box;
  slots: Box[];
  /** Two lines on how to fire. */
  firing: Box;
  footer: Box;
  /** From one line's top to the next one's. */
  pitch: number;
  rules: Box[];
}

const TOOLBAR_WIDTH = 120;
const TOOLBAR_HEIGHT = slotSize(true);
const LARGE_ICON = 2 * ICON_SIZE;

export function planStore(plan: Plan): StorePlan {
  const { width, height } = plan;
  const [isNarrow, isLow] = [width < 240, height < 240];
  const isTight = isNarrow || isLow;
  const margin = isTight ? 3 : 6;
  const pitch = plan.body.capHeight + plan.body.descent + (isTight ? 1 : 2);
  const topX = Math.max(margin, cornerInset(plan, 4));
  const top = box(topX, isTight ? 3 : 4, width - 2 * topX, plan.heading.capHeight);
  const listY = top.y + top.height + (isTight ? 4 : 6);
  const footer = box(0, height - pitch - 2, width, pitch + 2);
  const ruleAt = (y: number): Box => box(0, y, width, 1);
  const toolbarAt = (x: number, y: number): Pick<StorePlan, "toolbar" | "slots"> => {
    const toolbar = box(x, y, TOOLBAR_WIDTH, TOOLBAR_HEIGHT);
    return { toolbar, slots: slotsIn(toolbar, true) };
  };
  const common = { top, footer, pitch };

  if (isWide(plan) || isLow) {
    const paneX = width - Math.max(TOOLBAR_WIDTH + 4, Math.floor(width * 0.45));
    const lines = (y: number, count: number): Box => box(paneX + 3, y, width - paneX - 6, count * pitch);
    const middle = (paneX + 1 + width) >> 1;
    const icon = isLow ? undefined : box(middle - ICON_SIZE, listY + 12, LARGE_ICON, LARGE_ICON);
    const facts = icon ? lines(icon.y + LARGE_ICON + 8, 2) : lines(listY + 2, 1);
    const firing = lines(footer.y - 2 * pitch - (isLow ? 1 : 5), 2);
    const listX = Math.max(2, cornerInset(plan, footer.height + 2));
    return {
      ...common,
      ...toolbarAt(middle - TOOLBAR_WIDTH / 2, firing.y - TOOLBAR_HEIGHT - (isLow ? 2 : 5)),
      list: box(listX, listY, paneX - 2 - listX, footer.y - listY - 2),
      icon,
      facts,
      hint: lines(facts.y + facts.height + (isLow ? 3 : 8), isLow ? 3 : 4),
      firing,
      rules: [ruleAt(listY - 2), ruleAt(footer.y - 1), box(paneX, listY - 1, 1, footer.y - listY)],
    };
  }

  // A narrow screen says how to fire under the toolbar, and any other beside it.
  const toolbarY = footer.y - TOOLBAR_HEIGHT - (isNarrow ? 2 * pitch + 2 : 4);
  const factsY = toolbarY - 3 * pitch - 2;
  const textX = isNarrow ? margin : 2 * margin + LARGE_ICON;
  const firingX = TOOLBAR_WIDTH + 6;
  return {
    ...common,
    ...toolbarAt(isNarrow ? (width - TOOLBAR_WIDTH) >> 1 : 4, toolbarY),
    list: box(2, listY, width - 4, factsY - listY - 4),
    icon: isNarrow ? undefined : box(margin, factsY + 3, LARGE_ICON, LARGE_ICON),
    facts: box(textX, factsY, width - margin - textX, pitch),
    hint: box(textX, factsY + pitch, width - margin - textX, 2 * pitch),
    firing: isNarrow
      ? box(0, toolbarY + TOOLBAR_HEIGHT + 1, width, 2 * pitch)
      : box(firingX, toolbarY - 1, width - firingX, 2 * pitch),
    rules: [ruleAt(listY - 2), ruleAt(factsY - 3), ruleAt(footer.y - 1)],
  };
}

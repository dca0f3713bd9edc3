import { planScreen } from "../../../art/plan.ts";
import { planStore, type StorePlan } from "../../../art/storePlan.ts";
import { Button } from "../../catalog/buttons.ts";
import { CONTROL_NAMES, HAS_UP_AND_DOWN } from "../controls.table.ts";

export const STORE: StorePlan = planStore(planScreen(BOARD.display));
export const HAS_ICON: boolean = !!STORE.icon;
export const STORE_SLOTS_X: number = STORE.slots[0].x;
export const STORE_SLOT_PITCH: number = STORE.slots[1].x - STORE.slots[0].x;
/** The x, y, width and height of each. */
export const STORE_RULES: Uint16Array = Uint16Array.from(
  STORE.rules.flatMap(({ x, y, width, height }) => [x, y, width, height]),
);

const has = (button: Button): boolean => !!CONTROL_NAMES.split(",")[button];

/** B, beside the A that buys. A board without it gives the gesture that menus have no use for. -1 leaves only the row. */
export const UNDO_BUTTON: Button = has(Button.Ccw)
  ? Button.Ccw
  : has(Button.Hard) && !HAS_UP_AND_DOWN
    ? Button.Hard
    : (-1 as Button);

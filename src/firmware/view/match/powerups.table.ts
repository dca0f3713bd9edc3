// Where a Battle shows its powerups.
import { planScreen } from "../../../art/plan.ts";
import { planVersus } from "../../../art/versusPlan.ts";
import { ICON_SIZE, slotSize } from "./format.ts";

const { slots, slotName, own, rivals, spy, hold, battleCards, printWidth } = planVersus(
  planScreen(BOARD.display),
);

export const HAS_LARGE_SLOTS: boolean = slots[0].width === slotSize(true);
export const SLOTS_X: number = slots[0].x;
export const SLOTS_Y: number = slots[0].y;
export const SLOT_PITCH: number = slots[1].x - slots[0].x;

export const NAME_X: number = slotName.x;
export const NAME_Y: number = slotName.y;
export const NAME_WIDTH: number = slotName.width;
export const CENTRES_NAME: boolean = slotName.y >= slots[0].y + slots[0].height;

/** How many powerups in force each side's list has room for. It is two at least. */
export const OWN_ROOM: number = own.length;
export const RIVALS_ROOM: number = rivals.length;
/** The x and y of four entries of this side's, and then of the rival's. */
export const ENTRIES: Uint16Array = Uint16Array.from(
  [own, rivals].flatMap((list) => [0, 1, 2, 3].flatMap((at) => [list[at]?.x ?? 0, list[at]?.y ?? 0])),
);

export const SPY_X: number = spy.x;
export const SPY_Y: number = spy.y;
export const SPY_WIDTH: number = spy.width;
export const SPY_HIDES_NAME: boolean = spy.y === slotName.y;
const spyCard = battleCards.at(-1)!;
export const RIVAL_TITLE_X: number = spyCard.x + ((spyCard.width - "RIVAL".length * printWidth) >> 1);

export const PADLOCK_X: number = hold.x + (hold.width >> 1) - ICON_SIZE;
export const PADLOCK_Y: number = hold.y + hold.height - 2 * ICON_SIZE - Math.max(1, (hold.height - 31) >> 1);

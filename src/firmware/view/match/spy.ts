// What a spy sees: an eye, the rival's toolbar, and its coins on gold.
import { toolIn } from "../../versus/picture.ts";
import { PictureWord } from "../../versus/rival.ts";
import { TOOLBAR_SLOTS } from "../../versus/state.ts";
import { fill } from "../fill.ts";
import { Colour } from "../styles.ts";
import { Icon, ICON_PITCH, IconStyle, Ink, PRINT_HEIGHT } from "./format.ts";
import { drawIcon } from "./icons.ts";
import { PRINT_WIDTH } from "./places.table.ts";
import { RIVAL_TITLE_X, SPY_HIDES_NAME, SPY_WIDTH, SPY_X, SPY_Y } from "./powerups.table.ts";
import { print } from "./print.ts";
import { shown, Spot, UNKNOWN } from "./shown.ts";

const COINS_X = SPY_X + SPY_WIDTH - 2 * PRINT_WIDTH;
const SLOTS_X = COINS_X - TOOLBAR_SLOTS * ICON_PITCH;

/** Draws what has changed. Returns true after a slot, which is enough for one slice. */
export function drawSpied(picture: Int32Array): boolean {
  const coins = Math.max(0, Math.min(picture[PictureWord.Coins], 99));
  if (!shown[Spot.Spy]) {
    fill(SPY_X, SPY_Y, SPY_WIDTH, PRINT_HEIGHT, Colour.Card);
    drawIcon(Icon.Eye, SPY_X, SPY_Y, IconStyle.OnCard);
    shown.fill(UNKNOWN, Spot.SpiedSlots);
  }
  if (shown[Spot.Spy] !== coins + 1) {
    shown[Spot.Spy] = coins + 1;
    print((coins < 10 ? " " : "") + coins, COINS_X, SPY_Y, Ink.Gold);
  }
  for (let slot = 0; slot < TOOLBAR_SLOTS; slot++) {
    const place = toolIn(picture, slot);
    if (shown[Spot.SpiedSlots + slot] !== place) {
      shown[Spot.SpiedSlots + slot] = place;
      drawIcon(Icon.Powerups + place, SLOTS_X + slot * ICON_PITCH, SPY_Y, IconStyle.Small);
      return true;
    }
  }
  return false;
}

/** Gives the place back to the title, or to the selected slot's name. */
export function wipeSpied(): void {
  shown[Spot.Spy] = 0;
  fill(SPY_X, SPY_Y, SPY_WIDTH, PRINT_HEIGHT, Colour.Card);
  if (SPY_HIDES_NAME) shown[Spot.SlotName] = UNKNOWN;
  else print("RIVAL", RIVAL_TITLE_X, SPY_Y, Ink.Dim);
}

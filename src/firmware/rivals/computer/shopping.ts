// What the computer buys. It goes by the powerups' fields, so a user's own are bought too. It is a part.
import { FIRST_LEVEL_TO_PLAN } from "../../bot/levels.table.ts";
import { nextRandom, seedRandom } from "../../game/randomizer.ts";
import { buy, canBuy, offerCount, offers } from "../../versus/battle/store.ts";
import { slotOf } from "../../versus/battle/toolbar.ts";
import { POWERUP_PRICES, POWERUP_UNLOCKS } from "../../versus/powerups.table.ts";
import { match } from "../../versus/state.ts";

/** Above any price. */
const UNLOCK_APPEAL = 1000;
/** Chance adds up to this many coins to the appeal, so that the levels that plan do not always buy alike. */
const WHIM = 4;

/** The lower levels buy at random. The others take the unlocks, and then the dearest that they do not have yet. */
function appealOf(place: number, level: number, chance: number): number {
  if (level < FIRST_LEVEL_TO_PLAN) return 1 + chance;
  if (POWERUP_UNLOCKS[place]) return UNLOCK_APPEAL + POWERUP_PRICES[place];
  return slotOf(place) < 0 ? 1 + POWERUP_PRICES[place] + WHIM * chance : 0;
}

export default function shop(level: number): void {
  let random = seedRandom(match.terms.seed + level + (match.round << 16));
  let choice: number;
  do {
    let most = 0;
    choice = -1;
    for (let row = 0; row < offerCount(); row++) {
      random = nextRandom(random);
      const appeal = canBuy(offers[row]) ? appealOf(offers[row], level, (random >>> 16) / 65536) : 0;
      if (appeal > most) {
        most = appeal;
        choice = offers[row];
      }
    }
  } while (choice >= 0 && buy(choice));
}

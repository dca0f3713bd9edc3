// Which powerups a visit to the store offers. It follows from the terms alone, so both sides get the same.
import { nextRandom, seedRandom } from "../../game/randomizer.ts";

/** The built-in powerups are cut into three tiers by price, and each tier has two offers. */
const TIERS = 3;
/** A stock writes each place as one character, from this code up. */
export const FIRST_PLACE_CODE = 48;

/**
 * Draws six places. `stock` has the user's powerups, a space, and the built-in ones by rising price. Up to three
 * of the user's come first, in turn from visit to visit, and each leaves a tier with one offer, the dearest first.
 */
export function drawStock(stock: string, seed: number, round: number, offer: (place: number) => void): void {
  const users = stock.indexOf(" ");
  const builtIn = stock.length - users - 1;
  for (let at = 0; at < users && at < TIERS; at++)
    offer(
      stock.charCodeAt(users > TIERS ? ((seed & 0xffff) + round * TIERS + at) % users : at) -
        FIRST_PLACE_CODE,
    );
  let random = seedRandom(seed ^ (round << 24));
  for (let tier = 0; tier < TIERS; tier++) {
    const start = ((builtIn * tier) / TIERS) | 0;
    const size = (((builtIn * (tier + 1)) / TIERS) | 0) - start;
    random = nextRandom(random);
    const one = (random >>> 20) % size;
    const other = tier + users < TIERS ? (one + 1 + (((random >>> 4) & 0xfff) % (size - 1))) % size : one;
    offer(stock.charCodeAt(users + 1 + start + Math.min(one, other)) - FIRST_PLACE_CODE);
    if (other !== one) offer(stock.charCodeAt(users + 1 + start + Math.max(one, other)) - FIRST_PLACE_CODE);
  }
}

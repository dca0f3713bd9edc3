// The methods of `Board` for coins and cleansing. This is a part, which stays in RAM for as long as a powerup that
// uses it. So it keeps only `runHook`, and makes the methods anew for each call of a hook.
import { changeCoins } from "../match.ts";
import type { MarketMethods, Powerup } from "../powerup.ts";
import { Message } from "../rival.ts";
import { driver, match, MatchEvent, MOST_COINS } from "../state.ts";
import { endEarly } from "./active.ts";
import { Trait } from "./traits.ts";
import type { Hook } from "./wellHooks.ts";

/** A user's powerup may pass anything. */
function wholeCoins(count: number, most: number): number {
  "inline";
  return count >= 1 ? Math.min(count, most) | 0 : 0;
}

function change(coins: number): void {
  "inline";
  changeCoins(coins);
  driver.onEvent(MatchEvent.PowerupsChanged);
}

function runHook(this: Powerup, hook: Hook, first: unknown, second: unknown, third: unknown): unknown {
  // Some hooks take a number in the board's place.
  if (typeof first !== "object") return hook.call(this, first, second, third);
  const methods: MarketMethods = {
    coins: function (): number {
      return match.coins;
    },
    addCoins: function (count: number): void {
      change(wholeCoins(count, MOST_COINS));
    },
    takeCoins: function (count: number): number {
      const taken = wholeCoins(count, match.coins);
      change(-taken);
      return taken;
    },
    payRival: function (count: number): void {
      if (count >= 1) driver.send(Message.Coins, wholeCoins(count, MOST_COINS));
    },
    cleanse: function (): void {
      endEarly(Trait.Attack);
    },
  };
  return hook.call(this, Object.assign(methods, first), second, third);
}

/** The same powerup, with hooks whose board has these methods too. */
export default function withMarket(powerup: Powerup): Powerup {
  const fields = Object.assign({}, powerup) as unknown as Record<string, unknown>;
  for (const name of Object.keys(fields))
    if (typeof fields[name] === "function") fields[name] = runHook.bind(powerup, fields[name] as Hook);
  return fields as unknown as Powerup;
}

// The methods of `Board` for coins and cleansing. This is a part, which takes RAM only while a powerup that uses it does.
import { changeCoins } from "../match.ts";
import type { MarketMethods, Powerup } from "../powerup.ts";
import { Message } from "../rival.ts";
import { driver, match, MatchEvent, MOST_COINS } from "../state.ts";
import { endEarly } from "./active.ts";

type Hook = (first: unknown, second: unknown, third: unknown) => unknown;

/** A user's powerup may pass anything. */
function wholeCoins(count: number, most: number): number {
  return count >= 1 ? Math.min(count, most) | 0 : 0;
}

function change(coins: number): void {
  changeCoins(coins);
  driver.onEvent(MatchEvent.PowerupsChanged);
}

function isAttack(powerup: Powerup): boolean {
  return powerup.target === "rival";
}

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
    endEarly(isAttack);
  },
};

function runHook(this: Powerup, hook: Hook, first: unknown, second: unknown, third: unknown): unknown {
  // Some hooks take a number in the board's place.
  return hook.call(
    this,
    typeof first === "object" ? Object.assign({}, first, methods) : first,
    second,
    third,
  );
}

/** The same powerup, with hooks whose board has these methods too. */
export default function withMarket(powerup: Powerup): Powerup {
  const fields = Object.assign({}, powerup) as unknown as Record<string, unknown>;
  Object.keys(fields).forEach(function (name: string): void {
    if (typeof fields[name] === "function") fields[name] = runHook.bind(powerup, fields[name] as Hook);
  });
  return fields as unknown as Powerup;
}

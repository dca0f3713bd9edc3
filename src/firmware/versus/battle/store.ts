// What the store between two rounds sells, and for how much. Only `openStore` is in RAM while pieces fall.
import { Button } from "../../game/buttons.ts";
import { changeCoins } from "../match.ts";
import {
  CCW_UNLOCK,
  HOLD_UNLOCK,
  LAST_STOCK,
  POWERUP_PRICES,
  POWERUP_SLOTS,
  POWERUP_UNLOCKS,
  STOCK,
} from "../powerups.table.ts";
import { driver, match, MatchEvent, Phase } from "../state.ts";
import { has, inForce, keptAt } from "./active.ts";
import { filters, setLocks } from "./filters.ts";
import { drawStock } from "./stock.ts";
import { EMPTY, setSlot, slotOf } from "./toolbar.ts";
import { Trait } from "./traits.ts";

/** Two unlocks, and the six that are drawn. */
const MOST_OFFERS = 8;
const HIGHEST_PRICE = 99;

/** Why a powerup cannot be bought. */
export const enum Refusal {
  None,
  Coins,
  ToolbarFull,
  /** Its button is free already. This is also the answer for what is not on offer. */
  NoUse,
}

/** The places of this visit's powerups, in the first `offerCount()` items. They stay for the whole visit. */
export const offers = new Uint8Array(MOST_OFFERS);

const visit = {
  offerCount: 0,
  /** A byte each for the place, the coins paid, the buttons that it freed, and its slot plus 1. The newest is last. */
  purchases: [] as number[],
  /** A bit for each button that this side can press. */
  pressable: 0,
};

export function setPressable(buttons: number): void {
  "inline";
  visit.pressable = buttons;
}

/** A bit for each button that is worth unlocking. */
function lackedButtons(): number {
  "inline";
  return filters.locked & visit.pressable;
}

export function openStore(): void {
  const offer = function (place: number): void {
    offers[visit.offerCount++] = place;
    driver.log("powerup", { offered: place });
  };
  visit.offerCount = 0;
  visit.purchases = [];
  if (lackedButtons() & (1 << Button.Ccw)) offer(CCW_UNLOCK);
  if (lackedButtons() & (1 << Button.Hold)) offer(HOLD_UNLOCK);
  drawStock(match.round + 1 < match.terms.rounds ? STOCK : LAST_STOCK, match.terms.seed, match.round, offer);
}

export function offerCount(): number {
  "inline";
  return visit.offerCount;
}

/** What this side pays, after the powerups in force. */
export function priceOf(place: number): number {
  let price = POWERUP_PRICES[place];
  for (const active of inForce.list) {
    const charged = has(active, Trait.Charge) ? keptAt(active).charge!(price) : price;
    if (charged >= 0) price = Math.ceil(Math.max(1, Math.min(charged, HIGHEST_PRICE))) | 0;
  }
  return price;
}

export function refusalOf(place: number): Refusal {
  let row = 0;
  while (row < visit.offerCount && offers[row] !== place) row++;
  if (match.phase !== Phase.Store || row === visit.offerCount) return Refusal.NoUse;
  if (POWERUP_UNLOCKS[place] && !(POWERUP_UNLOCKS[place] & lackedButtons())) return Refusal.NoUse;
  if (match.coins < priceOf(place)) return Refusal.Coins;
  return POWERUP_SLOTS[place] && slotOf(EMPTY) < 0 ? Refusal.ToolbarFull : Refusal.None;
}

export function canBuy(place: number): boolean {
  "inline";
  return refusalOf(place) === Refusal.None;
}

/** A powerup goes into the first free slot, and an unlock works at once. Returns whether it was bought. */
export function buy(place: number): boolean {
  if (!canBuy(place)) return false;
  const price = priceOf(place);
  const slot = POWERUP_SLOTS[place] ? slotOf(EMPTY) : -1;
  changeCoins(-price);
  if (slot >= 0) setSlot(slot, place);
  setLocks(filters.locked & ~POWERUP_UNLOCKS[place]);
  visit.purchases.push(place | (price << 8) | (POWERUP_UNLOCKS[place] << 16) | ((slot + 1) << 24));
  driver.log("powerup", { bought: place });
  driver.onEvent(MatchEvent.PowerupsChanged);
  return true;
}

export function canUndo(): boolean {
  return match.phase === Phase.Store && visit.purchases.length > 0;
}

/** Takes back the newest purchase of this visit, and refunds what was paid. Gives its place, or -1 if there is none. */
export function undoPurchase(): number {
  if (!canUndo()) return -1;
  const purchase = visit.purchases.pop()!;
  changeCoins((purchase >> 8) & 255);
  setLocks(filters.locked | ((purchase >> 16) & 255));
  if (purchase >> 24) setSlot((purchase >> 24) - 1, EMPTY);
  driver.log("powerup", { returned: purchase & 255 });
  driver.onEvent(MatchEvent.PowerupsChanged);
  return purchase & 255;
}

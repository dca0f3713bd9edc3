// Firing a powerup, and taking one that the other side has fired.
import { changeCoins, setBattleHandlers } from "../match.ts";
import type { Powerup } from "../powerup.ts";
import { POWERUP_COUNT } from "../powerups.table.ts";
import { Message } from "../rival.ts";
import { driver, match, MatchEvent, Phase } from "../state.ts";
import { activate, endEarly, inForce, onFallAlarm, powerupAt, resetActive, spendShield } from "./active.ts";
import { board, noteArrival, resetBoard } from "./board.ts";
import { resetLocks } from "./filters.ts";
import { openStore, setPressable } from "./store.ts";
import { EMPTY, emptyToolbar, setSlot, toolbar } from "./toolbar.ts";
import { resetTrade, takeCells } from "./trade.ts";
import { Trait } from "./traits.ts";

function packed(place: number, value: number): number {
  return place | ((value & 0xffff) << 8);
}

function reflect(message: Message, value: number): void {
  spendShield();
  driver.log("powerup", { reflected: message });
  driver.send(message === Message.Garbage ? Message.ReflectedGarbage : Message.ReflectedPowerup, value);
}

function takePowerup(message: Message, value: number, now: number): void {
  const place = value & 255;
  noteArrival(now);
  const powerup = powerupAt(place);
  if (message === Message.Well) {
    if (powerup.takeWell) powerup.takeWell();
    driver.onEvent(MatchEvent.PowerupsChanged);
  } else if (message === Message.Answer) {
    if (powerup.answer) powerup.answer(board, value >> 8);
    driver.onEvent(MatchEvent.PowerupsChanged);
  } else {
    const answer = activate(place, powerup, value >> 8, message === Message.ReflectedPowerup);
    // An answer to a reflected powerup would act on the side that has the shield.
    if (typeof answer === "number" && message === Message.Powerup)
      driver.send(Message.Answer, packed(place, answer));
  }
}

function intercept(message: Message, value: number, now: number): boolean {
  const isShielded = inForce.traits & Trait.Reflects;
  if (message === Message.ReflectedGarbage || (message === Message.Garbage && !(isShielded && value > 0)))
    return false;
  if (message === Message.Cells) {
    takeCells(value);
  } else if (message === Message.Coins) {
    changeCoins(value);
    driver.onEvent(MatchEvent.PowerupsChanged);
  } else if (message === Message.Garbage || (value & 255) < POWERUP_COUNT) {
    if (isShielded && message <= Message.Powerup) reflect(message, value);
    else takePowerup(message, value, now);
  }
  return true;
}

/** Returns whether it fired. Outside `Phase.Play` the slot keeps its powerup. */
export function fire(slot: number): boolean {
  if (match.phase !== Phase.Play || slot !== (slot & 7) || !(toolbar[slot] >= 0)) return false;
  const place = toolbar[slot];
  const powerup = powerupAt(place);
  const value = powerup.send ? powerup.send(board) & 0xffff : 0;
  setSlot(slot, EMPTY);
  driver.log("powerup", { fired: place });
  if (powerup.target === "rival") {
    driver.send(Message.Powerup, packed(place, value));
    driver.onEvent(MatchEvent.PowerupsChanged);
  } else {
    activate(place, powerup, value, false);
  }
  return true;
}

function onPhase(): void {
  if (match.phase === Phase.Store) openStore();
  else if (match.phase === Phase.Countdown) endEarly(Trait.Charge);
}

/**
 * Call it after `attachMatch` and before `startGame`. In a Duel it only empties the toolbar. `buttons` has a bit for
 * each button that this side can press, and without it the side has them all.
 */
export function attachPowerups(load: (place: number) => Powerup, buttons?: number): void {
  setPressable(buttons || -1);
  emptyToolbar();
  resetTrade();
  resetBoard(match.terms.seed);
  resetLocks(match.terms.rounds > 0 && match.terms.locked);
  if (match.terms.rounds) setBattleHandlers(intercept, onFallAlarm, onPhase);
  resetActive(load);
}

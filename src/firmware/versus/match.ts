// The course of a match. A result is shown only when it is certain: a side that hears of the other's top-out
// before its own has won, and two top-outs that cross on the way are a draw.
import { awaitCoin, coinDeals, countFlashingCoins } from "../game/coins.ts";
import { setExactAlarm } from "../game/exactTime.ts";
import { updateFallSpeed } from "../game/handling.ts";
import { doNothing, hooks } from "../game/hooks.ts";
import { endGame } from "../game/lifecycle.ts";
import { clock, game, handling, lock, NEVER, rules } from "../game/state.ts";
import { attack, garbage, queueGarbage, raiseDueGarbage, resetGarbage } from "./garbage.ts";
import { isEffect, Message, type Terms } from "./rival.ts";
import { driver, match, MatchEvent, MOST_COINS, Phase, Verdict, VERDICTS } from "./state.ts";

const LEVELS_A_ROUND = 2;
/** What a coin in a cleared row pays. */
const COIN_WORTH = 3;

/** Returns true for an effect that it has dealt with. */
type Intercept = (message: Message, value: number, now: number) => boolean;

/** Where a Battle's powerups attach. */
const battle = {
  intercept: undefined as Intercept | undefined,
  /** They share the core's one alarm with the round. */
  alarm: NEVER,
  onAlarm: doNothing,
  /** Set only while it has work, since every lock would pay for the call. */
  onLock: undefined as (() => void) | undefined,
  /** Gives what the side keeps of its earnings. It too is set only while it has work. */
  onEarn: undefined as ((coins: number) => number) | undefined,
  onPhase: doNothing,
};

/** What talks to the driver is JavaScript, which machine code reaches through a field. Most locks need neither. */
const interpreted = {} as { onClear: (coins: number) => void; raiseDueGarbage: () => void };

/** Messages of a rematch that the other side began first, as `value * 16 + message`. They wait for play to start. */
const early: number[] = [];

function resetExactAlarm(): void {
  if (!game.over) setExactAlarm(Math.min(match.roundEndsAt, battle.alarm));
}

export function setBattleHandlers(
  intercept: Intercept,
  onBattleAlarm: () => void,
  onPhase: () => void,
): void {
  battle.onPhase = onPhase;
  battle.intercept = intercept;
  battle.onAlarm = onBattleAlarm;
}

export function setBattleAlarm(time: number): void {
  battle.alarm = time;
  resetExactAlarm();
}

export function setBattleOnLock(listener: (() => void) | undefined): void {
  battle.onLock = listener;
}

export function setBattleOnEarn(listener: ((coins: number) => number) | undefined): void {
  "inline";
  battle.onEarn = listener;
}

/** The one place where the purse changes. `coins` is a whole number, and may be negative. */
export function changeCoins(coins: number): void {
  "inline";
  match.coins = Math.max(0, Math.min(match.coins + coins, MOST_COINS));
}

/** All that play earns comes through here, so that the powerups in force have their say. */
export function earnCoins(coins: number): void {
  const kept = battle.onEarn ? battle.onEarn(coins) : coins;
  changeCoins(kept);
}

function enter(phase: Phase): void {
  match.phase = phase;
  battle.onPhase();
  driver.onEvent(MatchEvent.PhaseChanged);
}

function finish(verdict: Verdict): void {
  if (match.phase === Phase.Ended) return;
  if (!game.over) endGame();
  match.verdict = verdict;
  driver.log("verdict", { verdict: VERDICTS.split(",")[verdict] });
  enter(Phase.Ended);
}

function onTopOut(): void {
  if (game.over) return;
  endGame();
  driver.send(Message.ToppedOut, 0);
  enter(Phase.ToppedOut);
}

function onClear(coins: number): void {
  earnCoins(lock.lines + coins * COIN_WORTH);
  match.roundLines += lock.lines;
  attack();
}

function onLock(): void {
  "machine";
  if (lock.lines) interpreted.onClear(coinDeals.left ? countFlashingCoins() : 0);
  if (battle.onLock) battle.onLock();
}

function beforeSpawn(): void {
  "machine";
  if (garbage.waitingRows && !lock.lines) interpreted.raiseDueGarbage();
}

function onAlarm(): void {
  if (clock.now < match.roundEndsAt) {
    battle.onAlarm();
    return;
  }
  match.roundEndsAt = NEVER;
  resetExactAlarm();
  driver.send(Message.RoundOver, match.roundLines);
  enter(match.rivalRoundLines < 0 ? Phase.RoundOver : Phase.Results);
}

function nextRound(): void {
  match.round++;
  match.roundLines = 0;
  match.rivalRoundLines = -1;
  match.rivalIsReady = false;
  game.level += LEVELS_A_ROUND;
  updateFallSpeed();
  enter(Phase.Countdown);
}

/** Call it after `resetGame` and before any other hook is attached, with `driver` filled in. The countdown then begins. */
export function attachMatch(terms: Terms): void {
  match.terms = terms;
  match.phase = Phase.Countdown;
  match.verdict = Verdict.None;
  match.round = 1;
  match.roundEndsAt = battle.alarm = NEVER;
  battle.intercept = battle.onLock = battle.onEarn = undefined;
  battle.onPhase = doNothing;
  match.coins = match.roundLines = 0;
  match.rivalRoundLines = -1;
  match.rivalIsReady = match.wantsRematch = match.rivalWantsRematch = match.rivalHasLeft = false;
  resetGarbage(terms.seed);
  // In a Battle only the rounds raise the level, and the tool fires powerups.
  if (terms.rounds) {
    rules.linesPerLevel = NEVER;
    handling.halfTurn = false;
    awaitCoin();
  }
  interpreted.onClear = onClear;
  interpreted.raiseDueGarbage = raiseDueGarbage;
  hooks.onLock = onLock;
  hooks.beforeSpawn = beforeSpawn;
  hooks.onTopOut = onTopOut;
  hooks.onAlarm = onAlarm;
}

/** The driver's time for a countdown, the results or the store is up. Leaving the store early is the same call. */
export function leavePhase(): void {
  if (match.phase === Phase.Countdown) {
    if (match.round < match.terms.rounds) match.roundEndsAt = clock.now + match.terms.roundSeconds * 1000;
    resetExactAlarm();
    enter(Phase.Play);
    early.splice(0).forEach(function (waiting: number): void {
      receive(waiting & 15, waiting >> 4, clock.now);
    });
  } else if (match.phase === Phase.Results) {
    enter(Phase.Store);
  } else if (match.phase === Phase.Store) {
    driver.send(Message.Ready, 0);
    if (match.rivalIsReady) nextRound();
    else enter(Phase.Ready);
  }
}

function takeEffect(message: Message, value: number, now: number): void {
  if (game.over) return;
  driver.log("effect", { message: message, value: value });
  if (battle.intercept && battle.intercept(message, value, now)) return;
  if (value && (message === Message.Garbage || message === Message.ReflectedGarbage))
    queueGarbage(value, now);
}

function partWays(verdict: Verdict): void {
  match.rivalHasLeft = true;
  match.rivalWantsRematch = false;
  early.splice(0);
  if (match.phase === Phase.Ended) driver.onEvent(MatchEvent.RematchChanged);
  else finish(verdict);
}

/** Takes a message from the other side. `now` is the game's time. */
export function receive(message: Message, value: number, now: number): void {
  if (message === Message.Leave) {
    partWays(Verdict.RivalLeft);
  } else if (early.length || (match.wantsRematch && match.rivalWantsRematch)) {
    early.push(value * 16 + message);
  } else if (isEffect(message)) {
    takeEffect(message, value, now);
  } else if (message === Message.RoundOver) {
    match.rivalRoundLines = value;
    if (match.phase === Phase.RoundOver) enter(Phase.Results);
  } else if (message === Message.Ready) {
    match.rivalIsReady = true;
    if (match.phase === Phase.Ready) nextRound();
  } else if (message === Message.ToppedOut) {
    if (match.phase < Phase.ToppedOut) driver.send(Message.Survived, 0);
    finish(match.phase === Phase.ToppedOut ? Verdict.Draw : Verdict.Won);
  } else if (message === Message.Survived) {
    if (match.phase === Phase.ToppedOut) finish(Verdict.Lost);
  } else if (message === Message.Rematch && match.phase === Phase.Ended) {
    match.rivalWantsRematch = true;
    driver.onEvent(MatchEvent.RematchChanged);
  }
}

/** The link is lost for good. A result that is already certain stands. */
export function loseConnection(): void {
  partWays(Verdict.ConnectionLost);
}

/** Once both sides have asked, each starts a new match with `rematchTerms`. */
export function askForRematch(): void {
  if (match.wantsRematch || match.phase !== Phase.Ended) return;
  match.wantsRematch = true;
  driver.send(Message.Rematch, 0);
  driver.onEvent(MatchEvent.RematchChanged);
}

export function rematchTerms(): Terms {
  return Object.assign({}, match.terms, { seed: (match.terms.seed + 1) | 0 });
}

// The computer as a rival. As an overlay it has a core and a match of its own, beside the player's.
import { doNothing } from "../../game/hooks.ts";
import { resetHooks } from "../../game/setup.ts";
import { clock, game } from "../../game/state.ts";
import { FIRST_LEVEL_TO_PLAN, LEVEL_COUNT } from "../../bot/levels.table.ts";
import { attachPowerups } from "../../versus/battle/exchange.ts";
import { writeActive } from "../../versus/battle/listing.ts";
import { takeCells } from "../../versus/battle/trade.ts";
import { attachMatch, receive, rematchTerms } from "../../versus/match.ts";
import { ownPicture, writePicture } from "../../versus/picture.ts";
import { isEffect, Message, type Rival, type RivalListener, type Terms } from "../../versus/rival.ts";
import { driver, match, MatchEvent, Phase } from "../../versus/state.ts";
import { CodeForm } from "../../ports/codeForm.ts";
import { device } from "../../ports/device.ts";
import { loadPart, part } from "../../ports/overlays.ts";
import { loadPowerup } from "../../play/loadPowerup.ts";
import { firePowerup, firesAtPiece, noteGarbage, watchPlayer } from "./firing.ts";
import { attachHands } from "./hands.ts";
import type { Mind } from "./mind.ts";
import { enterPhase, gameOrigin, knownPhase, resetPhases, waitOutPhase } from "./phases.ts";
import { startTurns, stopTurns, wakeSoon } from "./turns.ts";

const computer = {
  level: 1,
  pieceMs: 0,
  listener: undefined as RivalListener | undefined,
  /** Messages, each with its value above eight bits. */
  inbox: [] as number[],
  outbox: [] as number[],
  pictureIsStale: false,
  mind: undefined as Mind | undefined,
};

/** Frees the bot's RAM. The next turn of play loads it again. */
function letGo(): void {
  if (computer.mind) computer.mind.rest();
  computer.mind = undefined;
}

function showPictureSoon(): void {
  computer.pictureIsStale = true;
  wakeSoon();
}

/** A mind that has written the picture itself plays on without a turn. */
function onWellChange(isWritten?: boolean): void {
  "hot";
  if (!isWritten) return showPictureSoon();
  if (match.terms.rounds) writeActive(ownPicture);
  computer.listener!.onPicture(ownPicture);
}

function onMatchEvent(event: MatchEvent): void {
  if (event === MatchEvent.GarbageChanged) noteGarbage(computer.level);
  if (event === MatchEvent.GarbageChanged || event === MatchEvent.PowerupsChanged) showPictureSoon();
  else if (event !== MatchEvent.QueueChanged) wakeSoon();
}

function sendToPlayer(message: Message, value: number): void {
  computer.outbox.push(message | (value << 8));
  wakeSoon();
}

function isWell(word: number): boolean {
  return (word & 255) === (Message.Well as number);
}

function post(message: Message, value: number): void {
  // Cells only pile up until their `Well` comes. In the inbox, a stack of them would take 100 blocks.
  if (message === Message.Cells && !computer.inbox.some(isWell)) {
    takeCells(value);
    return;
  }
  computer.inbox.push(message | (value << 8));
  // The player's screen is about to change, which is when it takes the most RAM.
  if (!isEffect(message)) letGo();
  wakeSoon();
}

function playOn(): void {
  if (!computer.mind) {
    // The fallback would plan so slowly that it lost to the best level that does not plan.
    const level =
      device.codeForm > CodeForm.Machine ? Math.min(computer.level, FIRST_LEVEL_TO_PLAN - 1) : computer.level;
    // A part, since the bot and the player's store together would raise the peak of RAM.
    computer.mind = loadPart(
      level < FIRST_LEVEL_TO_PLAN ? part(import("./mind.ts")) : part(import("./plannerMind.ts")),
    )(level, computer.pieceMs, onWellChange, computer.listener!.onPiece || doNothing);
    wakeSoon();
  } else if (game.pieces < firesAtPiece) {
    computer.mind.playOn();
  } else {
    wakeSoon();
    firePowerup(computer.level);
  }
}

function showPicture(): void {
  computer.pictureIsStale = false;
  writePicture();
  if (match.terms.rounds) writeActive(ownPicture);
  // The timer comes first, since the listener may change the screen.
  if (match.phase === Phase.Play) playOn();
  else wakeSoon();
  computer.listener!.onPicture(ownPicture);
}

function passMessage(): void {
  wakeSoon();
  if (computer.outbox.length) {
    const word = computer.outbox.shift()!;
    computer.listener!.onMessage(word & 255, word >>> 8);
  } else {
    const word = computer.inbox.shift()!;
    receive(word & 255, word >>> 8, match.phase === Phase.Play ? device.now() - gameOrigin : clock.now);
  }
}

function takeTurnOutOfPlay(): void {
  if (match.phase === knownPhase) return waitOutPhase(computer.level);
  letGo();
  enterPhase();
}

function takeTurn(): void {
  "hot";
  if (match.phase !== knownPhase) takeTurnOutOfPlay();
  else if (computer.inbox.length || computer.outbox.length) passMessage();
  else if (computer.pictureIsStale) showPicture();
  else if (match.phase === Phase.Play) playOn();
  else takeTurnOutOfPlay();
}

function startMatch(terms: Terms): void {
  computer.inbox = [];
  computer.outbox = [];
  computer.pictureIsStale = true;
  resetPhases();
  resetHooks();
  loadPart(part(import("./newGame.ts")))(terms.seed, function (): void {
    attachMatch(terms);
    attachPowerups(loadPowerup);
  });
}

function listen(listener: RivalListener): void {
  computer.listener = listener;
  startTurns(takeTurn);
  if (match.wantsRematch) startMatch(rematchTerms());
  wakeSoon();
}

function close(): void {
  computer.listener = undefined;
  stopTurns();
}

/** With `pieceMs` it takes that long over a piece, as far as it can, and not as long as its level does. */
export default function computerRival(level: number, terms: Terms, pieceMs?: number): Rival {
  if (!(level >= 1 && level <= LEVEL_COUNT) || level % 1)
    throw new Error("The computer's level is 1 to " + LEVEL_COUNT + ", not " + level);
  computer.level = level;
  computer.pieceMs = pieceMs || 0;
  driver.send = sendToPlayer;
  driver.onEvent = onMatchEvent;
  driver.log = doNothing;
  attachHands();
  startMatch(terms);
  return { listen: listen, send: post, show: terms.rounds ? watchPlayer : doNothing, close: close };
}

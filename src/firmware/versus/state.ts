// One side of a match. Like the core, it has no clock: its driver times the phases in which the game stands still.
import type { Message, Terms } from "./rival.ts";

export const enum Phase {
  Countdown,
  Play,
  /** This side's round is over, and the other's is not yet. */
  RoundOver,
  Results,
  Store,
  /** Out of the store, and waiting for the other side to be. */
  Ready,
  /** Topped out, and waiting to hear whether the other side did too. */
  ToppedOut,
  Ended,
}

export const enum Verdict {
  None,
  Won,
  Lost,
  Draw,
  ConnectionLost,
  RivalLeft,
}

/** In the order of `Verdict`. */
export const VERDICTS = ",won,lost,draw,connection lost,rival left";

export const COUNTDOWN_MS = 3000;
export const RESULTS_MS = 3000;
export const STORE_MS = 20000;
export const TOOLBAR_SLOTS = 5;
/** The screen has three digits for them. */
export const MOST_COINS = 999;

/** Only match.ts changes this. */
export const match = {
  terms: undefined as unknown as Terms,
  phase: Phase.Countdown,
  verdict: Verdict.None,
  round: 1,
  /** The game's time at which the round ends, or NEVER. `clock.alarm` may be a powerup's. */
  roundEndsAt: 0,
  coins: 0,
  /** Lines in this round. The rival's is -1 until it has said. */
  roundLines: 0,
  rivalRoundLines: -1,
  rivalIsReady: false,
  wantsRematch: false,
  rivalWantsRematch: false,
  rivalHasLeft: false,
};

/** What a match tells its driver. An event may come from inside the core, so the driver only takes note. */
export const enum MatchEvent {
  /** The game's clock must run in `Phase.Play` alone. */
  PhaseChanged,
  /** After the verdict, a side has asked for a rematch, or the rival has left. */
  RematchChanged,
  /** More or fewer rows are waiting to rise. */
  GarbageChanged,
  /** In the toolbar or in force, or one has changed the coins. */
  PowerupsChanged,
  /** A powerup has changed the next pieces, or the store has freed or locked the hold. */
  QueueChanged,
}

/** The details of each kind of entry in the log. */
export interface MatchLog {
  garbage: { cancelled: number } | { rose: number };
  effect: { message: Message; value: number };
  powerup:
    | { offered: number }
    | { bought: number }
    | { returned: number }
    | { fired: number }
    | { reflected: Message };
  verdict: { verdict: string };
}

/** What the match needs of whoever runs it: the player's screen, or the computer. */
export interface Driver {
  send: (message: Message, value: number) => void;
  onEvent: (event: MatchEvent) => void;
  /** For the simulator's log and the match harness. */
  log: <Entry extends keyof MatchLog>(kind: Entry, details: MatchLog[Entry]) => void;
}

export const driver = {} as Driver;

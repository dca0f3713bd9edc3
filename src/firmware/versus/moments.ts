/** When a powerup does the most good. The computer waits for that before it fires one. */
export const enum Moment {
  Always,
  RivalHigh,
  SelfHigh,
  /** The own well is in a worse state than the rival's. */
  Behind,
  /** Garbage is waiting to rise. */
  Threatened,
  /** A powerup of the rival's is in force on this side. */
  Afflicted,
  RoundStart,
  RoundEnd,
}

/** A powerup's file names a moment this way. */
export type MomentName =
  "always" | "rivalHigh" | "selfHigh" | "behind" | "threatened" | "afflicted" | "roundStart" | "roundEnd";

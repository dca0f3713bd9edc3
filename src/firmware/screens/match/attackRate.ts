import { clock, game } from "../../game/state.ts";

/** The time for which pieces have fallen. It stands still between rounds. */
export function playedMs(): number {
  "inline";
  return game.over ? game.endedAt : clock.now;
}

/** Rows a minute of play, to a tenth. Both sides have played for as long. */
export function attackRate(rows: number): number {
  return Math.floor((rows * 600000) / (playedMs() || 1) + 0.5) / 10;
}

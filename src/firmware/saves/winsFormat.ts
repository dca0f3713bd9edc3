// How the wins against the computer lie in their save. The simulator's page uses this too.
import { within } from "./within.ts";

export const WINS_SAVE = "save.wins";
/** Followed by a level, this is a field of the save. */
export const LEVEL_FIELD = "level";
const MOST_MATCHES = 0x7fffffff;

export interface Wins {
  won: number;
  played: number;
}

/** What a save, or the lack of one, says of a level. */
export function winsIn(stored: object | undefined, level: number): Wins {
  const row = ((stored && (stored as Record<string, unknown>)[LEVEL_FIELD + level]) || {}) as Partial<Wins>;
  const played = within(row.played, 0, MOST_MATCHES, 0);
  return { won: within(row.won, 0, played, 0), played: played };
}

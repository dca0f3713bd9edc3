import { LEVEL_COUNT } from "../bot/levels.table.ts";
import { eraseSave, readJson, updateJson } from "./slots.ts";
import { LEVEL_FIELD, type Wins, WINS_SAVE, winsIn } from "./winsFormat.ts";

/** For each of the computer's levels, from level 1. */
export function loadWins(): Wins[] {
  const stored = readJson(WINS_SAVE);
  const levels: Wins[] = [];
  for (let level = 1; level <= LEVEL_COUNT; level++) levels.push(winsIn(stored, level));
  return levels;
}

/** Gives the level's new figures, or undefined if they could not be stored. Fields that it does not know are kept. */
export function addMatch(level: number, isWon: boolean): Wins | undefined {
  let wins: Wins | undefined;
  const isStored = updateJson(WINS_SAVE, function (stored): object {
    const levels = (stored && !Array.isArray(stored) ? stored : {}) as Record<string, Wins>;
    wins = levels[LEVEL_FIELD + level] = winsIn(stored, level);
    wins.played++;
    if (isWon) wins.won++;
    return levels;
  });
  return isStored ? wins : undefined;
}

export function eraseWins(): void {
  eraseSave(WINS_SAVE);
}

// An overlay, so that the match keeps none of this in RAM.
import { addMatch } from "../../saves/wins.ts";

/** Counts a match, and gives what the verdict says of its level. */
export default function count(level: number, isWon: boolean): string {
  const wins = addMatch(level, isWon);
  return wins ? "WON " + wins.won + " OF " + wins.played : "NOT SAVED";
}

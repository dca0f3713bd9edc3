// The player's standing against the computer, into which each match goes once.
import { match, Verdict } from "../../versus/state.ts";
import { load } from "../../ports/overlays.ts";

export const standing = {
  /** The computer's level, or 0 in a match that does not count. */
  level: 0,
  /** Empty until this match has been counted. */
  text: "",
};

/** It writes to Storage, so call it only when play is over. */
export function countMatch(): void {
  "inline";
  if (standing.level && !standing.text)
    standing.text = load(import("./count.ts"))(standing.level, match.verdict === Verdict.Won);
}

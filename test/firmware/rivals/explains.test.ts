import { describe } from "vitest";
import { testExplanationsOn } from "./explainsOnBoard.ts";

describe.each([
  ["devkit-240", { undo: "B", firing: "FIRE WITH SELECT" }],
  ["t-display", { undo: "LONG B", firing: "FIRE: LONG A+B, THEN A+B" }],
])("on %s", (board, words) => {
  testExplanationsOn(board, words);
});

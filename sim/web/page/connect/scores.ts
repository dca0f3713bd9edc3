import * as z from "zod/mini";
import { toText } from "../../../../src/common/bytes.ts";
import type { Files } from "../../../../src/installer/protocol/storage.ts";
import { parseJsonOrNothing } from "../../../../src/common/json.ts";
import { unpackSaves } from "../../../../src/formats/saves.ts";
import { MODE_NAMES } from "../../../../src/firmware/catalog/modes.table.ts";
import { RULES_NAMES, STANDARD_RULES } from "../../../../src/firmware/catalog/ruleSets.table.ts";
import {
  type ScoreEntry,
  SCORES_SAVE,
  tableName,
  tableOf,
} from "../../../../src/firmware/saves/scoreTables.ts";
import { LEVEL_FIELD, type Wins, WINS_SAVE, winsIn } from "../../../../src/firmware/saves/winsFormat.ts";

const score = z.looseObject({
  initials: z.string(),
  score: z.number(),
  lines: z.number(),
  ms: z.number(),
  combo: z.optional(z.number()),
});
export type Score = z.infer<typeof score>;

function parseTable(payload: Uint8Array): Score[] | undefined {
  const rows = z.array(z.unknown()).safeParse(parseJsonOrNothing(toText(payload))).data;
  return rows?.flatMap((row) => score.safeParse(row).data ?? []);
}

/**
 * The table of each mode and rule set, by its title, the best first. `onProblem` hears of every save among the files
 * that cannot be read.
 */
export function scoresIn(files: Files, onProblem: (problem: string) => void): Map<string, Score[]> {
  const saves = new Map<string, Score[]>();
  for (const [name, payload] of unpackSaves(files, onProblem)) {
    if (!name.startsWith(SCORES_SAVE)) continue;
    const rows = parseTable(payload);
    if (rows) saves.set(name.slice(SCORES_SAVE.length), rows);
    else onProblem(`"${name}" is not a list of scores`);
  }
  const rowsOf = (name: string): ScoreEntry[] => (saves.get(name) ?? []) as unknown as ScoreEntry[];
  const tables = new Map<string, Score[]>();
  for (const mode of MODE_NAMES) {
    for (const rules of RULES_NAMES) {
      const title = rules === STANDARD_RULES ? mode : `${mode} (${rules})`;
      tables.set(
        title,
        tableOf(mode, rules, rowsOf).map((entry) => ({ ...entry })),
      );
    }
    for (const rules of RULES_NAMES) saves.delete(tableName(mode, rules));
  }
  // What is left was stored by firmware with more modes.
  return new Map([...tables, ...saves].filter(([, table]) => table.length > 0));
}

/** The wins against the computer at each level that has been played, the lowest first. */
export function winsByLevel(files: Files, onProblem: (problem: string) => void): Map<number, Wins> {
  const payload = unpackSaves(files).get(WINS_SAVE);
  const stored =
    payload && z.record(z.string(), z.unknown()).safeParse(parseJsonOrNothing(toText(payload))).data;
  if (payload && !stored) onProblem(`"${WINS_SAVE}" is not a table of wins`);
  const levels = Object.keys(stored ?? {}).map((field) => Number(field.replace(LEVEL_FIELD, "")));
  return new Map(
    levels
      .map((level) => [level, winsIn(stored, level)] as const)
      .filter(([, { played }]) => played > 0)
      .toSorted(([a], [b]) => a - b),
  );
}

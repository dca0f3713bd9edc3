// Espruino finds a name by searching its scope from the start, so the build declares the most used first.
// This counts the uses, in the benchmark's own games.
import { generate } from "@babel/generator";
import { parse } from "@babel/parser";
import * as t from "@babel/types";
import { eachChild, walk } from "../../compiler/passes/ast.ts";
import type { Firmware } from "../../compiler/firmware.ts";
import { nameEvents } from "./events.ts";
import { fourLines, recordedMarathon } from "./games.ts";
import { BUDGETS } from "./measure.ts";
import { traceGame } from "./trace.ts";
import { lengthOf, playHandlers, traceBattle } from "./versus.ts";

const COUNTED_FILES = [".bootcde", "solo"];
const VERSUS_FILES = ["match", "rivals.lan.link"];
const SCALE = 10_000;

/** The names in a statement, short of the blocks within it. */
function ownNames(node: t.Node, names: string[] = []): string[] {
  if (node.type === "Identifier") names.push(node.name);
  else eachChild(node, (child) => child.type === "BlockStatement" || ownNames(child, names));
  return names;
}

/** Makes each statement print its place in `statements` as it runs. */
function instrument(source: Uint8Array, statements: string[][]): Uint8Array {
  const tree = parse(Buffer.from(source).toString("latin1"));
  const blocks: t.BlockStatement[] = [];
  walk(tree.program, (node) => {
    if (node.type === "BlockStatement") blocks.push(node);
  });
  const print = t.memberExpression(t.identifier("console"), t.identifier("log"));
  for (const block of blocks) {
    block.body = block.body.flatMap((statement) => [
      t.expressionStatement(
        t.callExpression(print, [t.numericLiteral(statements.push(ownNames(statement)) - 1)]),
      ),
      statement,
    ]);
  }
  return Buffer.from(generate(tree, { compact: true }).code, "latin1");
}

/** A readable build is too large for Storage, so it keeps only the overlays that the shipped one reads. */
function instrumented(
  readable: Firmware,
  filesRead: string[],
  counted: string[],
  statements: string[][],
): Firmware {
  const familyOf = (name: string): string => name.replace(/-.*|\d+$/, "");
  const families = new Set(filesRead.map(familyOf));
  const files = new Map(
    [...readable.files].filter(([name]) => !readable.sourceMaps.has(name) || families.has(familyOf(name))),
  );
  for (const name of counted) files.set(name, instrument(files.get(name)!, statements));
  return { ...readable, files };
}

/** The uses of each name in a Battle, as a share of what a Battle may add. */
function battleHeat(shipped: Firmware, readable: Firmware): Map<string, number> {
  const statements: string[][] = [];
  const { filesRead } = traceBattle(shipped).trace;
  const { trace, spans } = traceBattle(instrumented(readable, filesRead, VERSUS_FILES, statements));
  const share = 1000 / BUDGETS.versusUnitsPerSecond.budget / lengthOf(spans);
  const heat = new Map<string, number>();
  const inPlay = playHandlers(trace, spans);
  for (const { printed } of trace.handlers.filter((_, index) => inPlay[index]))
    for (const name of printed.flatMap((place) => statements[Number(place)]))
      heat.set(name, (heat.get(name) ?? 0) + share);
  return heat;
}

/** For each top-level declaration, by its file and name, its uses in each kind of event as a share of that event's budget. */
export function measureHeat(shipped: Firmware, readable: Firmware): Record<string, number> {
  const heat = new Map<string, number>();
  for (const game of [recordedMarathon, fourLines]) {
    const { setup, steps } = game(readable.board);
    const statements: string[][] = [];
    const { filesRead } = traceGame(shipped, setup, steps);
    const trace = traceGame(instrumented(readable, filesRead, COUNTED_FILES, statements), setup, steps);
    const { kinds, facts } = nameEvents(trace, setup);
    const clearAt = game === fourLines ? kinds.indexOf("hardDropWithClear") : Infinity;
    const counts = new Map(kinds.map((kind) => [kind, 0]));
    for (const kind of kinds) counts.set(kind, counts.get(kind)! + 1);
    trace.handlers.forEach(({ printed }, index) => {
      const kind = kinds[index];
      let share = index >= clearAt ? 1 / BUDGETS.clearFour.budget : 0;
      if (game === recordedMarathon && index >= trace.toGame) {
        share = 1 / BUDGETS.perPiece.budget / facts.pieces;
        if (kind !== "other" && kind !== "hardDropWithClear")
          share += 1 / BUDGETS[kind].budget / counts.get(kind)!;
      }
      for (const name of printed.flatMap((place) => statements[Number(place)]))
        heat.set(name, (heat.get(name) ?? 0) + share);
    });
  }
  for (const [name, share] of battleHeat(shipped, readable)) if (!heat.get(name)) heat.set(name, share);
  const weights = [...heat].flatMap(([name, share]): [string, number][] => {
    const [origin, weight] = [readable.origins!.get(name), Math.round(share * SCALE)];
    return origin !== undefined && weight > 0 ? [[origin, weight]] : [];
  });
  return Object.fromEntries(weights.sort(([a], [b]) => (a < b ? -1 : 1)));
}

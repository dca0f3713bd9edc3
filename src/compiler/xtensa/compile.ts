// Compiles the functions marked "machine", and all that they call, to Xtensa code. See docs/machine-code.md.
import type * as t from "@babel/types";
import { fail, writtenName, type Program } from "../passes/program.ts";
import { allocate } from "./allocate.ts";
import type { Block, Line } from "./assembler.ts";
import { bankFinder, markedBank } from "./banks.ts";
import { dispatcherOf } from "./calls.ts";
import { tidy, withLastCalls } from "./flow.ts";
import {
  doorOf,
  gateway,
  MOST_NATIVE_ARGUMENTS,
  SUSPEND,
  SUSPENSION_BYTES,
  withDoor,
  type Entry,
} from "./gateway.ts";
import { Base, calleesOf, type Routine } from "./ir.ts";
import { layOut, type Layout } from "./layout.ts";
import { CROSSING_BYTES, loader, MOST_BANKS, PAGE_BYTES, stubFor } from "./loader.ts";
import type { Memory } from "./memory.ts";
import { merged } from "./merge.ts";
import type { Region } from "./regions.ts";
import { FREE_REGISTERS } from "./registers.ts";
import { selectInstructions } from "./select.ts";
import { translateAll } from "./statements.ts";
import { hasResult, survey, type Survey } from "./survey.ts";

export interface MachineCode extends Layout, Pick<Survey, "functions"> {
  entries: Entry[];
  memory: Memory;
  /** The most stack that one call takes, until it returns or waits for a callback. */
  callBytes: number;
  /** What each number of a fault means, from 1. */
  faults: string[];
}

/** The faults that are no function's come first. */
export const enum Fault {
  Stack = 1,
  Checksum,
}

type Routines = Map<string, Routine>;

/** The routines that these lead to, callers first. */
function reachedFrom(names: string[], routines: Routines): string[] {
  const reached = new Set(names);
  for (const name of reached)
    for (const callee of calleesOf(routines.get(name)!)) if (routines.has(callee)) reached.add(callee);
  return [...reached];
}

function refuseRecursion(routines: Routines, program: Program): void {
  for (const [name, routine] of routines) {
    const callees = calleesOf(routine).filter((callee) => routines.has(callee));
    if (reachedFrom(callees, routines).includes(name))
      fail(
        program.declarations.get(name)!.at,
        `Machine code cannot use recursion, and ${writtenName(program, name)} leads to itself. Write a loop.`,
      );
  }
}

interface Selected {
  lines: Line[];
  changes: readonly number[];
  /** The most stack that it takes with its callees. */
  stackBytes: number;
}

/** Callees come first, so that a caller knows which registers they leave alone. */
function selectAll(
  routines: Routines,
  bankOf: (name: string) => string | undefined,
  faultNumberOf: (name: string) => number,
): (name: string) => Selected {
  const done = new Map<string, Selected>([
    [SUSPEND, { lines: [], changes: FREE_REGISTERS, stackBytes: SUSPENSION_BYTES }],
  ]);
  return function selected(name: string): Selected {
    if (!done.has(name)) {
      const { routine, allocation } = allocate(
        withLastCalls(routines.get(name)!),
        (callee) => selected(callee).changes,
      );
      const { lines, frameBytes } = selectInstructions(routine, allocation, faultNumberOf);
      const below = calleesOf(routine).map(
        (callee) =>
          selected(callee).stackBytes +
          (bankOf(callee) && bankOf(callee) !== bankOf(name) ? CROSSING_BYTES : 0),
      );
      done.set(name, { lines, changes: allocation.changes, stackBytes: frameBytes + Math.max(0, ...below) });
    }
    return done.get(name)!;
  };
}

function entryFor(
  name: string,
  routines: Routines,
  source: t.FunctionExpression,
  isResident: boolean,
  program: Program,
): Entry {
  const takesBase = reachedFrom([name], routines).some((reached) =>
    routines
      .get(reached)!
      .steps.some((step) =>
        "base" in step ? step.base === (Base.Own as number) : step.op === "call" && step.name === SUSPEND,
      ),
  );
  const { at } = program.declarations.get(name)!;
  const most = MOST_NATIVE_ARGUMENTS - Number(takesBase);
  if (source.params.length > most)
    fail(
      at,
      `Machine code cannot take more than ${most} arguments from JavaScript here. Pack two into one, or keep some in a record.`,
    );
  if (isResident && takesBase)
    fail(at, "Resident machine code cannot use an overlay's state. List that state's file as resident.");
  return { name, parameters: source.params.length, takesBase, hasResult: hasResult(source) };
}

/** Gives undefined if no function is marked. */
export function compile(
  program: Program,
  isResident: (name: string) => boolean,
  regions: readonly Region[],
): MachineCode | undefined {
  const found = survey(program, isResident);
  const { functions, memory } = found;
  if (found.entries.length === 0) return undefined;
  const written: Routines = new Map(
    translateAll(program, found).map((routine) => [routine.name, tidy(routine)]),
  );
  for (const [name, variable] of memory.variables)
    if (variable.kind === "callback") written.set(name, tidy(dispatcherOf(name, variable)));
  refuseRecursion(written, program);
  const marks = new Map<string, string>();
  for (const [name, source] of functions) {
    const bank = markedBank(source);
    if (bank) marks.set(name, bank);
  }
  const routines = merged(written, [...found.entries, ...marks.keys()]);

  const entries = found.entries.map((name) =>
    entryFor(name, routines, functions.get(name)!, isResident(name), program),
  );
  // The first region is the faster. It gets the resident code, and then the entries that lead to the most.
  const rank = (name: string): number =>
    (isResident(name) ? routines.size : 0) + reachedFrom([name], routines).length;
  const order = [
    ...new Set(
      found.entries.toSorted((a, b) => rank(b) - rank(a)).flatMap((name) => reachedFrom([name], routines)),
    ),
  ];
  const describe = (name: string): string => {
    const at = program.declarations.get(name)?.at;
    return at ? `${writtenName(program, name)} (${at.file}:${at.line})` : name;
  };
  const faults = ["its callbacks nested too deeply", "its file in Storage has moved or is damaged"];
  const bankOf = bankFinder(
    order.map((name) => routines.get(name)!),
    found.entries,
    marks,
  );
  const selected = selectAll(
    routines,
    bankOf,
    (name) => faults.indexOf(describe(name)) + 1 || faults.push(describe(name)),
  );
  const callBytes = CROSSING_BYTES + Math.max(...order.map((name) => selected(name).stackBytes));

  const banked = new Map<string, Block[]>();
  const [stubs, fixed]: Block[][] = [[], []];
  for (const name of order) {
    const [bank, entry, { lines }] = [bankOf(name), entries.find((one) => one.name === name), selected(name)];
    const blockOf = (body: Line[]): Block => (entry ? withDoor(entry, body) : { name, lines: body });
    if (bank) banked.set(bank, [...(banked.get(bank) ?? []), { name, lines }]);
    else fixed.push(blockOf(lines));
    if (marks.has(name)) stubs.push(blockOf(stubFor(name, [...banked.keys()].indexOf(bank!) + 1)));
  }
  if (banked.size > MOST_BANKS)
    fail(
      undefined,
      `Machine code can have ${MOST_BANKS} banks, and has ${banked.size}. Give two the same name.`,
    );

  const ownerWords = Math.ceil(regions.at(-1)!.bytes / PAGE_BYTES / 4);
  const owners = memory.allocate(Base.Resident, ...Array.from({ length: ownerWords }, () => 0));
  const layout = layOut(
    [...gateway(Fault.Stack), ...loader(Fault.Checksum, 4 * owners.word), ...stubs, ...fixed],
    banked,
    regions,
    (block) => describe(found.entries.find((name) => doorOf(name) === block) ?? block),
  );
  return { ...layout, entries, functions, memory, callBytes, faults };
}

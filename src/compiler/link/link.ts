import { TraceMap } from "@jridgewell/trace-mapping";
import type { Board } from "../../boards/board.ts";
import { absorbSingleCalls } from "../passes/absorb.ts";
import type { Bundle } from "../bundle.ts";
import { placeData } from "../passes/data.ts";
import { emit, type CodeFile, type Spelling } from "./emit.ts";
import { fold } from "../passes/fold.ts";
import { inline } from "../passes/inline.ts";
import { parseProgram } from "../passes/parse.ts";
import type { Program } from "../passes/program.ts";
import { READ_TABLE } from "../runtime.ts";
import { replaceScalars } from "../passes/scalars.ts";
import { checkPortsAreFilled, type ResidentList } from "./resident.ts";
import type { Region } from "../xtensa/regions.ts";
import { linkMachineCode } from "./machine.ts";
import { split } from "./split.ts";

function simplify(program: Program): void {
  do fold(program);
  while (replaceScalars(program));
}

export interface LinkOptions extends Spelling {
  board: Board;
  resident: ResidentList | undefined;
  regions: readonly Region[];
}

export interface Linked {
  code: CodeFile[];
  tables: Uint8Array;
  origins: Map<string, string>;
  machine: ReturnType<typeof linkMachineCode>;
}

/** Runs the passes that turn one bundle into Storage files. docs/espruino.md describes them. */
export function link(bundle: Bundle, { board, resident, regions, ...spelling }: LinkOptions): Linked {
  const program = parseProgram(bundle, board);
  // Nothing calls the table reader until the data is placed, and it must not be dropped before.
  program.entries.set(READ_TABLE, READ_TABLE);
  fold(program);
  replaceScalars(program);
  if (resident) checkPortsAreFilled(program, resident);
  simplify(program);
  const machine = linkMachineCode(program, resident?.files ?? [], regions);
  inline(program);
  simplify(program);
  absorbSingleCalls(program);
  inline(program);
  simplify(program);
  const tables = placeData(program, machine?.code.memory.tables);
  return {
    code: emit(program, split(program, bundle.imports, resident), new TraceMap(bundle.map), spelling),
    tables,
    machine,
    origins: program.origins,
  };
}

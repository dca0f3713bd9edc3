import { join, resolve } from "node:path";
import type { Board } from "../boards/board.ts";
import type { PieceSet } from "../solver/puzzles.ts";
import type { Drill } from "../firmware/game/drill.ts";
import { DRILLS_FILE } from "../firmware/saves/drillsFormat.ts";
import { packageRoot } from "../common/paths.ts";
import { bundle, TABLE_FILE } from "./bundle.ts";
import { checkDialect } from "./check/dialect.ts";
import { drillsFile } from "./drills.ts";
import { reportProblems } from "./error.ts";
import { inLookUpOrder } from "./link/file-order.ts";
import type { Firmware } from "./firmware.ts";
import { readResidentList } from "./link/resident.ts";
import { link } from "./link/link.ts";
import { MACHINE_FILE } from "./link/machine-runtime.ts";
import type { Region } from "./xtensa/regions.ts";
import { POWERUP_STAND_IN } from "./powerups.ts";
import { runOnNode } from "./run-on-node.ts";
import { TABLES_FILE } from "./runtime.ts";

export interface Job {
  board: Board;
  entry: string;
  residentList: string | undefined;
  isGame: boolean;
  checksDialect: boolean;
  readable: boolean;
  asText: boolean;
  regions: readonly Region[];
  /** The paths of the user's powerups. */
  powerups: string[];
  puzzles: PieceSet[];
  drills: Drill[];
}

type Files = Map<string, Uint8Array>;

/** Espruino cuts a longer name short without a word. */
const LONGEST_NAME = 28;
const ART_SOURCE = "src/art/build.ts";

function buildArt(board: Board): Promise<Files> {
  return runOnNode(join(packageRoot, ART_SOURCE), board, (art) =>
    (art["buildArt"] as (board: Board) => Files)(board),
  );
}

/** One whole build, but for the check of the types. */
export async function assemble({
  board,
  entry,
  residentList,
  isGame,
  checksDialect,
  readable,
  asText,
  regions,
  powerups,
  puzzles,
  drills,
}: Job): Promise<Firmware> {
  const [program, art, resident] = await Promise.all([
    bundle(entry, board, powerups, puzzles),
    isGame ? buildArt(board) : [],
    residentList === undefined ? undefined : readResidentList(residentList, board),
  ]);
  const sources = [...program.imports.keys()].filter(
    (file) => !TABLE_FILE.test(file) && !POWERUP_STAND_IN.test(file),
  );
  if (checksDialect) reportProblems(checkDialect(sources.map((file) => resolve(packageRoot, file))));
  const { code, tables, origins, machine } = link(program, { board, readable, asText, resident, regions });

  const files: Files = new Map();
  const makers = new Map<string, string>();
  const add = (name: string, bytes: Uint8Array, file: string): void => {
    const refuse = (cause: string): void =>
      reportProblems([{ file, line: 1, message: `The Storage name "${name}" ${cause}.` }]);
    if (name.length > LONGEST_NAME) refuse(`is longer than ${LONGEST_NAME} characters`);
    if (!/^[\w.-]+$/.test(name)) refuse("may hold only letters, digits, dots, dashes and underscores");
    if (makers.has(name)) refuse(`is already used by ${makers.get(name)}`);
    makers.set(name, file);
    files.set(name, bytes);
  };
  if (tables.length > 0) add(TABLES_FILE, tables, "the tables");
  if (machine) add(MACHINE_FILE, machine.file, "the machine code");
  for (const [name, bytes] of art) add(name, bytes, ART_SOURCE);
  if (isGame) add(DRILLS_FILE, drillsFile(drills), "the drills");
  for (const { name, code: text, file } of code) add(name, new Uint8Array(Buffer.from(text, "latin1")), file);
  return {
    board,
    files: inLookUpOrder(files),
    sourceMaps: new Map(code.map(({ name, map }) => [name, map])),
    room: machine?.code.places,
    listing: readable && machine ? [...machine.code.assemblies, ...machine.code.banks] : undefined,
    origins: readable ? origins : undefined,
  };
}

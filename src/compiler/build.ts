import { mkdir, writeFile } from "node:fs/promises";
import { realpathSync } from "node:fs";
import { join } from "node:path";
import type { Board } from "../boards/board.ts";
import { packageRoot } from "../common/paths.ts";
import type { Problem } from "./check/dialect.ts";
import { reportProblems } from "./error.ts";
import { cached } from "./cache.ts";
import type { Firmware } from "./firmware.ts";
import { powerupPaths, userFolder } from "./powerups.ts";
import { puzzleFolder, readPuzzles } from "./puzzles.ts";
import { ESP32_REGIONS, type Region } from "./xtensa/regions.ts";

export interface BuildOptions {
  board: Board;
  /** Whether to check the dialect and the types. True unless set. */
  check?: boolean;
  /** Keeps names and layout, for reading what the passes made. Such a build is slow on Espruino. */
  readable?: boolean;
  /** Stores the code as text, for an Espruino that cannot read its tokens. That takes more Storage and RAM. */
  asText?: boolean;
  /** Another program than the game. It is built without art, type check or cache. */
  entry?: string;
  /** That program's list of resident files. Without one, it keeps in RAM what its first file imports. */
  residentList?: string;
  /** Where that program's machine code goes. The ESP32's memories unless given. */
  regions?: readonly Region[];
  /** A folder of the user's own powerups. BLOCKWELL_POWERUPS unless given. */
  powerups?: string;
  /** A folder of the user's own piece files. BLOCKWELL_PUZZLES unless given. */
  puzzles?: string;
  /** A folder of the user's own drills. BLOCKWELL_DRILLS unless given. */
  drills?: string;
}

const BOOT_SOURCE = "src/firmware/hardware/boot/boot.ts";
const RESIDENT_LIST = "src/firmware/ports/resident.table.ts";

export function drillFolder(): string | undefined {
  return process.env["BLOCKWELL_DRILLS"] || undefined;
}

/** The type checker is a process of its own, so it runs alongside. */
async function checkGame(powerups: string[]): Promise<{ dialect: Problem[]; types: Problem[] }> {
  const { checkTypes, firmwareFiles } = await import("./check/typecheck.ts");
  const { checkDialect } = await import("./check/dialect.ts");
  const [types, dialect] = await Promise.all([
    checkTypes(packageRoot, powerups),
    Promise.resolve().then(() => checkDialect([...firmwareFiles(), ...powerups])),
  ]);
  return { dialect, types };
}

/** Makes the Storage files for a board. A fault in the source throws a BuildError with its file and line. */
export async function buildFirmware({
  board,
  check = true,
  readable = false,
  asText = false,
  entry,
  residentList = entry === undefined ? join(packageRoot, RESIDENT_LIST) : undefined,
  regions = ESP32_REGIONS,
  powerups: folder = userFolder(),
  puzzles: piecesFolder = puzzleFolder(),
  drills: drillsFolder = drillFolder(),
}: BuildOptions): Promise<Firmware> {
  const powerups = powerupPaths(folder);
  const puzzles = readPuzzles(piecesFolder);
  const drills = drillsFolder === undefined ? [] : (await import("./drills.ts")).readDrills(drillsFolder);
  const make = async (boot: string, isGame: boolean): Promise<Firmware> => {
    // Loading Babel takes longer than reading a cached build.
    const { assemble } = await import("./assemble.ts");
    const checksDialect = check && !isGame;
    return assemble({
      board,
      checksDialect,
      readable,
      asText,
      regions,
      powerups,
      puzzles,
      drills,
      entry: boot,
      residentList,
      isGame,
    });
  };
  if (entry !== undefined) return make(realpathSync(entry), false);

  // The checks do not depend on the board, so every board's build shares them.
  const [checks, firmware] = await Promise.allSettled([
    check ? cached("checks", () => checkGame(powerups), powerups) : { dialect: [], types: [] },
    cached(
      { board, readable, asText, puzzles, drills },
      () => make(join(packageRoot, BOOT_SOURCE), true),
      powerups,
    ),
  ]);
  // A fault often trips several stages. The one that explains it best speaks first.
  if (checks.status === "fulfilled") reportProblems(checks.value.dialect);
  if (firmware.status === "rejected") throw firmware.reason;
  if (checks.status === "rejected") throw checks.reason;
  reportProblems(checks.value.types);
  return firmware.value;
}

/** Writes each Storage file into a folder, with `NAME.map` beside each file of code. */
export async function writeFirmware(firmware: Firmware, folder: string): Promise<void> {
  await mkdir(folder, { recursive: true });
  for (const [name, bytes] of firmware.files) await writeFile(join(folder, name), bytes);
  for (const [name, map] of firmware.sourceMaps) await writeFile(join(folder, `${name}.map`), map);
}

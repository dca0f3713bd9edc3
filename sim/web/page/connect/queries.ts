// What the panel asks of a board. None of it changes a file.
import type { Link } from "../../../../src/installer/protocol/link.ts";
import { listFiles, readFile, storageStats, type Files } from "../../../../src/installer/protocol/storage.ts";

const POLL_MS = 250;
const POLLS = 60;
const SCREEN = "typeof blockwell=='undefined'?null:blockwell.screen";
/** Screens that must be left to end by themselves. */
const PASSING_SCREENS = ["boot", "loading", "tidying"];
const RECORD_FILE = /^(save\.scores|save\.wins|replay)\./;

export interface Facts {
  version: string;
  chip: string;
  memory: { free: number; total: number; blocksize: number };
  freeStorageBytes: number;
  /** Null unless Blockwell is running. */
  screen: string | null;
}

/** As `blockwell.state()` gives them on the diagnostics screen. */
export interface Figures {
  unitMs: number;
  freeBlocks: number;
  /** Builds without machine code give neither. */
  code?: "machine" | "interpreted";
  whyInterpreted?: string;
  played?: { pressToPixelMs: number; freeBlocksInPlay: number };
}

export async function readFacts(link: Link): Promise<Facts> {
  const facts = await link.ask<Omit<Facts, "freeStorageBytes">>(
    `{version:process.version,chip:process.env.BOARD,memory:process.memory(),screen:${SCREEN}}`,
  );
  const { totalBytes, fileBytes } = await storageStats(link);
  return { ...facts, freeStorageBytes: totalBytes - fileBytes };
}

/** The Storage files of scores, wins and replays. */
export async function readRecords(
  link: Link,
  progress: (done: number, total: number) => void,
): Promise<Files> {
  const names = (await listFiles(link)).filter((name) => RECORD_FILE.test(name));
  const files: Files = new Map();
  for (const name of names) {
    files.set(name, await readFile(link, name));
    progress(files.size, names.length);
  }
  // The game is still running, and needs the RAM that the reading took.
  await link.ask("delete global.$bw");
  return files;
}

async function settledScreen(link: Link): Promise<string | null> {
  for (let poll = 0; poll < POLLS; poll++) {
    const screen = await link.ask<string | null>(SCREEN);
    if (screen === null || !PASSING_SCREENS.includes(screen)) return screen;
    await link.pause(POLL_MS);
  }
  throw new Error("The game is still starting. Try again, or press the board's reset button.");
}

/** Opens the firmware's own diagnostics screen. A press that the owner has just timed there is not thrown away. */
export async function runDiagnostics(link: Link): Promise<Figures> {
  const before = await settledScreen(link);
  if (before === null) throw new Error("Blockwell is not running on the board. Install it first.");
  if (before === "diagnostics") {
    const shown = await link.ask<Figures | undefined>("blockwell.state()");
    if (shown?.played) return shown;
  }
  await link.ask("blockwell.play({diagnostics:true})");
  const screen = await settledScreen(link);
  if (screen === "diagnostics") return link.ask<Figures>("blockwell.state()");
  throw new Error(
    `The board went to the screen "${screen}" instead. Install this version of the game, and try again.`,
  );
}

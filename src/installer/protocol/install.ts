import { readOwnersFiles } from "./backup.ts";
import { bluetoothIsOn, connect, countBlocks, startGame, stopProgram, switchBluetooth } from "./control.ts";
import type { Interpreter, Start } from "./control.ts";
import { FlashError } from "./errors.ts";
import { checkInterpreter, noticesFor, PLAY_BLOCKS, readsTokens, tooLittleRam } from "./fitness.ts";
import { Link } from "./link.ts";
import { MANIFEST_FILE } from "./manifest.ts";
import { BOOT_FILE, checkFirmware, footprint, planInstall, type Plan } from "./plan.ts";
import { latestFiles, lostFiles, type Backups } from "./safekeeping.ts";
import { planSaves } from "./saves.ts";
import {
  compact,
  differingFiles,
  eraseFiles,
  listFiles,
  readFile,
  storageStats,
  writeFiles,
  type Files,
} from "./storage.ts";
import type { Transport } from "./transport.ts";

/** Compaction is slow and a power cut in it is costly, so for the saves alone it waits until less than this would be left. */
const ROOMY_BYTES = 64 * 1024;

/** While this file is there, the game begins with its test card. The game erases it. */
const FIRST_BOOT: Files = new Map([["firstBoot", Uint8Array.of(0x31)]]);

export interface Observer {
  step(description: string): void;
  /** Bytes stored so far, of all that there are to store. */
  progress(done: number, total: number): void;
}

export interface InstallOptions {
  /** Goes on with an Espruino that is older than the tested one. */
  keepInterpreter?: boolean;
  /** Makes the same files with their code as text, for an Espruino that cannot read its tokens. */
  buildAsText?: () => Promise<Files>;
}

/** An install whose every file the board has read back correctly. Anything less is a `FlashError`. */
export interface Installed {
  interpreter: Interpreter;
  fileCount: number;
  fileBytes: number;
  /** How many of the files had to be sent. */
  filesSent: number;
  /** The owner's files that the board had lost, and now has again. */
  restored: string[];
  bytesSent: number;
  resends: number;
  start: Start;
  /** Warnings about the board, as sentences. */
  notices: string[];
}

const sizeOf = (files: Files): number => [...files.values()].reduce((sum, data) => sum + data.length, 0);

const only = (files: Files, names: string[]): Files =>
  new Map([...files].filter(([name]) => names.includes(name)));

/**
 * Turns Bluetooth off, and gives the blocks of RAM that the game will have. The true count shows only after the reboot
 * that erases `programs`, so a board that is then refused gets them back, and its Bluetooth too.
 */
async function freeRam(link: Link, programs: string[], observer: Observer): Promise<number> {
  const before = await countBlocks(link);
  if (!(await bluetoothIsOn(link))) {
    if (before < PLAY_BLOCKS) throw tooLittleRam(before);
    return before;
  }
  const copies: Files = new Map();
  if (before < PLAY_BLOCKS) for (const name of programs) copies.set(name, await readFile(link, name));
  observer.step("Turning Bluetooth off, which reboots the board");
  await eraseFiles(link, programs);
  await switchBluetooth(link, "off");
  const blocks = await countBlocks(link);
  if (blocks >= PLAY_BLOCKS) return blocks;
  observer.step("Putting the board back as it was");
  await switchBluetooth(link, "on");
  await upload(link, [copies], observer);
  throw tooLittleRam(blocks);
}

/** Makes room for `incoming`, and says whether it had to compact Storage. */
async function clearTheWay(link: Link, plan: Plan, incoming: Files, observer: Observer): Promise<boolean> {
  await eraseFiles(link, plan.programs);
  // A `.bootrst` outlives a reset, so it has only now stopped for good.
  if (plan.programs.includes(".bootrst")) await stopProgram(link);

  await eraseFiles(link, plan.oldFiles);
  const { trashBytes, freeBytes } = await storageStats(link);
  const needed = footprint([...incoming.values()].map((data) => data.length));
  // Every look-up of the files to come would read the headers of the trash before them.
  const isWorthIt = plan.changed.length > 0 || freeBytes - needed < ROOMY_BYTES;
  if (trashBytes === 0 || !isWorthIt) return false;
  observer.step("Compacting Storage; do not unplug the board");
  await compact(link);
  // What `.boot0` to `.boot3` defined still points to where their code used to be.
  await stopProgram(link);
  return true;
}

async function verify(link: Link, files: Files): Promise<void> {
  const differing = await differingFiles(link, files);
  if (differing.length === 0) return;
  // A damaged boot file must not run at the next power-up.
  await eraseFiles(
    link,
    differing.filter((name) => name.startsWith(".boot")),
  );
  throw new FlashError(
    "verify",
    `The CRC on the board is wrong for ${differing.join(", ")}. The game was not started.`,
    "Run this again. If it fails again, suspect the power supply or the board's flash chip.",
  );
}

async function upload(link: Link, parts: Files[], observer: Observer): Promise<void> {
  const total = parts.reduce((sum, part) => sum + sizeOf(part), 0);
  let done = 0;
  for (const part of parts) {
    await writeFiles(link, part, (bytes) => observer.progress((done += bytes), total));
    await verify(link, part);
  }
}

/**
 * Installs the files, stores the payloads in `saves`, and starts the game. With `backups`, the owner's files are
 * copied there first, and those that the board has lost come back. The caller opens and closes the transport.
 */
export async function install(
  transport: Transport,
  files: Files,
  observer: Observer,
  saves: Files = new Map(),
  backups?: Backups,
  { keepInterpreter = false, buildAsText }: InstallOptions = {},
): Promise<Installed> {
  checkFirmware(files);
  const link = new Link(transport);
  const interpreter = await connect(link);
  checkInterpreter(interpreter, keepInterpreter);
  if (buildAsText && !readsTokens(interpreter)) {
    observer.step(`Building again with the code as text, for Espruino ${interpreter.version}`);
    files = await buildAsText();
  }
  observer.step(`Found Espruino ${interpreter.version} on ${interpreter.chip}; stopping its program`);
  await stopProgram(link);

  observer.step("Reading the saves and comparing the files");
  const serial = await link.ask<string>("process.env.SERIAL||'unknown'");
  const onBoard = await readOwnersFiles(link);
  const present = await listFiles(link);
  // A boot file with no manifest is some other program's.
  const wasPlayable = present.includes(BOOT_FILE) && present.includes(MANIFEST_FILE);
  const lost = lostFiles(onBoard, (await backups?.load(serial)) ?? new Map(), wasPlayable);
  const owners: Files = new Map([...onBoard, ...lost]);
  const { records, replaced } = planSaves(owners, saves);
  const kept = latestFiles(new Map([...owners, ...records]));
  let newSaves = only(kept, [...lost.keys(), ...records.keys()]);
  const plan = await planInstall(link, files, newSaves);
  await backups?.store(serial, kept);

  const hasWork = !plan.upToDate || newSaves.size > 0 || (await bluetoothIsOn(link));
  const blocks = await freeRam(link, plan.programs, observer);

  let filesSent = 0;
  if (hasWork) {
    let body = only(plan.body, plan.changed);
    if (await clearTheWay(link, plan, new Map([...body, ...newSaves, ...plan.boot]), observer)) {
      // A reset during compaction can damage or wipe what was to stay.
      body = only(plan.body, await differingFiles(link, plan.body));
      newSaves = only(kept, await differingFiles(link, kept));
    }
    filesSent = only(files, [...body.keys(), BOOT_FILE]).size;
    observer.step(`Uploading ${filesSent} of ${files.size} files and checking their CRCs`);
    const isNewBoard = !wasPlayable && owners.size === 0;
    await upload(link, [body, isNewBoard ? FIRST_BOOT : new Map(), newSaves, plan.boot], observer);
    await eraseFiles(link, replaced);
  }

  observer.step("Starting the game");
  const start = await startGame(link, interpreter);
  const { bytesSent, resends } = link;
  const restored = [...newSaves.keys()].filter((name) => !records.has(name));
  return {
    interpreter,
    fileCount: files.size,
    fileBytes: sizeOf(files),
    filesSent,
    restored,
    bytesSent,
    resends,
    start,
    notices: noticesFor(interpreter, blocks),
  };
}

// Saves that outlast a power cut. Each has two slots, and a write goes to the one that is not the latest.
import {
  CRC_BYTES,
  examine,
  HEADER_BYTES,
  recordHeader,
  recordTrailer,
  SAVE_VERSION,
  Slot,
  slotName,
} from "./record.ts";
import { storage } from "../ports/storage.ts";

/** Espruino's own header and padding, and as much again to stay clear of the end. */
export const FILE_OVERHEAD = 72;
/** Room for all that one game can save: a suspension, two replays, scores and totals. */
const LOW_SPACE = 24576;

/** Raises a problem that lasts, once a boot. One that must wait for another is raised at a later read. */
export function raiseProblem(name: string, problem: string): void {
  const mark = (storage.crc(name) & 0xfffff).toString(36) + " ";
  if (storage.problem || storage.raised.includes(mark)) return;
  storage.raised += mark;
  const words = name.startsWith("save.") ? name.substr(5) : name;
  storage.problem = problem + ": " + words.replace(".", " ").toUpperCase();
}

/** What went wrong since the last call, in words for the player. */
export function takeSaveProblem(): string | undefined {
  const problem = storage.problem;
  storage.problem = undefined;
  return problem;
}

/** A save's two slots, examined. Each look-up reads the header of every file before it, so it is done once. */
interface Slots {
  name: string;
  /** The slot with the latest whole record, or -1. */
  latest: number;
  /** That record's sequence number, or 0. */
  sequence: number;
  /** It stays in flash, and `substr` cuts it without copying. */
  payload: string | undefined;
  isNewer: boolean;
  isDamaged: boolean;
}

function examineSlots(name: string): Slots {
  const slots: Slots = {
    name: name,
    latest: -1,
    sequence: 0,
    payload: undefined,
    isNewer: false,
    isDamaged: false,
  };
  for (let slot = 0; slot < 2; slot++) {
    const record = storage.files.read(slotName(name, slot));
    const found: Slot = examine(record, storage.crc);
    if (found === Slot.Newer) slots.isNewer = true;
    if (found === Slot.Damaged) slots.isDamaged = true;
    if (found > Slot.Empty && (slots.latest < 0 || found > slots.sequence)) {
      slots.latest = slot;
      slots.sequence = found;
      slots.payload = record!.substr(HEADER_BYTES, record!.length - HEADER_BYTES - CRC_BYTES);
    }
  }
  return slots;
}

function payloadOf(slots: Slots): string | undefined {
  if (slots.isNewer) raiseProblem(slots.name, "SAVED BY NEWER FIRMWARE");
  else if (slots.isDamaged) raiseProblem(slots.name, "DAMAGED SAVE");
  return slots.isNewer ? undefined : slots.payload;
}

function examineAndRemember(name: string): Slots {
  const slots = examineSlots(name);
  if (!slots.isNewer && !slots.isDamaged)
    storage.known[name] = slots.payload === undefined ? null : slots.payload;
  return slots;
}

/** The latest whole payload. A sound save is examined only once between two writes. */
export function readSave(name: string): string | undefined {
  const known = storage.known[name];
  if (known !== undefined) return known === null ? undefined : known;
  return payloadOf(examineAndRemember(name));
}

/** Makes the next `readSave` quick. It is that call which tells the player of any damage. */
export function readAhead(name: string): void {
  if (storage.known[name] === undefined) examineAndRemember(name);
}

/** Those of the names that have a file. One listing is quicker than looking for several saves that are not there. */
export function savesAmong(names: string[]): string[] {
  let files: string[] | undefined;
  return names.filter(function (name): boolean {
    if (storage.known[name] !== undefined) return storage.known[name] !== null;
    if (!files) files = storage.files.list(name.substr(0, name.indexOf(".") + 1));
    if (files.includes(slotName(name, 0)) || files.includes(slotName(name, 1))) return true;
    storage.known[name] = null;
    return false;
  });
}

/** Every write is a look-up too, so text is gathered up to this length first. */
const GATHERED_BYTES = 1536;

function writeRecord(file: string, header: string, parts: (string | Uint8Array)[], size: number): void {
  let at = 0;
  let text = header;
  function put(piece: string | Uint8Array): void {
    if (piece.length) storage.files.write(file, piece, at, size);
    at += piece.length;
  }
  for (const piece of parts) {
    if (typeof piece === "string" && text.length + piece.length <= GATHERED_BYTES) {
      text += piece;
    } else {
      put(text);
      put(piece);
      text = "";
    }
  }
  if (at) {
    put(text);
    put(recordTrailer(storage.crc(storage.files.read(file)!.substr(0, at))));
  } else {
    put(text + recordTrailer(storage.crc(text)));
  }
}

/** Stores the parts, joined. On false the old save stands, and there is a problem to take. */
export function writeSave(name: string, parts: (string | Uint8Array)[], justExamined?: Slots): boolean {
  const slots = justExamined || examineSlots(name);
  delete storage.known[name];
  let length = 0;
  for (const piece of parts) length += piece.length;
  const size = HEADER_BYTES + length + CRC_BYTES;
  if (slots.isNewer) {
    storage.problem = "NOT SAVED: NEWER FIRMWARE'S SAVE IS KEPT";
  } else if (storage.files.getFree() < size + FILE_OVERHEAD) {
    // The write would compact Storage, under the code that is running from it.
    storage.problem = "NOT SAVED: STORAGE IS FULL";
  } else {
    try {
      const header = recordHeader(SAVE_VERSION, slots.sequence + 1, length);
      writeRecord(slotName(name, slots.latest === 0 ? 1 : 0), header, parts, size);
      return true;
    } catch (error) {
      storage.problem = "NOT SAVED: " + String((error as Error).message).toUpperCase();
    }
  }
  return false;
}

export function eraseSave(name: string): void {
  const slots = examineSlots(name);
  if (slots.isNewer) return;
  delete storage.known[name];
  // The older goes first, or a power cut in between would bring it back.
  const older = slots.latest === 1 ? 0 : 1;
  storage.files.erase(slotName(name, older));
  storage.files.erase(slotName(name, 1 - older));
}

function jsonOf(name: string, text: string | undefined): object | undefined {
  if (text === undefined) return undefined;
  try {
    const value = JSON.parse(text);
    if (value && typeof value === "object") return value;
  } catch {
    // Reported below, like any other payload that makes no sense.
  }
  raiseProblem(name, "DAMAGED SAVE");
  return undefined;
}

/** A save that holds a JSON object or list. */
export function readJson(name: string): object | undefined {
  return jsonOf(name, readSave(name));
}

/** Stores what `change` makes of a save. It writes nothing if that is undefined, or what the save holds already. */
export function updateJson(
  name: string,
  change: (stored: object | undefined) => object | undefined,
): boolean {
  const slots = storage.known[name] === undefined ? examineAndRemember(name) : undefined;
  const stored = slots ? payloadOf(slots) : readSave(name);
  const value = change(jsonOf(name, stored));
  const text = value && JSON.stringify(value);
  return !text || text === stored || writeSave(name, [text], slots);
}

export function writeJson(name: string, value: object): boolean {
  return updateJson(name, function (): object {
    return value;
  });
}

/** Whether Storage is short of room, and a compaction would give some back. */
export function needsTidying(): boolean {
  if (storage.cannotTidy || storage.files.getFree() >= LOW_SPACE) return false;
  const stats = storage.files.getStats();
  // A little trash is not worth a reboot, until the free space is as little.
  return stats.trashBytes * 2 > stats.freeBytes;
}

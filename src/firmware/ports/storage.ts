import type { Overlay } from "./overlays.ts";

/** The part of Espruino's Storage that saves use. */
export interface Files {
  /** The string stays in flash. */
  read(name: string): string | undefined;
  /** A write at offset 0 replaces the file with one of `size` bytes, which later writes fill. */
  write(name: string, data: string | Uint8Array, offset: number, size: number): boolean;
  /** The names that contain this text. */
  list(text: string): string[];
  erase(name: string): void;
  getFree(): number;
  getStats(): { freeBytes: number; trashBytes: number };
}

/** Resident, and filled in by src/firmware/hardware at boot. */
export interface StoragePort {
  files: Files;
  crc: (bytes: string | Uint8Array) => number;
  /** Compacts and reboots, from a timer. Calls `onFailure` instead if nothing could be moved. */
  compactor: Overlay<(onFailure: () => void) => void>;
  /** The payload of each save that has been read, in place in flash, or null if there is none. */
  known: Record<string, string | null | undefined>;
  /** What the player has yet to be told. */
  problem: string | undefined;
  /** A mark for each lasting problem that has been raised since boot. */
  raised: string;
  /** A compaction has failed since boot. */
  cannotTidy?: boolean;
}

export const storage = {} as StoragePort;

import { isArrayBuffer, toBytes } from "./bytes.ts";
import { runnableForm } from "./code.ts";
import { Fault } from "./fault.ts";
import { storedName, type Flash } from "./flash.ts";
import type { Intrinsics } from "./intrinsics.ts";
import { endsInStartOf } from "./search.ts";

export interface StorageParts {
  onRead?: (name: string, offset: number, length: number) => void;
  flash: Flash;
  intrinsics: Intrinsics;
  /** The firmware's own files. Functions and strings made from them point into flash. */
  installed: ReadonlySet<string>;
  /** The files of code, which are read in their `runnableForm`. */
  labelled: ReadonlySet<string>;
}

/** `require("Storage")`, for one run of the interpreter. */
export class StorageModule {
  private readonly parts: StorageParts;
  private readonly inUse = new Set<string>();
  private moved: string | undefined;

  constructor(parts: StorageParts) {
    this.parts = parts;
  }

  /** Reads a file that the interpreter will keep pointers into. */
  use(name: string): string | undefined {
    this.parts.flash.countWalk(name);
    if (this.parts.installed.has(name)) this.inUse.add(name);
    return this.parts.flash.read(name);
  }

  /** Called before each handler, since its code may be what moved. */
  requireUnmoved(): void {
    if (this.moved === undefined) return;
    throw new Fault(`Storage.compact() moved "${this.moved}" while it was in use: reload straight after it`);
  }

  exports(): object {
    const { flash, intrinsics } = this.parts;
    const writeJSON = (name: unknown, value: unknown): boolean => this.write(name, JSON.stringify(value));
    const afterWalk = <Result>(result: Result): Result => {
      flash.countWalk();
      return result;
    };
    return {
      read: (name: unknown, offset?: number, length?: number) => this.read(String(name), offset, length),
      readJSON: (name: unknown, quiet?: boolean): unknown => {
        flash.countWalk(String(name));
        const text = flash.read(String(name));
        try {
          return text === undefined ? undefined : intrinsics.JSON.parse(text);
        } catch (error) {
          if (quiet) return undefined;
          throw error;
        }
      },
      readArrayBuffer: (name: unknown) => {
        const text = this.use(String(name));
        return text === undefined ? undefined : toBytes(text, intrinsics.Uint8Array).buffer;
      },
      write: (name: unknown, data: unknown, offset?: number, size?: number) =>
        isPlainObject(data) ? writeJSON(name, data) : this.write(name, data, offset, size),
      writeJSON,
      erase: (name: unknown) => {
        flash.countWalk(String(name));
        flash.erase(String(name));
      },
      eraseAll: () => {
        for (const name of flash.list()) flash.erase(name);
        flash.compact();
        this.moved ??= [...this.inUse][0];
      },
      list: (pattern: RegExp | string = "") =>
        intrinsics.list(
          afterWalk(flash.list()).filter((name) =>
            typeof pattern === "string"
              ? name.includes(pattern) || endsInStartOf(name, pattern)
              : pattern.test(name),
          ),
        ),
      getFree: () => afterWalk(flash.stats()).freeBytes,
      getStats: () => afterWalk(flash.stats()),
      compact: () => {
        const moved = flash.compact();
        this.moved ??= moved.find((name) => this.inUse.has(name));
      },
    };
  }

  private read(name: string, offset = 0, length = 0): string | undefined {
    this.parts.onRead?.(name, offset, length);
    const text = this.use(storedName(name));
    if (text === undefined) return undefined;
    if (offset <= 0 && length <= 0 && this.parts.labelled.has(name)) return runnableForm(text, name);
    const start = Math.max(Math.trunc(offset), 0);
    return text.slice(start, length >= 1 ? start + Math.trunc(length) : undefined);
  }

  private write(name: unknown, data: unknown, offset = 0, size = 0): boolean {
    if (offset < 0 || size < 0) return false;
    this.parts.flash.countWalk(String(name));
    // A new file takes a second walk, to find the end.
    if (offset === 0) this.parts.flash.countWalk();
    this.parts.flash.write(String(name), toBytes(data), offset, size);
    return true;
  }
}

function isPlainObject(data: unknown): boolean {
  if (typeof data !== "object" || data === null) return false;
  return !Array.isArray(data) && !ArrayBuffer.isView(data) && !isArrayBuffer(data);
}

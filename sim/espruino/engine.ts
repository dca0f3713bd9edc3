import type { Board } from "../../src/boards/board.ts";
import type { Firmware } from "../../src/compiler/firmware.ts";
import type { Picture } from "../handheld.ts";
import { FakedHandheld } from "./faked-handheld.ts";
import { findInterpreter } from "./interpreter.ts";
import { Session, type Flash } from "./session.ts";

export interface EspruinoOptions {
  /** The Linux build. Default: ESPRUINO_BIN. */
  binary?: string;
  /** Files that are in Storage beside the build's, such as saves. */
  storage?: ReadonlyMap<string, Uint8Array>;
  /** Measures RAM at every SPI write and after every handler, for `peakBlocks`. Slower. */
  trackPeak?: boolean;
  /** How long the interpreter may take without moving the virtual clock. */
  timeoutMs?: number;
  /** Hears uncaught errors, which are otherwise thrown. The firmware's own listener runs either way. */
  onError?: (error: unknown) => void;
}

const DEFAULT_TIMEOUT_MS = 30_000;

/** The built firmware on the real interpreter, with pins, SPI and the clock faked. */
export class EspruinoHandheld extends FakedHandheld<Session> {
  private readonly options: EspruinoOptions;
  private fakesBlocks = 0;
  private earlierPeak = 0;

  constructor(firmware: Firmware, options: EspruinoOptions) {
    if (!firmware.files.has(".bootcde")) throw new Error("The firmware has no .bootcde");
    super(firmware.board, startSession(firmware.board, options), options.onError);
    this.options = options;
    try {
      this.session.install(firmware, options.storage);
      this.boot();
      this.settle();
    } catch (error) {
      this.close();
      throw error;
    }
  }

  /** Bytes in a block of RAM. Counts of blocks match an ESP32's only where this is 14. */
  get blocksize(): number {
    return this.session.blocksize;
  }

  picture(): Picture {
    return this.session.panel.picture();
  }

  /** Blocks of RAM in use after a garbage collection, less those of the fakes. */
  usedBlocks(): number {
    return this.usageWithFakes() - this.fakesBlocks;
  }

  usageWithFakes(): number {
    return this.session.call("usage") as number;
  }

  /** The most that `usedBlocks` has been at any of those moments. */
  peakBlocks(): number {
    if (!this.options.trackPeak) throw new Error("peakBlocks needs the option trackPeak");
    const peak = (this.session.call("peak") as number) - this.fakesBlocks;
    return Math.max(this.earlierPeak, peak, this.usedBlocks());
  }

  /** Every file in Storage. */
  readStorage(): Map<string, Uint8Array> {
    return this.session.readStorage();
  }

  close(): void {
    this.session.close();
  }

  protected runBootCode(): void {
    if (this.options.trackPeak) this.session.call("watchPeak");
    this.fakesBlocks = (this.session.call("usage") as number) - this.session.bareBlocks;
    this.session.call("boot");
  }

  protected nextSession(): Session {
    if (this.options.trackPeak) this.earlierPeak = this.peakBlocks();
    const flash = this.session.flash();
    this.session.close();
    return startSession(this.board, this.options, flash);
  }
}

function startSession(board: Board, { binary, timeoutMs }: EspruinoOptions, flash?: Flash): Session {
  return new Session(findInterpreter(binary), board, timeoutMs ?? DEFAULT_TIMEOUT_MS, flash);
}

/** Installs a build into the real interpreter's Storage and runs its boot code. Close it when done. */
export function bootEspruino(firmware: Firmware, options: EspruinoOptions = {}): EspruinoHandheld {
  return new EspruinoHandheld(firmware, options);
}

import type { BoardDisplay } from "../../src/boards/board.ts";
import type { Network } from "./radio/network-types.ts";

/** Milliseconds of virtual time that work takes. What is left out takes none. */
export interface Cost {
  perHandler?: number;
  perTransaction?: number;
  perByte?: number;
  /** On top of those, for what the interpreter sends through `SPI.write`. */
  perDriverTransaction?: number;
  perDriverByte?: number;
  /** A call into machine code, and each instruction that it runs. */
  perCall?: number;
  perInstruction?: number;
}

export interface MachineError {
  time: number;
  message: string;
  /** Frames name the Storage file. Empty if what was thrown had no stack. */
  stack: string;
}

export type CodeName = "machine" | "interpreted";

export type Power = "on" | "asleep" | "off";

/** `time` is in milliseconds on the machine's clock. */
export type MachineEvent = { time: number } & (
  | { kind: "boot" }
  | { kind: "power"; power: Power }
  | { kind: "timer"; id: number }
  | { kind: "edge"; button: string; down: boolean }
  /** The address and port are the other end's. "dropped": it came to a full queue or a closed port. */
  | {
      kind: "packet";
      direction: "sent" | "received" | "dropped";
      address: string;
      port: number;
      bytes: Uint8Array;
    }
  | { kind: "console"; text: string }
  | { kind: "error"; message: string; stack: string }
);

export interface MachineOptions {
  cost?: Cost;
  /** "interpreted" is an interpreter that cannot call machine code, so the firmware runs its fallback. */
  code?: CodeName;
  /** Files in Storage beside the firmware's, such as saves. */
  files?: Iterable<readonly [string, Uint8Array]>;
  /** Whether an uncaught error or a fault also throws from the call that ran it. True unless set. */
  throwOnError?: boolean;
  /** Accepts windows beside the glass, as when a wrong offset is being tried out. */
  allowOffGlass?: boolean;
  /** Where the real panel differs from the board's file. It implies `allowOffGlass`. */
  realDisplay?: Partial<BoardDisplay>;
  /** The blocks of RAM that `process.memory` reports: 5,886 unless set. Only what WiFi leaks is counted. */
  blocks?: number;
  /** What the radio can reach. Without one, nothing is in range. */
  network?: Network;
  /** An IPv4 address at which the machine is on `network` from the start, with no WiFi. */
  address?: string;
  onEvent?: (event: MachineEvent) => void;
  /** From 0 to 1. */
  onBacklight?: (level: number, time: number) => void;
  /** In hertz; 0 is silence. */
  onBuzzer?: (frequency: number, time: number) => void;
  onRead?: (name: string, offset: number, length: number) => void;
  /** `bytes` is null when the file was erased. */
  onStorage?: (name: string, bytes: Uint8Array | null) => void;
}

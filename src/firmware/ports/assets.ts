/** Files that the build made, read in place from flash. src/firmware/hardware fills this in at boot. */
export interface Assets {
  /** A Storage string, of which `substr` cuts a piece without copying. */
  read: (name: string, offset?: number, length?: number) => string;
  /** The same bytes for a typed array to look at. */
  buffer: (bytes: string) => ArrayBuffer;
  /** Fills `to` with `table[from[n]]` or just `from[n]`, at native speed. With `bits` at -4, `from` is read by half bytes. */
  lookUp: (
    from: Uint8Array | Int32Array | ArrayBuffer,
    to: Uint8Array | Uint16Array | Int32Array,
    table?: Uint8Array | Uint16Array | Int32Array,
    bits?: number,
  ) => void;
  /** Where machine code finds a Storage string. */
  addressOf: (bytes: string, isFlat: true) => number;
  sum: (values: Int32Array) => number;
  // For what the interpreter sends without the blitter.
  swatches: Cut;
  fonts: Cut;
}

export const assets = {} as Assets;

/** Cuts pixels from a file, in flash, without a copy. */
export type Cut = (offset: number, length: number) => string;

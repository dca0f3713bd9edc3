// Where machine code finds the program's variables. JavaScript reads and writes the same words.
import * as t from "@babel/types";
import { TableFile } from "../table-file.ts";
import { Base, type Width } from "./ir.ts";
import { between, INT32, type Range } from "./ranges.ts";

export interface Element {
  width: Width;
  range: Range;
}

export const ELEMENTS: Record<string, Element | undefined> = {
  Uint8Array: { width: "u8", range: between(0, 255) },
  Int8Array: { width: "u8", range: between(-128, 127) },
  Uint16Array: { width: "u16", range: between(0, 65535) },
  Int16Array: { width: "s16", range: between(-32768, 32767) },
  Int32Array: { width: "s32", range: INT32 },
};

export interface Slot {
  base: Base.Own | Base.Resident;
  word: number;
}

/** A typed array in RAM or in Storage. Its slot holds its address, and the next word its length. */
export interface ArrayVariable extends Slot {
  kind: "array";
  element: Element;
  /** Known if the array is never replaced. */
  length: number | undefined;
}

/** A typed array of a `*.table.ts` file. */
export interface TableVariable {
  kind: "table";
  element: Element;
  length: number;
  offset: number;
}

/** A variable that holds a function. Its slot says which: see `CallbackState`. */
export interface CallbackVariable extends Slot {
  kind: "callback";
  parameters: number;
  /** The compiled functions that the program assigns to it. */
  compiled: string[];
}

export type Variable =
  (Slot & { kind: "integer"; isBoolean: boolean }) | ArrayVariable | TableVariable | CallbackVariable;

export const enum CallbackState {
  Unset,
  JavaScript,
  /** Plus the function's place in `compiled`. */
  Compiled,
}

/** The first words of the resident memory, through which a call hands over to JavaScript. */
export const enum Header {
  /** 0; or for a callback that waits, 4 * (its slot + 1) + its arguments; or minus the number of a fault. */
  Status,
  StackPointer,
  StackLimit,
  /** The number of the bank that the running call needs, or 0. */
  Bank,
  /** A bit for each bank whose pages are all in memory. Bank 0 has none, and starts out set. */
  LoadedBanks,
  /** A callback's arguments. */
  Arguments,
  Size = 8,
}

export const MOST_CALLBACK_ARGUMENTS: number = Header.Size - Header.Arguments;

export class Memory {
  readonly variables = new Map<string, Variable>();
  /** The first values of each base's words. */
  readonly words: Record<Slot["base"], number[]> = {
    [Base.Own]: [],
    [Base.Resident]: Array.from({ length: Header.Size }, () => 0),
  };
  /** The start of the Storage file of tables. */
  readonly tables = new TableFile();

  /** A word beyond the first 256 takes one more instruction to reach. */
  allocate(base: Slot["base"], ...values: number[]): Slot {
    return { base, word: this.words[base].push(...values) - values.length };
  }
}

/** The kind of element in `new Int32Array(...)` and the like. */
export function elementOf(value: t.Node | null): Element | undefined {
  return t.isNewExpression(value) && t.isIdentifier(value.callee) ? ELEMENTS[value.callee.name] : undefined;
}

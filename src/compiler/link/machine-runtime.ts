// The JavaScript that loads machine code and calls it, and the Storage file that it reads.
import { READ_FILE, TABLES_FILE } from "../runtime.ts";
import { Fault, type MachineCode } from "../xtensa/compile.ts";
import { doorOf, RESUME, STOPPED, type Entry } from "../xtensa/gateway.ts";
import { Base } from "../xtensa/ir.ts";
import { Header } from "../xtensa/memory.ts";
import type { Region } from "../xtensa/regions.ts";

export const MACHINE_FILE = "machine";
/** The words of state. Each overlay has its own. */
export const OWN_MEMORY = "__own";
export const RESIDENT_MEMORY = "__resident";
/** The callbacks and arrays that the words stand for, by word. This also keeps an array from being freed. */
export const OWN_VALUES = "__ownValues";
export const RESIDENT_VALUES = "__residentValues";
export const OWN_RESULT = "__ownResult";
export const RESIDENT_RESULT = "__residentResult";
export const ATTACH = "__attach";
export const BIND = "__bind";
export const GO_ON = "__goOn";
export const IS_ON = "__machineIsOn";
/** What ports/machine.ts declares. */
export const INSTALL = "__installMachineCode";
export const USE = "__useMachineCode";

export const OVERLAY_NAMES = [OWN_MEMORY, OWN_VALUES, OWN_RESULT];
export const RESIDENT_NAMES = [
  RESIDENT_MEMORY,
  RESIDENT_VALUES,
  RESIDENT_RESULT,
  ATTACH,
  BIND,
  GO_ON,
  IS_ON,
  "__resume",
  "__stack",
  "__addressOf",
  "__isAllFlat",
];

/** Espruino keeps a shorter array in pieces, which have no one address. */
export const LEAST_FLAT_BYTES = 32;
/** A callback may call machine code, which may call a callback, and so on. */
const NESTED_CALLS = 4;

/** For a program that marks no function. */
export const NO_MACHINE_SOURCE = `function ${INSTALL}() { return false; } function ${USE}() { return false; }`;

/** The arguments of `BIND` after the first: the function's address, its signature, and the state that it takes. */
export function bindingOf({ addresses }: MachineCode, { name, parameters, takesBase }: Entry): string {
  const signature = `int(${Array.from({ length: parameters + Number(takesBase) }, () => "int").join()})`;
  return `${addresses.get(doorOf(name))}, "${signature}", ${takesBase ? OWN_MEMORY : 0}`;
}

function wordsOf(words: number[]): Int32Array {
  const all = new Int32Array(Math.max(words.length, LEAST_FLAT_BYTES / 4));
  all.set(words);
  return all;
}

/** The file holds each region's fixed code, the banks, and a line for each fault. `rebind` is the body of `USE`. */
export function machineRuntime(
  machine: MachineCode,
  regions: readonly Region[],
  rebind: string,
): { file: Uint8Array; source: string; data: Record<string, Int32Array> } {
  const { assemblies, storedBanks, memory, faults, callBytes } = machine;
  const parts = [...assemblies.map(({ bytes }) => bytes), ...storedBanks];
  const offsetOf = (part: number): number =>
    parts.slice(0, part).reduce((sum, { length }) => sum + length, 0);
  const loads = assemblies.map(({ bytes }, at) =>
    bytes.length
      ? `poke32(${regions[at].writeAt}, new Int32Array(E.toArrayBuffer(file), ${offsetOf(at)}, ${bytes.length / 4}));`
      : "",
  );
  const stackBytes = Math.max(NESTED_CALLS * callBytes, LEAST_FLAT_BYTES);
  const tablesAt = memory.tables.bytes.length
    ? `E.getAddressOf(${READ_FILE}("${TABLES_FILE}"), true)`
    : "fileAt";
  const header = (word: number): string => `${RESIDENT_MEMORY}[${word}]`;
  const source = `
var ${RESIDENT_MEMORY} = new Int32Array(__residentWords), ${RESIDENT_VALUES} = [], ${RESIDENT_RESULT};
var ${OWN_MEMORY} = new Int32Array(__ownWords), ${OWN_VALUES} = [], ${OWN_RESULT};
var ${IS_ON} = false, __isAllFlat = true, __resume, __stack;

function __addressOf(array) {
  var address = E.getAddressOf(array, true);
  if (!address && array.length) {
    if (${IS_ON}) throw new Error("Out of memory: an array for machine code is in pieces.");
    __isAllFlat = false;
  }
  return address;
}
function ${ATTACH}(memory, values, word, array) {
  memory[word] = array ? __addressOf(array) : 0;
  memory[word + 1] = array ? array.length : 0;
  return values[word] = array;
}
function ${BIND}(plain, address, signature, own) {
  if (!${IS_ON}) return plain;
  var compiled = E.nativeCall(address, signature);
  return own ? compiled.bind(undefined, __addressOf(own)) : compiled;
}
function ${GO_ON}(values) {
  var result = ${STOPPED}, status;
  while (result === ${STOPPED} && (status = ${header(Header.Status)})) {
    ${header(Header.Status)} = 0;
    if (status < 0) {
      var file = ${READ_FILE}("${MACHINE_FILE}"), at = file.indexOf("\\n" + -status + " ", ${offsetOf(parts.length)});
      throw new Error("Machine code " + (status < -${Fault.Checksum} ? "met an overflow, a division by 0 or a read outside an array in" : "stopped, as") +
        file.substring(file.indexOf(" ", at), file.indexOf("\\n", at + 1)));
    }
    var callback = values[(status >> 2) - 1];
    try {
      result = status & 3 ? callback(${[0, 1, 2].map((at) => header(Header.Arguments + at)).join()}) : callback();
    } catch (error) {
      __resume(0, 1);
      throw error;
    }
    result = __resume(result | 0, 0);
  }
  return result;
}
function ${INSTALL}() {
  var file = ${READ_FILE}("${MACHINE_FILE}"), fileAt = E.getAddressOf(file, true), stateAt = __addressOf(${RESIDENT_MEMORY});
  var tablesAt = ${tablesAt}, stackAt = __addressOf(__stack = new Int32Array(${stackBytes / 4}));
  if (!fileAt || !tablesAt || !__isAllFlat) return false;
  ${loads.join("\n  ")}
  poke32(${regions[0].writeAt}, [stateAt, tablesAt, fileAt]);
  ${header(Header.StackPointer)} = stackAt + __stack.byteLength;
  ${header(Header.StackLimit)} = stackAt + ${callBytes};
  ${header(Header.LoadedBanks)} = 1;
  __resume = E.nativeCall(${machine.addresses.get(RESUME)}, "int(int,int)");
  return true;
}
function ${USE}(isWanted) {
  ${IS_ON} = isWanted && !!__resume && __isAllFlat;
  ${rebind}
  return ${IS_ON};
}`;
  const faultLines = Buffer.from(`\n${faults.map((text, at) => `${at + 1} ${text}\n`).join("")}`, "latin1");
  return {
    file: new Uint8Array(Buffer.concat([...parts, faultLines])),
    source,
    data: {
      __residentWords: wordsOf(memory.words[Base.Resident]),
      __ownWords: wordsOf(memory.words[Base.Own]),
    },
  };
}

/** The few functions that the build adds to a program. Each ships only if something uses it. */
export const LOAD = "__load";
export const LOAD_PART = "__loadPart";
export const PART = "__part";
export const READ_TABLE = "__readTable";
export const READ_FILE = "__readFile";

/** `__data(n)` is a table's export and `__entry(file, value)` a default export, on their way through esbuild. */
export const DATA = "__data";
export const ENTRY = "__entry";

/** Hides Espruino's `require` from esbuild. */
export const REQUIRE = "__espruinoRequire";

export const TABLES_FILE = "tables";
export const FALLBACK_FILE = "fallback";
export const BOOT_FILE = ".bootcde";

/** A loader's parameter is in scope of all that it loads, so no other name may be made of this. */
export const LOADER_PARAMETER = "$";

export const ALWAYS_RESIDENT = [LOAD, READ_FILE, READ_TABLE];

export const RUNTIME_SOURCE = `
function ${READ_FILE}(name) {
  const text = ${REQUIRE}("Storage").read(name);
  if (text === undefined) throw new Error("Storage file " + name + " is missing. Flash again.");
  return text;
}
function ${LOAD}(name) { return eval(${READ_FILE}(name)); }
function ${LOAD_PART}(name) { return eval(${READ_FILE}(name)); }
function ${READ_TABLE}(offset, length) {
  return E.toArrayBuffer(${REQUIRE}("Storage").read("${TABLES_FILE}", offset, length) || ${READ_FILE}("${TABLES_FILE}"));
}
`;

/** What src/firmware/ports/overlays.ts declares. */
export const OVERLAYS_SOURCE = `export const load = ${LOAD}, loadPart = ${LOAD_PART}, part = ${PART};`;

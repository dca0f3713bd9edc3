// Builds small programs, and runs them three ways. A program reports by calling the global `report`.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { buildSync } from "esbuild";
import { loadBoard } from "../../src/boards/load.ts";
import { buildFirmware, type BuildOptions } from "../../src/compiler/build.ts";
import type { Firmware } from "../../src/compiler/firmware.ts";
import { spell, spellBelow } from "../../src/compiler/tokens.ts";
import { packageRoot } from "../../src/common/paths.ts";
import { ESPRUINO_BIN } from "../support/espruino.ts";
import { temporaryFolder } from "../support/files.ts";

export type Sources = Record<string, string>;

export const board = loadBoard("devkit-240");
const overlays = JSON.stringify(join(packageRoot, "src", "firmware", "ports", "overlays.ts"));
export const IMPORT_LOADERS = `import { load, loadPart, part } from ${overlays};`;

export function writeSources(sources: Sources): string {
  const folder = temporaryFolder();
  for (const [name, text] of Object.entries(sources)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, "boot.ts");
}

export function build(sources: Sources, options: Partial<BuildOptions> = {}): Promise<Firmware> {
  return buildFirmware({ board, entry: writeSources(sources), check: false, ...options });
}

/** A file as it is stored, or spelled out if it is code. */
export function textOf(firmware: Firmware, name = ".bootcde", spellCode = spell): string {
  const stored = Buffer.from(firmware.files.get(name)!).toString("latin1");
  return firmware.sourceMaps.has(name) ? spellCode(stored) : stored;
}

function collect(run: (report: (...values: unknown[]) => void) => void): unknown[] {
  const reports: unknown[] = [];
  run((...values) => reports.push(...(JSON.parse(JSON.stringify(values)) as unknown[])));
  return reports;
}

/** Runs a program without overlays as it is written. */
export function runPlain(sources: Sources): unknown[] {
  const { outputFiles } = buildSync({
    entryPoints: [writeSources(sources)],
    bundle: true,
    write: false,
    globalName: "boot",
  });
  return collect((report) =>
    runInContext(`${outputFiles[0].text};boot.default()`, createContext({ report, BOARD: board })),
  );
}

export function runOnNode(firmware: Firmware): unknown[] {
  const read = (name: string, offset = 0, length = Infinity): string | undefined => {
    if (!firmware.files.has(name)) return undefined;
    const text = textOf(firmware, name, spellBelow).slice(offset, offset + length);
    return firmware.sourceMaps.has(name) ? `${text}\n//# sourceURL=${name}` : text;
  };
  const E = {
    toArrayBuffer: (text: string) => Uint8Array.from(Buffer.from(text, "latin1")).buffer,
    getAddressOf: () => 0,
  };
  return collect((report) =>
    runInContext(read(".bootcde")!, createContext({ report, E, require: () => ({ read }) }), ".bootcde"),
  );
}

/** In pieces, since the interpreter has no RAM for the largest files. */
function writeLines(name: string, bytes: Uint8Array): string[] {
  const size = 4096;
  return Array.from({ length: Math.ceil(bytes.length / size) }, (_, piece) => {
    const text = Buffer.from(bytes.subarray(piece * size, (piece + 1) * size)).toString("base64");
    return `require("Storage").write("${name}", atob("${text}"), ${piece * size}, ${bytes.length});`;
  });
}

export function runOnEspruino(firmware: Firmware): unknown[] {
  const folder = temporaryFolder();
  const script = [
    ...[...firmware.files].flatMap(([name, bytes]) => writeLines(name, bytes)),
    `function report() { print("REPORT" + JSON.stringify(arguments)); }`,
    `try { eval(require("Storage").read(".bootcde")); } catch (error) { report("Uncaught " + error); }`,
    "quit();",
  ];
  writeFileSync(join(folder, "main.js"), script.join("\n"));
  const output = execFileSync(ESPRUINO_BIN!, ["main.js"], {
    cwd: folder,
    input: "",
    encoding: "latin1",
    timeout: 100_000,
  });
  return [...output.matchAll(/REPORT(.*)/g)].flatMap(([, json]) => JSON.parse(json) as unknown[]);
}

// The firmware's computer as plain JavaScript, with no build and no simulated machine, which is the quickest way to run it.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import type { Plugin } from "esbuild";
import { DEFAULT_BOARD, loadBoard } from "../../src/boards/load.ts";
import { packageRoot } from "../../src/common/paths.ts";
import { runEsbuild } from "../../src/compiler/esbuild.ts";
import { API_FILE, API_NAME } from "../../src/compiler/powerup-file.ts";
import { type listPowerups, POWERUP_TABLE, powerupTable } from "../../src/compiler/powerups.ts";
import type { Device } from "../../src/firmware/ports/device.ts";

export type Computer = typeof import("./computer-side.ts");

/** What a computer gets from outside. */
export interface Surroundings {
  device: Pick<Device, "now" | "setTimer" | "clearTimer" | "codeForm">;
  /** Is given a part's default export. */
  loadPart: (part: unknown) => unknown;
}

type Modules = Record<string, object>;

const firmware = (path: string): string => join(packageRoot, "src", "firmware", path);
const same = (value: unknown): unknown => value;

/** Puts the given modules in place of their files, and makes each `import()` stand for its file's default export. */
function linker(given: Modules): Plugin {
  return {
    name: "linker",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${API_NAME}$`) }, () => ({ path: API_FILE }));
      build.onLoad({ filter: /\.ts$/ }, ({ path }) => {
        if (path in given)
          return {
            contents: `export const { ${Object.keys(given[path]).join()} } = GIVEN[${JSON.stringify(path)}];`,
          };
        const imports: string[] = [];
        const text = readFileSync(path, "utf8").replaceAll(
          /(?<!typeof )\bimport\(("[^"]+")\)/g,
          (_, file: string) => `part${imports.push(`import part${imports.length + 1} from ${file};`)}`,
        );
        return { contents: text + imports.join(""), loader: "ts" };
      });
    },
  };
}

/** Gives a function that runs the file afresh. Only the names in `given` matter here. */
async function compile<Exports>(file: string, given: Modules): Promise<(modules: Modules) => Exports> {
  const { code } = await runEsbuild({
    entryPoints: [file],
    format: "cjs",
    define: { IS_MACHINE_CODE: "false", BOARD: JSON.stringify(loadBoard(DEFAULT_BOARD)) },
    plugins: [linker(given)],
  });
  const script = compileFunction(code, ["module", "GIVEN"], { filename: file });
  return (modules) => {
    const module = { exports: {} as Exports };
    script.call(undefined, module, modules);
    return module.exports;
  };
}

/** Makes a computer in each of the surroundings, with these powerups. */
export async function makeComputers(
  list: ReturnType<typeof listPowerups>,
  surroundings: Surroundings[],
): Promise<Computer[]> {
  const powerups = await Promise.all(list.map(({ path }) => compile<{ default: unknown }>(path, {})));
  return Promise.all(
    surroundings.map(async ({ device, loadPart }) => {
      const given: Modules = {
        [POWERUP_TABLE]: powerupTable(list),
        [firmware("ports/device.ts")]: { device },
        [firmware("ports/overlays.ts")]: { load: same, part: same, loadPart },
        [firmware("play/powerupFiles.ts")]: { powerupFile: (place: number) => powerups[place]({}).default },
      };
      // Each is compiled by itself, since V8 runs a function faster if there is only one of it.
      return (await compile<Computer>(join(packageRoot, "sim", "match", "computer-side.ts"), given))(given);
    }),
  );
}

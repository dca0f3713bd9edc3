// The list of a build's powerups: the package's own, then the user's.
import { createHash } from "node:crypto";
import { readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "esbuild";
import { PAD_BUTTONS, type PadButton } from "../boards/board.ts";
import { messageOf } from "../common/errors.ts";
import { packageRoot, shownPath } from "../common/paths.ts";
import { BuildError } from "./error.ts";
import { API_FILE, API_NAME, readPowerup, refusePowerup, type PowerupFile } from "./powerup-file.ts";

const OWN_FOLDER = join(packageRoot, "src", "firmware", "versus", "powerups");
export const POWERUP_TABLE: string = join(packageRoot, "src", "firmware", "versus", "powerups.table.ts");
const FILES_MODULE = join(packageRoot, "src", "firmware", "play", "powerupFiles.ts");
/** The store keeps the names and hints in RAM. */
const MOST_POWERUPS = 32;

/** The folder of --powerups. */
export function userFolder(): string | undefined {
  return process.env["BLOCKWELL_POWERUPS"] || undefined;
}

/** The full paths of a folder's powerups, by name. Editors' hidden files and declarations are left out. */
export function powerupPaths(folder: string | undefined): string[] {
  if (folder === undefined) return [];
  let names: string[];
  try {
    names = readdirSync(folder).toSorted();
  } catch (error) {
    throw new BuildError(`Cannot read the powerups in ${folder}: ${messageOf(error)}`);
  }
  const real = realpathSync(folder);
  const paths = names
    .filter((name) => /^[^.#].*(?<!\.d)\.[cm]?[jt]s$/i.test(name))
    .map((name) => join(real, name));
  for (const path of paths) {
    if (!/(?<!\.table)\.ts$/.test(path)) refusePowerup(path, 1, "A powerup's file must be named NAME.ts.");
  }
  if (paths.length === 0) throw new BuildError(`${folder} has no powerups: it holds no .ts file.`);
  return paths;
}

export function listPowerups(userPaths: string[] = []): PowerupFile[] {
  const byPrice = (a: PowerupFile, b: PowerupFile): number => +!a.unlocks - +!b.unlocks || a.price - b.price;
  const list = [
    ...powerupPaths(OWN_FOLDER).map(readPowerup).toSorted(byPrice),
    ...userPaths.map(readPowerup),
  ];
  list.forEach(({ path, name, nameLine }, place) => {
    const first = list.find((other) => other.name.toLowerCase() === name.toLowerCase())!;
    if (first !== list[place])
      refusePowerup(path, nameLine, `The name "${name}" is already used by ${shownPath(first.path)}.`);
    if (place >= MOST_POWERUPS) refusePowerup(path, 1, `A build holds ${MOST_POWERUPS} powerups at most.`);
  });
  return list;
}

/** The exports of powerups.table.ts. */
export function powerupTable(list: PowerupFile[]) {
  const hash = createHash("sha256").update(JSON.stringify(list.map(({ tokens }) => tokens)));
  return {
    POWERUP_COUNT: list.length,
    POWERUP_NAMES: list.map(({ name }) => name),
    POWERUP_HINTS: list.map(({ hint }) => hint),
    POWERUP_PRICES: Uint8Array.from(list, ({ price }) => price),
    POWERUP_PIECES: Uint8Array.from(list, ({ pieces }) => pieces),
    POWERUP_ATTACKS: Uint8Array.from(list, ({ isAttack }) => +isAttack),
    POWERUP_MOMENTS: Uint8Array.from(list, ({ moment }) => moment),
    POWERUP_UNLOCKS: Uint8Array.from(list, ({ unlocks }) =>
      unlocks ? 1 << PAD_BUTTONS.indexOf(unlocks as PadButton) : 0,
    ),
    POWERUP_LIST_HASH: hash.digest().readUInt32BE() >>> 1,
  };
}

/** The modules that the plugin makes up. Each names a Storage file by place, so a user's file may have any name. */
export const POWERUP_STAND_IN: RegExp = /[\\/]powerups[\\/]\.made[\\/]powerup(\d+)\.ts$/;

/** Writes `powerupFile`, and finds the API under its public name. */
export function powerupPlugin(list: PowerupFile[]): Plugin {
  const standIn = (place: number): string => JSON.stringify(join(OWN_FOLDER, ".made", `powerup${place}.ts`));
  const imports = list.map((_, place) => `import(${standIn(place)})`).join();
  return {
    name: "powerups",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${API_NAME}$`) }, () => ({ path: API_FILE }));
      build.onResolve({ filter: POWERUP_STAND_IN }, ({ path }) => ({ path }));
      build.onLoad({ filter: POWERUP_STAND_IN }, ({ path }) => ({
        contents: `export { default } from ${JSON.stringify(list[Number(POWERUP_STAND_IN.exec(path)![1])].path)};`,
        resolveDir: packageRoot,
      }));
      build.onLoad({ filter: /powerupFiles\.ts$/ }, ({ path }) =>
        path === FILES_MODULE
          ? { contents: `export function powerupFile(place) { return [${imports}][place]; }` }
          : undefined,
      );
    },
  };
}

// The list of a build's powerups: the first thirteen, then the user's, then the package's others.
import { createHash } from "node:crypto";
import { readdirSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import type { Plugin } from "esbuild";
import { PAD_BUTTONS, type PadButton } from "../boards/board.ts";
import { messageOf } from "../common/errors.ts";
import { packageRoot, shownPath } from "../common/paths.ts";
import { FIRST_PLACE_CODE } from "../firmware/versus/battle/stock.ts";
import { usesMarket, wellUses } from "./board-methods.ts";
import { BuildError } from "./error.ts";
import { API_FILE, API_NAME, readPowerup, refusePowerup, type PowerupFile } from "./powerup-file.ts";

const OWN_FOLDER = join(packageRoot, "src", "firmware", "versus", "powerups");
export const POWERUP_TABLE: string = join(packageRoot, "src", "firmware", "versus", "powerups.table.ts");
const FILES_MODULE = join(packageRoot, "src", "firmware", "play", "powerupFiles.ts");
const MOST_POWERUPS = 64;
/** `state().match.bar` shows places, so these files keep theirs, and a user's files always follow them. */
const FIRST_FILES =
  "unlockCcw unlockHold iNext swap heavy mirror noI reverse upsideDown shield spin garbage invisible".split(
    " ",
  );

export interface ListedPowerup extends PowerupFile {
  isUsers: boolean;
}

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

export function listPowerups(userPaths: string[] = []): ListedPowerup[] {
  const builtIn = (path: string): ListedPowerup => ({ ...readPowerup(path), isUsers: false });
  const list = FIRST_FILES.map((name) => builtIn(join(OWN_FOLDER, `${name}.ts`)));
  const namesake = ({ name }: PowerupFile): PowerupFile | undefined =>
    list.find((other) => other.name.toLowerCase() === name.toLowerCase());
  const add = (powerup: ListedPowerup): void => {
    const { path, name, nameLine } = powerup;
    const first = namesake(powerup);
    if (first)
      refusePowerup(path, nameLine, `The name "${name}" is already used by ${shownPath(first.path)}.`);
    list.push(powerup);
  };
  for (const path of userPaths) add({ ...readPowerup(path), isUsers: true });
  // A user's powerup replaces a later one of its name, so that a new built-in one never stops a user's build.
  const later = powerupPaths(OWN_FOLDER)
    .filter((path) => !FIRST_FILES.includes(basename(path, ".ts")))
    .map(builtIn)
    .filter((powerup) => !namesake(powerup));
  later.forEach(add);
  const excess = list.length - MOST_POWERUPS;
  if (excess > 0) {
    const cause = `A build holds ${MOST_POWERUPS} powerups at most, and this one has ${list.length} with the built-in ones.`;
    refusePowerup(userPaths.at(-excess) ?? list[MOST_POWERUPS].path, 1, cause);
  }
  return list;
}

/** In the form that `drawStock` reads. The built-in unlocks are offered apart from it. */
function stockOf(list: ListedPowerup[], isSold: (powerup: PowerupFile) => boolean): string {
  const text = (powerups: ListedPowerup[]): string =>
    String.fromCharCode(
      ...powerups.filter(isSold).map((powerup) => FIRST_PLACE_CODE + list.indexOf(powerup)),
    );
  const builtIn = list.filter(({ isUsers, unlocks }) => !isUsers && !unlocks);
  return `${text(list.filter(({ isUsers }) => isUsers))} ${text(builtIn.toSorted((a, b) => a.price - b.price))}`;
}

/** The exports of powerups.table.ts. */
export function powerupTable(list: ListedPowerup[]) {
  const hash = createHash("sha256").update(JSON.stringify(list.map(({ tokens }) => tokens)));
  return {
    POWERUP_COUNT: list.length,
    POWERUP_NAMES: list.map(({ name }) => name),
    POWERUP_HINTS: list.map(({ hint }) => hint),
    POWERUP_ICONS: list.map(({ icon }) => icon),
    POWERUP_PRICES: Uint8Array.from(list, ({ price }) => price),
    POWERUP_PIECES: Uint8Array.from(list, ({ pieces }) => pieces),
    POWERUP_ATTACKS: Uint8Array.from(list, ({ isAttack }) => +isAttack),
    POWERUP_USES_WELL: Uint16Array.from(list, ({ tokens }) => wellUses(tokens)),
    POWERUP_USES_MARKET: list.map(({ tokens }) => +usesMarket(tokens)).join(""),
    POWERUP_IS_STATELESS: list.map(({ isStateless }) => +isStateless).join(""),
    POWERUP_MOMENTS: Uint8Array.from(list, ({ moment }) => moment),
    POWERUP_UNLOCKS: Uint8Array.from(list, ({ unlocks }) =>
      unlocks ? 1 << PAD_BUTTONS.indexOf(unlocks as PadButton) : 0,
    ),
    POWERUP_SLOTS: Uint8Array.from(list, ({ takesSlot }) => +takesSlot),
    POWERUP_WAITS_FOR_STORE: Uint8Array.from(list, ({ waitsForStore }) => +waitsForStore),
    CCW_UNLOCK: list.findIndex(({ unlocks }) => unlocks === "ccw"),
    HOLD_UNLOCK: list.findIndex(({ unlocks }) => unlocks === "hold"),
    STOCK: stockOf(list, () => true),
    LAST_STOCK: stockOf(list, ({ needsStore }) => !needsStore),
    POWERUP_LIST_HASH: hash.digest().readUInt32BE() >>> 1,
  };
}

/** The modules that the plugin makes up. Each names a Storage file by place, so a user's file may have any name. */
export const POWERUP_STAND_IN: RegExp = /[\\/]powerups[\\/]\.made[\\/]powerup(\d+)\.ts$/;

/** Writes `powerupFile`, gives each file without the fields that only the build reads, and finds the API under its public name. */
export function powerupPlugin(list: PowerupFile[]): Plugin {
  const standIn = (place: number): string => JSON.stringify(join(OWN_FOLDER, ".made", `powerup${place}.ts`));
  const imports = list.map((_, place) => `import(${standIn(place)})`).join();
  const sources = new Map(list.map(({ path, code }) => [realpathSync(path), code]));
  return {
    name: "powerups",
    setup(build) {
      build.onResolve({ filter: new RegExp(`^${API_NAME}$`) }, () => ({ path: API_FILE }));
      build.onResolve({ filter: POWERUP_STAND_IN }, ({ path }) => ({ path }));
      build.onLoad({ filter: POWERUP_STAND_IN }, ({ path }) => ({
        contents: `export { default } from ${JSON.stringify(list[Number(POWERUP_STAND_IN.exec(path)![1])].path)};`,
        resolveDir: packageRoot,
      }));
      build.onLoad({ filter: /\.ts$/ }, ({ path }) =>
        sources.has(path) ? { contents: sources.get(path)!, loader: "ts" } : undefined,
      );
      build.onLoad({ filter: /powerupFiles\.ts$/ }, ({ path }) =>
        path === FILES_MODULE
          ? { contents: `export function powerupFile(place) { return [${imports}][place]; }` }
          : undefined,
      );
    },
  };
}

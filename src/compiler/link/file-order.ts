// Storage finds a file by reading the header of each one before it, so those that are looked up most come first.
import { BOOT_FILE, FALLBACK_FILE, TABLES_FILE } from "../runtime.ts";

/** From first to last. The art that the boot keeps at hand, and all that is seldom loaded, follows them. */
const GROUPS = [
  new RegExp(`^${TABLES_FILE}$`),
  /^solo$/,
  /^results/,
  /^(solo\.|(kit|menus|title|hardware\.power)\b)/,
  /^(tiles|previews|figures)/,
  // A game loads few of these parts, and most games none.
  /^solo-/,
  new RegExp(`^${FALLBACK_FILE}$`),
  /^(match|rivals\.computer|powerup)/,
];

function rankOf(name: string): number {
  // The installer writes it last, so that a half-finished install never boots.
  if (name === BOOT_FILE) return GROUPS.length + 1;
  const group = GROUPS.findIndex((names) => names.test(name));
  return group < 0 ? GROUPS.length : group;
}

export function inLookUpOrder<Bytes>(files: Map<string, Bytes>): Map<string, Bytes> {
  return new Map([...files].toSorted(([a], [b]) => rankOf(a) - rankOf(b)));
}

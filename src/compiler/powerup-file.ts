import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type * as t from "@babel/types";
import { messageOf } from "../common/errors.ts";
import { packageRoot, shownPath } from "../common/paths.ts";
import { Moment, type MomentName } from "../firmware/versus/moments.ts";
import { BuildError, problemText } from "./error.ts";

/** What the store and the handshake need of a powerup, read from its source without running it. */
export interface PowerupFile {
  path: string;
  /** The code without its layout and comments. */
  tokens: string[];
  /** The source as the handheld gets it, with blanks for the fields that only the build reads. */
  code: string;
  name: string;
  nameLine: number;
  hint: string;
  price: number;
  pieces: number;
  isAttack: boolean;
  unlocks: string | undefined;
  icon: string[] | undefined;
  moment: Moment;
  /** Without a store after it, it has no effect. */
  needsStore: boolean;
  waitsForStore: boolean;
  takesSlot: boolean;
  /** It has nowhere to remember anything from one call of a hook to the next. */
  isStateless: boolean;
}

export const API_NAME = "blockwell/powerup";
export const API_FILE: string = join(packageRoot, "src", "firmware", "versus", "powerup.ts");

const LONGEST_NAME = 12;
const LONGEST_HINT = 28;
export const ICON_SIZE = 9;
const ICON_INKS = ".#+roygcbp";
const MOMENTS: Record<MomentName, Moment> = {
  always: Moment.Always,
  rivalHigh: Moment.RivalHigh,
  selfHigh: Moment.SelfHigh,
  behind: Moment.Behind,
  threatened: Moment.Threatened,
  afflicted: Moment.Afflicted,
  roundStart: Moment.RoundStart,
  roundEnd: Moment.RoundEnd,
};
const LASTING = [
  "look",
  "doublesGravity",
  "reflects",
  "spies",
  "filter",
  "deal",
  "fall",
  "lock",
  "end",
  "earn",
];
const FIELDS = [
  "name",
  "hint",
  "price",
  "pieces",
  "target",
  "unlocks",
  "icon",
  "bestWhen",
  "needsStore",
  "charge",
  "send",
  "start",
  "answer",
  ...LASTING,
];

/** The game reads none of these from the loaded file. Its own hooks might, so the first group needs more care. */
const TEXTS_AND_PRICE = ["name", "hint", "price", "unlocks"];
const BUILD_ONLY = ["icon", "bestWhen", "needsStore"];

type Field = t.ObjectProperty | t.ObjectMethod;

/** A user's file keeps its full path. */
export function refusePowerup(path: string, line: number, cause: string): never {
  throw new BuildError(problemText({ file: shownPath(path), line }, cause));
}

function parseFile(path: string): { source: string; tokens: string[]; body: t.Statement[] } {
  // Not imported, since a cached build does without Babel.
  const babel = createRequire(import.meta.url)("@babel/parser") as typeof import("@babel/parser");
  try {
    const source = readFileSync(path, "utf8")
      .replace(/^\uFEFF/, "")
      .replaceAll("\r\n", "\n");
    const file = babel.parse(source, { sourceType: "module", plugins: ["typescript"], tokens: true });
    const tokens = (file.tokens as { type: unknown; start: number; end: number }[])
      .filter(({ type }) => type !== "CommentLine" && type !== "CommentBlock")
      .map(({ start, end }) => source.slice(start, end));
    return { source, tokens, body: file.program.body };
  } catch (error) {
    return refusePowerup(path, (error as { loc?: { line: number } }).loc?.line ?? 1, messageOf(error));
  }
}

/** Sees through `satisfies`, `as` and a top-level constant's name. */
function valueOf(node: t.Node | null | undefined, body: t.Statement[], depth = 0): t.Node | undefined {
  if (!node || depth > 20) return undefined;
  if (node.type === "TSSatisfiesExpression" || node.type === "TSAsExpression")
    return valueOf(node.expression, body, depth + 1);
  if (node.type !== "Identifier") return node;
  const declared = body
    .flatMap((item) =>
      item.type === "VariableDeclaration" && item.kind === "const" ? item.declarations : [],
    )
    .find(({ id }) => id.type === "Identifier" && id.name === node.name);
  return valueOf(declared?.init, body, depth + 1);
}

/** A string, a number or a boolean. Anything else is undefined. */
function plainValue(node: t.Node | null, body: t.Statement[]): unknown {
  const value = valueOf(node, body);
  const isPlain =
    value?.type === "StringLiteral" || value?.type === "NumericLiteral" || value?.type === "BooleanLiteral";
  return isPlain ? value.value : undefined;
}

function faultInIconRow(row: unknown): string | undefined {
  if (typeof row !== "string") return "must be text in quotes";
  const stranger = Array.from(row).find((ink) => !ICON_INKS.includes(ink));
  if (stranger) return `has ${JSON.stringify(stranger)}, and a pixel is one of ${ICON_INKS}`;
  return row.length === ICON_SIZE ? undefined : `has ${row.length} pixels, and needs ${ICON_SIZE}`;
}

function readIcon(path: string, field: Field, body: t.Statement[]): string[] {
  const refuse = (node: t.Node, cause: string): never => refusePowerup(path, node.loc!.start.line, cause);
  const list = field.type === "ObjectProperty" ? valueOf(field.value, body) : undefined;
  if (list?.type !== "ArrayExpression")
    return refuse(
      field,
      `"icon" must be a list of ${ICON_SIZE} rows, such as "..#####..", written as plain values.`,
    );
  const rows = list.elements.map((item, at) => {
    const row = plainValue(item, body);
    const fault = faultInIconRow(row);
    return fault ? refuse(item ?? list, `Row ${at + 1} of "icon" ${fault}.`) : (row as string);
  });
  if (rows.length !== ICON_SIZE) refuse(list, `"icon" has ${rows.length} rows, and needs ${ICON_SIZE}.`);
  return rows;
}

const countOf = (word: string, tokens: string[]): number =>
  tokens.filter((token) => token.replaceAll(/["']/g, "") === word).length;

/** A hook can reach its powerup only through `this` or a constant's name. */
function reachesItself(tokens: string[], constants: string[]): boolean {
  // A constant's name stands once where it is declared, and once on the way to the export.
  return countOf("this", tokens) > 0 || constants.some((name) => countOf(name, tokens) > 2);
}

/** Whether the file has a variable, or a constant that may hold something which changes. */
function declaresState(body: t.Statement[], object: t.Node): boolean {
  return body.some((statement) => {
    const item = statement.type === "ExportNamedDeclaration" ? statement.declaration : statement;
    if (item?.type !== "VariableDeclaration") return false;
    const isFixed = ({ init }: t.VariableDeclarator): boolean =>
      plainValue(init ?? null, body) !== undefined || valueOf(init, body) === object;
    return item.kind !== "const" || !item.declarations.every(isFixed);
  });
}

/** A hook that is made by a call may have variables of its own. */
function isWrittenOut(field: Field, body: t.Statement[]): boolean {
  return field.type === "ObjectMethod" || valueOf(field.value, body)?.type !== "CallExpression";
}

/** Blanks keep every line and column, for the errors of the later steps. */
function withoutFields(source: string, object: t.ObjectExpression, unwanted: (Field | undefined)[]): string {
  return object.properties.reduce((text, field, at) => {
    if (!unwanted.includes(field as Field)) return text;
    const end = object.properties[at + 1]?.start ?? object.end! - 1;
    return (
      text.slice(0, field.start!) + text.slice(field.start!, end).replaceAll(/[^\n]/g, " ") + text.slice(end)
    );
  }, source);
}

export function readPowerup(path: string): PowerupFile {
  const { source, tokens, body } = parseFile(path);
  const refuse = (node: t.Node | undefined, cause: string): never =>
    refusePowerup(path, node?.loc?.start.line ?? 1, cause);

  for (const statement of body) {
    const from = "source" in statement ? statement.source?.value : undefined;
    if (from !== undefined && from !== API_NAME && resolve(dirname(path), from) !== API_FILE)
      refuse(statement, `A powerup is one file, and may import only "${API_NAME}".`);
  }
  const exported = body.find((statement) => statement.type === "ExportDefaultDeclaration");
  const object = valueOf(exported?.declaration, body);
  if (object?.type !== "ObjectExpression")
    return refuse(exported, "A powerup's file needs `export default { name: ... } satisfies Powerup`.");

  const fields = new Map<string, Field>();
  for (const field of object.properties) {
    if (field.type === "SpreadElement" || field.computed)
      return refuse(field, "Write each field out by name.");
    const key = field.key.type === "Identifier" ? field.key.name : (field.key as t.StringLiteral).value;
    if (!FIELDS.includes(key)) refuse(field, `A powerup has no "${key}". It may have ${FIELDS.join(", ")}.`);
    if (fields.has(key)) refuse(field, `"${key}" is given twice.`);
    fields.set(key, field);
  }

  const read = <T>(key: string, wanted: string, fits: (value: unknown) => boolean): T => {
    const field = fields.get(key) ?? refuse(object, `The powerup needs "${key}": ${wanted}.`);
    const value = field.type === "ObjectProperty" ? plainValue(field.value, body) : undefined;
    return fits(value)
      ? (value as T)
      : refuse(field, `"${key}" must be ${wanted}, written as a plain value.`);
  };
  const text = (key: string, most: number): string =>
    read(
      key,
      `1 to ${most} ASCII characters`,
      (value) => typeof value === "string" && value.length <= most && /^[!-~][ -~]*$/.test(value),
    );
  const count = (key: string, least: number, most: number): number =>
    read(
      key,
      `a whole number from ${least} to ${most}`,
      (value) => typeof value === "number" && Number.isInteger(value) && value >= least && value <= most,
    );
  const oneOf = (key: string, ...names: string[]): string =>
    read(key, names.map((name) => `"${name}"`).join(" or "), (value) => names.includes(value as string));
  const moment = (): Moment => {
    if (fields.has("bestWhen")) return MOMENTS[oneOf("bestWhen", ...Object.keys(MOMENTS)) as MomentName];
    return oneOf("target", "self", "rival") === "rival" ? Moment.RivalHigh : Moment.Always;
  };

  const flag = (key: string): boolean =>
    fields.has(key) && read<boolean>(key, "true or false", (value) => typeof value === "boolean");
  const constants = tokens.filter((name) => valueOf({ type: "Identifier", name }, body) === object);
  const isReached = reachesItself(tokens, constants);
  const unread = (
    isReached ? BUILD_ONLY.filter((key) => countOf(key, tokens) === 1) : [...TEXTS_AND_PRICE, ...BUILD_ONLY]
  ).map((key) => fields.get(key));

  const powerup = {
    path,
    tokens,
    code: withoutFields(source, object, unread),
    name: text("name", LONGEST_NAME),
    nameLine: fields.get("name")!.loc!.start.line,
    hint: text("hint", LONGEST_HINT),
    price: count("price", 1, 99),
    pieces: count("pieces", 0, 255),
    unlocks: fields.has("unlocks") ? oneOf("unlocks", "ccw", "hold") : undefined,
    isAttack: oneOf("target", "self", "rival") === "rival",
    icon: fields.has("icon") ? readIcon(path, fields.get("icon")!, body) : undefined,
    moment: moment(),
    needsStore: flag("needsStore") || fields.has("charge"),
    waitsForStore: fields.has("charge"),
    isStateless:
      !isReached &&
      !declaresState(body, object) &&
      [...fields.values()].every((field) => isWrittenOut(field, body)),
    takesSlot:
      !fields.has("unlocks") || ["send", "start", "charge", ...LASTING].some((key) => fields.has(key)),
  };
  if (!powerup.isAttack) {
    if (fields.has("answer")) refuse(fields.get("answer"), `"answer" needs the target "rival".`);
  } else if (powerup.unlocks) {
    refuse(fields.get("unlocks"), `"unlocks" needs the target "self".`);
  }
  const lasting = LASTING.find((key) => fields.has(key));
  if (lasting && !powerup.pieces)
    refuse(fields.get(lasting), `"${lasting}" does nothing while "pieces" is 0.`);
  if (powerup.waitsForStore && powerup.pieces)
    refuse(fields.get("charge"), `"charge" lasts until the next store closes, so "pieces" must be 0.`);
  return powerup;
}

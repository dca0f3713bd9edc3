// A named function takes 5 blocks of RAM, and one for each parameter, for as long as its overlay lives. A shelved one
// stays in Storage as text, is evaluated for each call, and takes RAM only while it runs. Unlike nest.ts, this
// copies no code, so it reaches large functions with many callers too.
import * as t from "@babel/types";
import { eachChild, fieldName, rewrite } from "../passes/ast.ts";
import type { Declaration } from "../passes/program.ts";
import { literalValue } from "../passes/values.ts";
import { READ_TABLE } from "../runtime.ts";
import { isMarkedHot, loadsParts, type Test } from "./nest.ts";
import { isPlainFunction } from "./script.ts";
import type { Chunk } from "./split.ts";

/** Each use of a shelved name costs an `eval`. So only these two have a shelf: together they make the peak of RAM. */
const OVERLAYS = ["match", "rivals.computer"];
/** These let go of the function that they are given. */
const VISITING_METHODS = ["forEach", "map", "filter", "find", "findIndex", "some", "every"];

/** The text of all that is shelved, and the function that evaluates a piece of it. */
const SHELF = "__shelf";
export const TAKE = "__take";
/** `tokenise` makes a string of this call's arguments, and puts each one's offset and length for its `placeOf`. */
export const SHELF_OF = "__shelfOf";
export const placeOf = (name: string): string => `__placeOf_${name}`;

/** Whether nothing keeps the value that stands here, so that it may be a new one each time. */
function isPassing(parent: t.Node, key: string): boolean {
  if (t.isMemberExpression(parent)) return key === "object" && parent.computed;
  if (!t.isCallExpression(parent)) return false;
  const { callee } = parent;
  const method = t.isMemberExpression(callee) && fieldName(callee.property, callee.computed);
  return key === "callee" || VISITING_METHODS.includes(method || "");
}

/** A table's list is read-only, and takes two blocks or more for each text in it. */
function isTableList({ value, at }: Declaration): boolean {
  const isText = (item: t.Node | null): boolean => !!item && typeof literalValue(item)?.value === "string";
  return !at && t.isArrayExpression(value) && value.elements.length > 0 && value.elements.every(isText);
}

/** A view of a table in Storage takes four blocks. */
const isTableView = ({ value }: Declaration): boolean =>
  t.isNewExpression(value) &&
  t.isCallExpression(value.arguments[0]) &&
  t.isIdentifier(value.arguments[0].callee, { name: READ_TABLE });

/** The names that are kept somewhere, or are used where nothing says how often. The benchmark counts what busy code calls. */
function namesInDemand(chunk: Chunk, isBusy: Test, names = new Set<string>()): Set<string> {
  const visit = (node: t.Node, isCounted: boolean, isOften: boolean): void =>
    eachChild(node, (child, key) => {
      const repeats = isOften || (t.isLoop(node) && key !== "init");
      if (!t.isIdentifier(child)) visit(child, isCounted, repeats);
      else if (!isPassing(node, key) || (repeats && !isCounted)) names.add(child.name);
    });
  visit(t.expressionStatement(chunk.result), false, false);
  for (const one of chunk.declarations)
    if (one.value) visit(t.expressionStatement(one.value), isBusy(one), isMarkedHot(one));
  for (const part of chunk.children) namesInDemand(part, isBusy, names);
  return names;
}

/** What an overlay and its parts seldom need of the overlay's functions and tables. */
export function chooseShelved(overlay: Chunk, isBusy: Test): Declaration[] {
  if (!OVERLAYS.includes(overlay.name)) return [];
  const inDemand = namesInDemand(overlay, isBusy);
  // A part sees the scopes of the function that loads it, so that function stays.
  return overlay.declarations.filter(
    (one) =>
      (isPlainFunction(one.value)
        ? !isMarkedHot(one) && !loadsParts(one.value)
        : isTableList(one) || isTableView(one)) &&
      !inDemand.has(one.name) &&
      !isBusy(one),
  );
}

/** The two declarations that stand in for all the shelved ones. */
export function declareShelf(shelved: Declaration[]): Declaration[] {
  if (shelved.length === 0) return [];
  const place = (): t.Identifier[] => [t.identifier("__offset"), t.identifier("__length")];
  const text = t.callExpression(t.memberExpression(t.identifier(SHELF), t.identifier("substr")), place());
  const body = t.blockStatement([t.returnStatement(t.callExpression(t.identifier("eval"), [text]))]);
  const values = shelved.map(({ value }) => t.parenthesizedExpression(value!));
  return [
    { name: TAKE, value: t.functionExpression(null, place(), body), at: undefined },
    { name: SHELF, value: t.callExpression(t.identifier(SHELF_OF), values), at: undefined },
  ];
}

/** Makes each use of a shelved name take its value from the shelf, in place. */
export function takeFromShelf(tree: t.Program, shelved: string[]): void {
  if (shelved.length === 0) return;
  rewrite(tree, (node) =>
    t.isIdentifier(node) && shelved.includes(node.name)
      ? t.callExpression(t.identifier(TAKE), [t.identifier(placeOf(node.name))])
      : undefined,
  );
}

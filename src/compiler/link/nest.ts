// A named function takes 5 blocks of RAM, and one for each parameter, for as long as its overlay lives. One that is
// written in the place of its calls takes them only while it runs. Unlike `absorbSingleCalls`, this sees each overlay
// apart, so it also reaches what several overlays use.
import * as t from "@babel/types";
import { contains, eachChild, hasDirective, rewrite, sizeOf } from "../passes/ast.ts";
import { namesIn, type Declaration } from "../passes/program.ts";
import { isPlainFunction } from "./script.ts";
import type { Chunk } from "./split.ts";

/** Espruino then reads the function twice at each call. So a smaller overlay, which is far from any peak, is left alone. */
export const LEAST_IN_OVERLAY = 75;
/** Resident functions are part of every peak. */
export const LEAST_RESIDENT = 40;
/** The most nodes of code that the copies of one function may add to Storage. */
const MOST_COPIED = 90;

export type Test = (declaration: Declaration) => boolean;

export const isMarkedHot: Test = ({ value }) => isPlainFunction(value) && hasDirective(value, "hot");

export function loadsParts({ body }: t.FunctionExpression): boolean {
  return contains(body, (node) => t.isIdentifier(node, { name: "eval" }));
}

/** For each name, how often it is called where a function may be nested. Any other use makes that Infinity. */
function countCalls(chunk: Chunk, isCold: Test, calls = new Map<string, number>()): Map<string, number> {
  const visit = (node: t.Node, key: string, mayNest: boolean): void => {
    if (t.isIdentifier(node))
      calls.set(node.name, (calls.get(node.name) ?? 0) + (mayNest && key === "callee" ? 1 : Infinity));
    else eachChild(node, (child, at) => visit(child, at, mayNest && !t.isLoop(node)));
  };
  visit(chunk.result, "", false);
  for (const declaration of chunk.declarations)
    if (declaration.value) visit(declaration.value, "", isCold(declaration));
  for (const part of chunk.children) countCalls(part, isCold, calls);
  return calls;
}

/** Leaves alone the functions that play keeps busy, and those that they call. */
export function nestRareFunctions(owner: Chunk, isBusy: Test, leastFunctions: number): Chunk {
  if (owner.declarations.filter(({ value }) => isPlainFunction(value)).length < leastFunctions) return owner;
  const isCold = (one: Declaration): boolean =>
    isPlainFunction(one.value) && !isMarkedHot(one) && !isBusy(one);
  const calls = countCalls(owner, isCold);
  const undecided = new Map(owner.declarations.filter(isCold).map((one) => [one.name, one.value!]));
  const started = new Set<string>();
  const recursive = new Set<string>();
  const nested = new Map<string, t.Expression>();

  // It makes a copy, since other overlays share the original.
  function withNested(value: t.Expression): t.Expression {
    for (const name of namesIn(value)) decide(name);
    return rewrite(t.cloneNode(value), (node) =>
      t.isIdentifier(node) && nested.has(node.name) ? t.cloneNode(nested.get(node.name)!) : undefined,
    );
  }
  function decide(name: string): void {
    if (!undecided.has(name) || calls.get(name) === Infinity) return;
    if (started.has(name)) return void recursive.add(name);
    started.add(name);
    const value = withNested(undecided.get(name)!) as t.FunctionExpression;
    undecided.delete(name);
    // A part would keep the caller's variables alive.
    if (!recursive.has(name) && !loadsParts(value) && (calls.get(name)! - 1) * sizeOf(value) <= MOST_COPIED)
      nested.set(name, value);
  }
  for (const name of undecided.keys()) decide(name);

  const rewritten = (chunk: Chunk): Chunk => ({
    ...chunk,
    declarations: chunk.declarations
      .filter(({ name }) => !nested.has(name))
      .map((one) => (isCold(one) ? { ...one, value: withNested(one.value!) } : one)),
    children: chunk.children.map(rewritten),
  });
  return rewritten(owner);
}

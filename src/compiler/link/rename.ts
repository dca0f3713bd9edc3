import * as t from "@babel/types";
import { declaredName, eachChild, isBinding, isFunction, walk, type AnyFunction } from "../passes/ast.ts";
import { namesIn } from "../passes/program.ts";
import { LOADER_PARAMETER } from "../runtime.ts";

/** Keywords, Espruino's own short globals, and its pins: a capital and a digit. */
const TAKEN = /^(do|if|in|of|E|BT|fs|[A-Z]\d+)$/;
const LETTERS = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ_".split("");
/** Espruino compares a name of two letters with every keyword that starts as it does, and none has a capital. */
const FIRST_LETTERS = [...LETTERS.slice(26), ...LETTERS.slice(0, 26)];
const SHORT_NAMES = [
  ...LETTERS,
  ...FIRST_LETTERS.flatMap((first) =>
    [...LETTERS, ..."0123456789".split("")].map((second) => first + second),
  ),
].filter((name) => !TAKEN.test(name));

/** New names by old. A name that is not here is one of Espruino's, and stays. */
export type Names = Map<string, string>;

/** Names a chunk's variables, given hottest first, without hiding any outer name in `used`. */
export function nameVariables(variables: string[], used: Iterable<string>, outer: Names): Names {
  const taken = new Set([...used].map((name) => outer.get(name) ?? name));
  const free = SHORT_NAMES.filter((name) => !taken.has(name));
  return new Map([...outer, ...variables.map((name, index) => [name, free[index] ?? `v_${index}`] as const)]);
}

interface Lifetime {
  from: number;
  to: number;
}

/** The span of a function's text in which each of its variables holds a value that is still needed. */
function lifetimes(owner: AnyFunction): Map<string, Lifetime> {
  const spans = new Map<string, Lifetime>();
  const captured = new Set<string>();
  let clock = 0;
  const visit = (node: t.Node, key: string): void => {
    const start = ++clock;
    if (isFunction(node)) {
      for (const name of namesIn(node)) captured.add(name);
    } else if (node.type === "Identifier") {
      const span = spans.get(node.name);
      if (span) span.to = Math.max(span.to, start);
      else if (isBinding(key)) spans.set(node.name, { from: 0, to: Infinity });
    } else {
      if (node.type === "VariableDeclaration" && node.declarations[0]!.init) {
        spans.set(declaredName(node), { from: start, to: start });
      }
      eachChild(node, visit);
      if (!t.isLoop(node)) return;
      // What comes from before a loop and is used in it is needed again on the next turn.
      for (const span of spans.values())
        if (span.from < start && span.to > start) span.to = Math.max(span.to, clock);
    }
  };
  eachChild(owner, visit);
  for (const name of captured) if (spans.has(name)) spans.set(name, { from: 0, to: Infinity });
  return spans;
}

/** Locals that are never needed at the same time share a name, which keeps the scope short. */
function nameLocals(owner: AnyFunction, names: Names): void {
  const used = namesIn(owner);
  const taken = new Set([...used].map((name) => names.get(name) ?? name));
  const holders = new Map<string, Lifetime[]>();
  for (const [name, span] of lifetimes(owner)) {
    const isFree = (short: string): boolean =>
      !taken.has(short) &&
      (holders.get(short) ?? []).every(({ from, to }) => to < span.from || from > span.to);
    const short = used.has("eval") ? LOADER_PARAMETER.repeat(holders.size + 1) : SHORT_NAMES.find(isFree)!;
    holders.set(short, [...(holders.get(short) ?? []), span]);
    names.set(name, short);
  }
}

/** Renames every variable in a tree, in place. */
export function rename(root: t.Node, topLevel: Names): void {
  const names = new Map(topLevel);
  const identifiers = new Set<t.Identifier>();
  walk(root, (node) => {
    if (node.type === "Identifier") identifiers.add(node);
    else if (node.type === "FunctionDeclaration") nameLocals({ ...node, id: null }, names);
    else if (isFunction(node)) nameLocals(node, names);
  });
  for (const node of identifiers) node.name = names.get(node.name) ?? node.name;
}

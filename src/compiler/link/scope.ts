// Decides what a chunk's script declares, in which order, and under which names.
import * as t from "@babel/types";
import { reachability, type Declaration, type Program } from "../passes/program.ts";
import { literalValue } from "../passes/values.ts";
import { onlyForFallback } from "./fallback.ts";
import { IS_ON } from "./machine-runtime.ts";
import { farNamesOf, fixedArraysOf, heatOf, initialisationOrder, weigh } from "./order.ts";
import { nameVariables, type Names } from "./rename.ts";
import { isPlainFunction } from "./script.ts";
import { declareShelf, TAKE } from "./shelf.ts";
import type { Chunk } from "./split.ts";

export const copyOf = (name: string): string => `${name}__near`;
export const heatIn = (program: Program, { name }: Declaration): number => heatOf(program.origins.get(name));

export interface Scope {
  chunk: Chunk;
  hottestFirst: Declaration[];
  /** The outer names of which it keeps a copy. */
  far: string[];
  /** Every name that it or a chunk below it mentions. */
  used: string[];
  forFallback: Declaration[];
  shelved: string[];
  initialisers: Declaration[];
  result: t.Expression;
}

function isComputed({ value }: Declaration): boolean {
  return !!value && !literalValue(value) && !isPlainFunction(value);
}

/** Gives a function that plans a chunk's scope, less what `shelve` picks. */
export function scopePlanner(
  program: Program,
  hasFallback: (chunk: Chunk) => boolean,
): (chunk: Chunk, shelve?: Declaration[]) => Scope {
  const reach = reachability(program);
  const arrays = fixedArraysOf(program);
  return (chunk, shelve = []) => {
    const forFallback = hasFallback(chunk) ? onlyForFallback(chunk) : [];
    // All that the shelf mentions must exist under machine code, so the fallback's own functions stay off it.
    const shelved = shelve.filter((one) => !forFallback.includes(one));
    const shelf = declareShelf(shelved);
    const declarations = chunk.declarations.filter((declaration) => !shelved.includes(declaration));
    const weights = weigh(chunk);
    for (const { name } of shelf) weights.set(name, Number.MAX_SAFE_INTEGER);
    const weight = ({ name }: Declaration): number => weights.get(name) ?? 0;
    // A default export that nothing else uses gets no name, so its RAM comes back once it has run.
    const exported = declarations.find(
      (declaration) =>
        t.isIdentifier(chunk.result, { name: declaration.name }) &&
        isPlainFunction(declaration.value) &&
        weight(declaration) === 1,
    );
    return {
      chunk,
      hottestFirst: [...shelf, ...declarations]
        .filter((declaration) => declaration !== exported)
        .toSorted((a, b) => heatIn(program, b) - heatIn(program, a) || weight(b) - weight(a)),
      far: farNamesOf(chunk, arrays),
      used: [...weights.keys(), IS_ON, TAKE],
      forFallback,
      shelved: shelved.map(({ name }) => name),
      initialisers: [
        ...shelf.filter(isComputed),
        ...initialisationOrder(declarations.filter(isComputed), reach),
      ],
      result: exported?.value ?? chunk.result,
    };
  };
}

/** One set of names for the variables of all these scopes. */
export function nameScopes(scopes: Scope[], outer: Names, program: Program, alsoUsed: string[] = []): Names {
  const hottestFirst = scopes
    .flatMap((scope) => scope.hottestFirst)
    .toSorted((a, b) => heatIn(program, b) - heatIn(program, a));
  const variables = [
    ...scopes.flatMap(({ far }) => far.map(copyOf)),
    ...hottestFirst.map(({ name }) => name),
  ];
  return nameVariables([...new Set(variables)], [...scopes.flatMap(({ used }) => used), ...alsoUsed], outer);
}

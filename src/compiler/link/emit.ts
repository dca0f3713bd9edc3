import * as t from "@babel/types";
import type { TraceMap } from "@jridgewell/trace-mapping";
import { walk } from "../passes/ast.ts";
import { fail, namesIn, OVERLAY_MARK, PART_MARK, type Declaration, type Program } from "../passes/program.ts";
import { FALLBACK_FILE, READ_FILE } from "../runtime.ts";
import { IS_ON } from "./machine-runtime.ts";
import { LEAST_IN_OVERLAY, LEAST_RESIDENT, nestRareFunctions } from "./nest.ts";
import { print, type Printed } from "./print.ts";
import { rename, type Names } from "./rename.ts";
import { copyOf, heatIn, nameScopes, scopePlanner, type Scope } from "./scope.ts";
import { script, sharedScript, underFallback } from "./script.ts";
import { chooseSharing } from "./share.ts";
import { chooseShelved, placeOf, takeFromShelf } from "./shelf.ts";
import { overlayName, partName, type Chunk } from "./split.ts";
import { tokenise, type Places } from "./tokenise.ts";

export interface CodeFile extends Printed {
  name: string;
  /** The source file whose default export it holds. */
  file: string;
}

/** As in `BuildOptions`. */
export interface Spelling {
  readable: boolean;
  asText: boolean;
}

/** About one call for every other piece. */
const BUSY_HEAT = 3;

/** What an overlay hands down to its parts. */
interface Overlay {
  name: string;
  shelved: string[];
  forFallback: Declaration[];
  places: Places;
}

function overlayFor(name: string, shelved: string[] = [], forFallback: Declaration[] = []): Overlay {
  return { name, shelved, forFallback, places: new Map() };
}

function useCopies(tree: t.Program, far: string[]): void {
  walk(tree, (node) => {
    if (node.type === "Identifier" && far.includes(node.name)) node.name = copyOf(node.name);
  });
}

function declareCopies(far: string[]): t.Statement[] {
  const copies = far.map((name) => t.variableDeclarator(t.identifier(copyOf(name)), t.identifier(name)));
  return copies.length > 0 ? [t.variableDeclaration("var", copies)] : [];
}

/** Makes the script start with a copy of each of these outer names, and use that. Machine code lacks those `forFallback`. */
function bringNear(tree: t.Program, far: string[], forFallback: Declaration[]): void {
  const isForFallback = (name: string): boolean => forFallback.some((one) => one.name === name);
  useCopies(tree, far);
  tree.body.unshift(
    ...declareCopies(far.filter((name) => !isForFallback(name))),
    ...underFallback(declareCopies(far.filter(isForFallback))),
  );
}

function finishStrings(root: t.Node, overlay: string, program: Program): void {
  walk(root, (node) => {
    if (node.type !== "StringLiteral") return;
    if (/[\u0100-\uffff]/.test(node.value)) {
      fail(
        program.locate(node),
        `Espruino mangles characters above 255, as in ${JSON.stringify(node.value)}.`,
      );
    }
    if (node.value.startsWith(OVERLAY_MARK)) node.value = overlayName(node.value.slice(OVERLAY_MARK.length));
    if (node.value.startsWith(PART_MARK)) node.value = partName(overlay, node.value.slice(PART_MARK.length));
  });
}

/** Prints every chunk. The resident one comes last. */
export function emit(
  program: Program,
  whole: Chunk,
  bundleMap: TraceMap,
  { readable, asText }: Spelling,
): CodeFile[] {
  const isBusy = (declaration: Declaration): boolean => heatIn(program, declaration) >= BUSY_HEAT;
  const hasMachineCode = whole.declarations.some(({ name }) => name === IS_ON);
  const planScope = scopePlanner(program, ({ name }) => hasMachineCode && name !== whole.name);

  const finish = (
    original: t.Program,
    { name, file }: Pick<Chunk, "name" | "file">,
    prepare: (tree: t.Program) => void,
    names: Names,
    overlay: Overlay,
  ): CodeFile => {
    // A declaration may be in several chunks, under different names.
    const tree = t.cloneNode(original);
    prepare(tree);
    takeFromShelf(tree, overlay.shelved);
    finishStrings(tree, overlay.name, program);
    if (readable) return { name, file, ...print(tree, name, bundleMap, true) };
    rename(tree, names);
    if (asText) return { name, file, ...print(tree, name, bundleMap, false) };
    const ownShelf = name === overlay.name ? overlay.shelved.map(placeOf) : [];
    return { name, file, ...tokenise(print(tree, name, bundleMap, false), file, ownShelf, overlay.places) };
  };
  const emitScope = (scope: Scope, names: Names, overlay: Overlay, shared: Declaration[] = []): CodeFile => {
    const isPart = scope.chunk.name !== overlay.name;
    const isHot = (declaration: Declaration): boolean => heatIn(program, declaration) > 0;
    const tree = script({ ...scope, isHot, shared, isPart: isPart && hasMachineCode });
    return finish(
      tree,
      scope.chunk,
      (copy) => bringNear(copy, scope.far, overlay.forFallback),
      names,
      overlay,
    );
  };

  // A readable build keeps every function under its name in its own file, since the heat is counted in it.
  const resident = readable ? whole : nestRareFunctions(whole, isBusy, LEAST_RESIDENT);
  const boot = planScope(resident);
  const residentNames = nameScopes([boot], new Map(), program);
  const overlays = resident.children.map((chunk) => {
    if (readable) return planScope(chunk);
    const nested = nestRareFunctions(chunk, isBusy, LEAST_IN_OVERLAY);
    // A shelf is one of the tokens.
    return planScope(nested, asText ? [] : chooseShelved(nested, isBusy));
  });
  const { members, functions } = chooseSharing(readable ? [] : overlays, ({ forFallback, shelved }) =>
    forFallback.filter(({ value }) => ![...namesIn(value)].some((name) => shelved.includes(name))),
  );
  const sharedNames = nameScopes(members, residentNames, program, [READ_FILE]);

  const files = overlays.flatMap((scope) => {
    const shares = members.includes(scope);
    const names = shares ? sharedNames : nameScopes([scope], residentNames, program);
    const overlay = overlayFor(scope.chunk.name, scope.shelved, scope.forFallback);
    // This comes first, since the parts need to know where things lie on its shelf.
    const own = emitScope(scope, names, overlay, shares ? functions : []);
    const parts = scope.chunk.children.map((part) => planScope(part));
    return [...parts.map((part) => emitScope(part, nameScopes([part], names, program), overlay)), own];
  });
  if (members.length > 0) {
    const near = members[0].far.filter((name) => members.every(({ far }) => far.includes(name)));
    const place = { name: FALLBACK_FILE, file: members[0].chunk.file };
    const useNear = (tree: t.Program): void => useCopies(tree, near);
    files.push(finish(sharedScript(functions), place, useNear, sharedNames, overlayFor(FALLBACK_FILE)));
  }
  const called = { ...boot, result: t.callExpression(boot.result, []) };
  return [...files, emitScope(called, residentNames, overlayFor(whole.name))];
}

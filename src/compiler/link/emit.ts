import * as t from "@babel/types";
import type { TraceMap } from "@jridgewell/trace-mapping";
import { walk } from "../passes/ast.ts";
import { farNamesOf, fixedArraysOf, heatOf, initialisationOrder, weigh } from "./order.ts";
import { onlyForFallback } from "./fallback.ts";
import { IS_ON } from "./machine-runtime.ts";
import { LEAST_IN_OVERLAY, LEAST_RESIDENT, nestRareFunctions } from "./nest.ts";
import { print, type Printed } from "./print.ts";
import {
  fail,
  OVERLAY_MARK,
  PART_MARK,
  reachability,
  type Declaration,
  type Program,
} from "../passes/program.ts";
import { nameVariables, rename, type Names } from "./rename.ts";
import { isPlainFunction, script } from "./script.ts";
import { chooseShelved, declareShelf, placeOf, TAKE, takeFromShelf } from "./shelf.ts";
import { overlayName, partName, type Chunk } from "./split.ts";
import { tokenise, type Places } from "./tokenise.ts";
import { literalValue } from "../passes/values.ts";

export interface CodeFile extends Printed {
  name: string;
  /** The source file whose default export it holds. */
  file: string;
}

/** About one call for every other piece. */
const BUSY_HEAT = 3;

/** What an overlay hands down to its parts. */
interface Overlay {
  name: string;
  shelved: string[];
  places: Places;
}

const copyOf = (name: string): string => `${name}__near`;

/** Makes the script start with a copy of each of these outer names, and use that. */
function bringNear(tree: t.Program, far: string[]): void {
  if (far.length === 0) return;
  walk(tree, (node) => {
    if (node.type === "Identifier" && far.includes(node.name)) node.name = copyOf(node.name);
  });
  const copies = far.map((name) => t.variableDeclarator(t.identifier(copyOf(name)), t.identifier(name)));
  tree.body.unshift(t.variableDeclaration("var", copies));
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
export function emit(program: Program, resident: Chunk, bundleMap: TraceMap, readable: boolean): CodeFile[] {
  const reach = reachability(program);
  const arrays = fixedArraysOf(program);
  const heat = ({ name }: Declaration): number => heatOf(program.origins.get(name));
  const isBusy = (declaration: Declaration): boolean => heat(declaration) >= BUSY_HEAT;
  const emitChunk = (chunk: Chunk, outer: Names, above: Overlay | undefined): CodeFile[] => {
    const isResident = chunk.name === resident.name;
    const isOverlay = !isResident && !above;
    const forFallback = !isResident && outer.has(IS_ON) ? onlyForFallback(chunk) : [];
    // All that the shelf mentions must exist under machine code, so the fallback's own functions stay off it.
    const shelved =
      isOverlay && !readable ? chooseShelved(chunk, isBusy).filter((one) => !forFallback.includes(one)) : [];
    const shelvedNames = shelved.map(({ name }) => name);
    const overlay = isOverlay ? { name: chunk.name, shelved: shelvedNames, places: new Map() } : above;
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
    const hottestFirst = [...shelf, ...declarations]
      .filter((declaration) => declaration !== exported)
      .toSorted((a, b) => heat(b) - heat(a) || weight(b) - weight(a));
    const far = farNamesOf(chunk, arrays);
    const variables = [...far.map(copyOf), ...hottestFirst.map(({ name }) => name)];
    const names = nameVariables(variables, [...weights.keys(), IS_ON, TAKE], outer);

    const isComputed = ({ value }: Declaration): boolean =>
      !!value && !literalValue(value) && !isPlainFunction(value);
    const value = exported?.value ?? chunk.result;
    const result = isResident ? t.callExpression(value, []) : value;
    // A declaration may be in several chunks, under different names.
    const tree = t.cloneNode(
      script({
        hottestFirst,
        isHot: (declaration) => heat(declaration) > 0,
        initialisers: [
          ...shelf.filter(isComputed),
          ...initialisationOrder(declarations.filter(isComputed), reach),
        ],
        forFallback,
        isPart: !!above && outer.has(IS_ON),
        result,
      }),
    );
    bringNear(tree, far);
    takeFromShelf(tree, overlay?.shelved ?? []);
    finishStrings(tree, overlay?.name ?? "", program);
    if (!readable) rename(tree, names);
    const text = print(tree, chunk.name, bundleMap, readable);
    const printed = readable
      ? text
      : tokenise(text, chunk.file, shelvedNames.map(placeOf), overlay?.places ?? new Map());
    return [
      ...chunk.children.flatMap((child) => emitChunk(child, names, overlay)),
      { name: chunk.name, file: chunk.file, ...printed },
    ];
  };
  // A readable build keeps every name, since the heat is counted in it.
  if (readable) return emitChunk(resident, new Map(), undefined);
  const lean = nestRareFunctions(resident, isBusy, LEAST_RESIDENT);
  const overlays = lean.children.map((overlay) => nestRareFunctions(overlay, isBusy, LEAST_IN_OVERLAY));
  return emitChunk({ ...lean, children: overlays }, new Map(), undefined);
}

// Lays a chunk out as a script. Espruino searches a scope in the order in which its names were made, and hoists
// nothing. So the names come first, hottest first, and then the functions, the other values and the chunk's result.
import * as t from "@babel/types";
import { assign } from "../passes/ast.ts";
import { namesIn, type Declaration } from "../passes/program.ts";
import { literalValue } from "../passes/values.ts";
import { FALLBACK_FILE, READ_FILE } from "../runtime.ts";
import { IS_ON } from "./machine-runtime.ts";

export interface Contents {
  hottestFirst: Declaration[];
  isHot: (declaration: Declaration) => boolean;
  /** Those whose value is computed, in the order in which they need each other. */
  initialisers: Declaration[];
  /** Those that do not exist while machine code runs. */
  forFallback: Declaration[];
  /** Those of them that are made by the file which several overlays share. */
  shared: Declaration[];
  isPart: boolean;
  result: t.Expression;
}

/** Espruino's hidden field for the scopes that a function sees. */
const SCOPES = "\xffsco";
/** A part with fewer is soon gone, or not worth the time. */
const LEAST_SHARING_FUNCTIONS = 10;

export function isPlainFunction(value: t.Node | null): value is t.FunctionExpression {
  return value?.type === "FunctionExpression" && !value.id;
}

function declareNames(declarations: Declaration[]): t.Statement[] {
  const variables = declarations.map(({ name, value }) =>
    t.variableDeclarator(
      t.identifier(name),
      value && literalValue(value)?.value !== undefined ? value : null,
    ),
  );
  return variables.length > 0 ? [t.variableDeclaration("var", variables)] : [];
}

export function underFallback(statements: t.Statement[]): t.Statement[] {
  const isOff = t.unaryExpression("!", t.identifier(IS_ON));
  return statements.length > 0 ? [t.ifStatement(isOff, t.blockStatement(statements))] : [];
}

function make({ name, value }: Declaration): t.Statement {
  return t.expressionStatement(assign(name, value!));
}

function makeShared(): t.Statement {
  const code = t.callExpression(t.identifier(READ_FILE), [t.stringLiteral(FALLBACK_FILE)]);
  return t.expressionStatement(t.callExpression(t.identifier("eval"), [code]));
}

/** It only assigns. Each overlay that evaluates it has declared the names. */
export function sharedScript(functions: Declaration[]): t.Program {
  return t.program(functions.map(make));
}

/**
 * For the fallback, which is short of RAM. Espruino gives each function of a part its own list of the same two scopes, which takes 3 blocks and is only ever
 * read. So each gets the first one's, as soon as it is made. On another engine this only sets a field to undefined.
 */
function scopeSharer(inOrderOfMaking: Declaration[]): (declaration: Declaration) => t.Statement[] {
  const [first, ...others] = inOrderOfMaking.filter(({ value }) => isPlainFunction(value));
  const scopesOf = ({ name }: Declaration): t.MemberExpression =>
    t.memberExpression(t.identifier(name), t.stringLiteral(SCOPES), true);
  return (one) =>
    others.length + 1 >= LEAST_SHARING_FUNCTIONS && others.includes(one)
      ? [t.expressionStatement(t.assignmentExpression("=", scopesOf(one), scopesOf(first)))]
      : [];
}

/** Each form has an order of its own. The fallback declares its hot names first, and declaring one again moves nothing. */
function namesOf({ hottestFirst, isHot, forFallback }: Contents): t.Statement[] {
  if (forFallback.length === 0) return declareNames(hottestFirst);
  const always = hottestFirst.filter((declaration) => !forFallback.includes(declaration));
  const inHotCode = new Set(
    always.flatMap((declaration) =>
      isHot(declaration) && isPlainFunction(declaration.value)
        ? [declaration.name, ...namesIn(declaration.value)]
        : [],
    ),
  );
  return [
    ...underFallback(declareNames(hottestFirst.filter((one) => isHot(one) || forFallback.includes(one)))),
    ...declareNames(always.toSorted((a, b) => Number(inHotCode.has(b.name)) - Number(inHotCode.has(a.name)))),
  ];
}

export function script(contents: Contents): t.Program {
  const { hottestFirst, initialisers, forFallback, shared, isPart, result } = contents;
  const isAlwaysMade = (declaration: Declaration): boolean => !forFallback.includes(declaration);
  const always = hottestFirst.filter(isAlwaysMade);
  const shareScopes = scopeSharer(isPart ? [...always, ...forFallback] : []);
  const functions = always.flatMap(({ name, value }) =>
    isPlainFunction(value) ? [t.functionDeclaration(t.identifier(name), value.params, value.body)] : [],
  );
  return t.program([
    ...namesOf(contents),
    ...functions,
    ...underFallback([
      ...(shared.length > 0 ? [makeShared()] : []),
      ...always.flatMap(shareScopes),
      ...forFallback
        .filter((one) => !shared.includes(one))
        .flatMap((one) => [make(one), ...shareScopes(one)]),
    ]),
    ...initialisers.filter(isAlwaysMade).map(make),
    t.expressionStatement(result),
  ]);
}

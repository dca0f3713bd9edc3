import * as t from "@babel/types";
import { fail, findUsage, walkProgram, type Program } from "./program.ts";
import { READ_TABLE } from "../runtime.ts";
import { TableFile } from "../table-file.ts";
import { isPrimitive, literal } from "./values.ts";

const TYPED_ARRAY = /^(Uint8|Uint8Clamped|Int8|Uint16|Int16|Uint32|Int32|Float32|Float64)Array$/;

/** A table that is only copied, as in `const copy = new Int32Array(TABLE)`, needs no variable to keep it in RAM. */
function dropNamesOfFirstValues(program: Program, tables: Set<string>): void {
  const { reads } = findUsage(program);
  for (const { value } of program.declarations.values()) {
    const source = t.isNewExpression(value) && value.arguments[0];
    if (!source || !t.isIdentifier(source) || !tables.has(source.name) || reads.get(source.name) !== 1)
      continue;
    value.arguments[0] = program.declarations.get(source.name)!.value!;
    program.declarations.delete(source.name);
  }
}

/** Declares what folding has left of the tables and the board. Returns the bytes of the typed arrays. */
export function placeData(program: Program, tables = new TableFile()): Uint8Array {
  const used = new Map<string, t.Node>();
  walkProgram(program, (node) => {
    if (node.type === "Identifier" && program.data.has(node.name)) used.set(node.name, node);
  });
  const names = new Map([...used.keys()].map((name) => [program.data.get(name), name]));

  const typedArray = (view: ArrayBufferView): t.Expression => {
    const type = t.identifier(view.constructor.name === "Buffer" ? "Uint8Array" : view.constructor.name);
    // Espruino takes a length of 0 to mean the rest of the file.
    if (view.byteLength === 0) return t.newExpression(type, [literal(0)]);
    const place = [literal(tables.offsetOf(view)), literal(view.byteLength)];
    return t.newExpression(type, [t.callExpression(t.identifier(READ_TABLE), place)]);
  };

  const source = (value: unknown, name: string, parents: unknown[]): t.Expression => {
    if (isPrimitive(value)) return literal(value);
    const refuse = (what: string): never =>
      fail(
        program.locate(used.get(name)!),
        `${name} holds ${what}. A table exports JSON and typed arrays only.`,
      );
    if (parents.includes(value)) refuse("a cycle");
    const ownName = names.get(value);
    if (ownName && parents.length > 0) return t.identifier(ownName);
    const child = (item: unknown): t.Expression => source(item, name, [...parents, value]);
    if (Array.isArray(value)) return t.arrayExpression(Array.from(value, child));
    const kind = Object.prototype.toString.call(value).slice("[object ".length, -1);
    if (TYPED_ARRAY.test(kind)) return typedArray(value as ArrayBufferView);
    if (kind !== "Object") refuse(`a ${kind}`);
    const key = (text: string): t.Expression =>
      t.isValidIdentifier(text) ? t.identifier(text) : literal(text);
    return t.objectExpression(
      Object.entries(value as object).map(([field, item]) => t.objectProperty(key(field), child(item))),
    );
  };

  for (const name of used.keys()) {
    const value = program.data.get(name);
    const first = isPrimitive(value) ? name : names.get(value)!;
    program.declarations.set(name, {
      name,
      value: first === name ? source(value, name, []) : t.identifier(first),
      at: undefined,
    });
  }
  dropNamesOfFirstValues(program, new Set(used.keys()));
  return new Uint8Array(tables.bytes);
}

// Turns printed code into the tokens of ../tokens.ts.
import { parse } from "@babel/parser";
import { decodedMappings, encodedMappings, TraceMap, type SourceMapSegment } from "@jridgewell/trace-mapping";
import { BuildError } from "../error.ts";
import { FIRST_WORD, isWordy, spelledPlaces, Token, WORDS } from "../tokens.ts";
import type { Printed } from "./print.ts";
import { SHELF_OF } from "./shelf.ts";

/** For each name that stands for a shelved value, the tokens of its offset and its length. */
export type Places = Map<string, string>;

interface Lexeme {
  type: { label: string };
  start: number;
  end: number;
  value: unknown;
}

const MOST_IN_BYTE = 0x7f;
const MOST_IN_TWO_BYTES = 0x7fff;
const BYTE_OF_WORD = new Map(WORDS.map((word, at) => [word, String.fromCharCode(FIRST_WORD + at)]));
const SHELVED = String.fromCharCode(Token.Shelved);

const wide = (token: Token, value: number): string => String.fromCharCode(token, value & 255, value >> 8);
const placeTokens = (offset: number, length: number): string =>
  `${wide(Token.TwoBytes, offset)},${wide(Token.TwoBytes, length)}`;

/** Undefined for what stays as it is written. */
function tokenOf({ type, value }: Lexeme, text: string): string | undefined {
  if (type.label === "string") {
    const { length } = value as string;
    if (/[\x80-\uffff]/.test(value as string) || length > MOST_IN_TWO_BYTES) return undefined;
    const head = length > 255 ? wide(Token.LongText, length) : String.fromCharCode(Token.ShortText, length);
    return head + (value as string);
  }
  if (type.label !== "num") return type.label === "template" ? undefined : BYTE_OF_WORD.get(text);
  if (text === "0") return String.fromCharCode(Token.Zero);
  const number = value as number;
  if (!/^\d\d+$/.test(text) || number > MOST_IN_TWO_BYTES) return undefined;
  return number > MOST_IN_BYTE ? wide(Token.TwoBytes, number) : String.fromCharCode(Token.Byte, number);
}

/** A piece for each lexeme, or none. Each holds whatever must stay of the spaces before it. */
function piecesOf(code: string, lexemes: Lexeme[]): string[] {
  let wasToken = false;
  return lexemes.map((lexeme, at) => {
    const before = lexemes[at - 1];
    const text = code.slice(lexeme.start, lexeme.end);
    const token = before?.type.label === "." ? undefined : tokenOf(lexeme, text);
    const partsWords = isWordy(code[before?.end - 1]) && isWordy(text[0]);
    const space = partsWords && (token || wasToken) ? "" : code.slice(before?.end ?? 0, lexeme.start);
    wasToken = token !== undefined;
    return space + (token ?? text);
  });
}

/** Makes one string of `SHELF_OF((first),(second))`, and adds each value's place in it to `places`. */
function packShelf(pieces: string[], shelved: string[], places: Places, file: string): void {
  const first = pieces.indexOf(SHELF_OF);
  const lengthOf = (piece: string): number => (shelved.includes(piece) ? placeTokens(0, 0) : piece).length;
  let [at, length] = [first + 1, 0];
  for (const name of shelved) {
    pieces[at++] = SHELVED;
    const offset = ++length;
    let depth = 0;
    do {
      depth += Number(pieces[at] === "(") - Number(pieces[at] === ")");
      length += lengthOf(pieces[at++]);
    } while (depth > 0);
    places.set(name, placeTokens(offset, length - offset));
  }
  if (length > MOST_IN_TWO_BYTES)
    throw new BuildError(`The rare functions of ${file} take over 32 kB. Move some of them to a part.`);
  pieces[first] = wide(Token.LongText, length);
  pieces[at] = "";
}

function lineStartsOf(text: string): number[] {
  return [0, ...Array.from(text.matchAll(/\n/g), ({ index }) => index + 1)];
}

/** The map has the lines of the tokens, and then the one of `spellBelow`. It keeps only the changes of source line. */
function remap({ code, map }: Printed, tokens: string, byteAt: Int32Array): string {
  const trace = new TraceMap(map);
  const [oldStarts, starts] = [lineStartsOf(code), lineStartsOf(tokens)];
  const lines = starts.map((): SourceMapSegment[] => []);
  const spelledLine: SourceMapSegment[] = [];
  const spelledAt = spelledPlaces(tokens);
  let line = 0;
  decodedMappings(trace).forEach((segments, oldLine) => {
    for (const [column, source, sourceLine] of segments) {
      if (source === undefined) continue;
      const byte = byteAt[Math.min(oldStarts[oldLine] + column, code.length - 1)];
      while (byte >= starts[line + 1]) line++;
      const add = (list: SourceMapSegment[], at: number): unknown =>
        (list.at(-1)?.[1] === source && list.at(-1)?.[2] === sourceLine) ||
        list.push([at, source, sourceLine!, 0]);
      add(lines[line], byte - starts[line]);
      add(spelledLine, spelledAt[byte]);
    }
  });
  const { version, file, sources } = trace;
  const rest = { version, file, sources, names: [] };
  const mappings = encodedMappings(new TraceMap({ ...rest, mappings: [...lines, spelledLine] }));
  return JSON.stringify({ ...rest, mappings });
}

/** `shelved` names the values on this file's shelf, in order. `places` has those of its overlay, and gets its own. */
export function tokenise(printed: Printed, file: string, shelved: string[], places: Places): Printed {
  const lexemes = parse(printed.code, { tokens: true }).tokens as Lexeme[];
  const pieces = piecesOf(printed.code, lexemes);
  if (shelved.length > 0) packShelf(pieces, shelved, places, file);
  const byteAt = new Int32Array(printed.code.length);
  let code = "";
  pieces.forEach((piece, at) => {
    byteAt.fill(code.length, lexemes[at].start, lexemes[at + 1]?.start);
    code += places.get(piece) ?? piece;
  });
  return { code, map: remap(printed, code, byteAt) };
}

// Code is stored in Espruino's own tokens, which are shorter than text and quicker to read. link/tokenise.ts writes them,
// and this spells them out again for other engines. Code is a string here, with a character for each byte.

/** Each is one byte, counted from `FIRST_WORD`. Espruino's jslex.h promises to keep their order. */
export const WORDS: string[] = (
  "== === != !== <= << <<= >= >> >>> >>= >>>= += -= ++ -- *= /= %= &= && |= || ^= => if else do while for break " +
  "continue function return var let const this throw try catch finally true false null undefined new in instanceof " +
  "switch case default delete typeof void"
).split(" ");
export const FIRST_WORD = 0x8a;

/** Lengths and values follow their token, the low byte first. A longer string is used where it lies, in flash. */
export const enum Token {
  /** No token of Espruino's. It stands before each value on a shelf, which is a `LongText` that link/shelf.ts cuts up. */
  Shelved = 0x80,
  ShortText = 0xd1,
  LongText,
  Zero,
  Byte,
  TwoBytes,
}

/** A shelf is spelled as an object that hands out the values themselves, which `eval` leaves as they are. */
const SHELF_START = "{substr(at){return this[at]}";

export function isWordy(character: string | undefined): boolean {
  return /[\w$]/.test(character ?? "");
}

/** The JavaScript for each piece of `code`, with the byte at which the piece starts. */
function* piecesOf(code: string): Generator<[at: number, text: string]> {
  const plainText = /[^\x80-\xff]+/y;
  const shelf = { start: -1, end: -1 };
  const twoBytesAt = (at: number): number => code.charCodeAt(at) | (code.charCodeAt(at + 1) << 8);
  const pieceAt = (at: number): [bytes: number, text: string] => {
    const token: Token = code.charCodeAt(at);
    const quoted = (head: number, length: number): [number, string] => [
      head + length,
      JSON.stringify(code.slice(at + head, at + head + length)),
    ];
    if (token === Token.Shelved) return [1, `,${at + 1 - shelf.start}:`];
    if (token === Token.Zero) return [1, "0"];
    if (token === Token.Byte) return [2, String(code.charCodeAt(at + 1))];
    if (token === Token.TwoBytes) return [3, String(twoBytesAt(at + 1))];
    if (token === Token.ShortText) return quoted(2, code.charCodeAt(at + 1));
    if (token === Token.LongText) {
      if (code[at + 3] !== String.fromCharCode(Token.Shelved)) return quoted(3, twoBytesAt(at + 1));
      [shelf.start, shelf.end] = [at + 3, at + 3 + twoBytesAt(at + 1)];
      return [3, SHELF_START];
    }
    const word = WORDS[token - FIRST_WORD];
    if (word) return [1, word];
    plainText.lastIndex = at;
    const text = plainText.exec(code)?.[0] ?? code[at];
    const length = at < shelf.end ? Math.min(text.length, shelf.end - at) : text.length;
    return [length, text.slice(0, length)];
  };
  for (let at = 0, before = ""; at < code.length;) {
    const [bytes, text] = pieceAt(at);
    const space = isWordy(before.at(-1)) && isWordy(text[0]) ? " " : "";
    before = space + text + (at + bytes === shelf.end ? "}" : "");
    yield [at, before];
    at += bytes;
  }
}

/** Plain JavaScript that does the same. */
export function spell(code: string): string {
  return Array.from(piecesOf(code), ([, text]) => text).join("");
}

/** For each byte, its place in `spell(code)`. */
export function spelledPlaces(code: string): Int32Array {
  const places = new Int32Array(code.length);
  let length = 0;
  for (const [at, text] of piecesOf(code)) {
    // What runs on beyond a token's own bytes is overwritten by the next piece.
    for (let step = 0; step < text.length; step++) places[at + step] = length + step;
    length += text.length;
  }
  return places;
}

/** `spell`, on a line below all those of the tokens. So one source map serves the stacks of both forms. */
export function spellBelow(code: string): string {
  return /[\x80-\xff]/.test(code) ? "\n".repeat(code.split("\n").length) + spell(code) : code;
}

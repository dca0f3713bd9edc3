import { crc32 } from "../../src/common/bytes.ts";
import { isArrayBuffer, toBinaryString, toBytes } from "./bytes.ts";
import { storedForm } from "./code.ts";
import type { Intrinsics } from "./intrinsics.ts";

type Numbers = ArrayLike<number>;
type Mapping = Numbers | ((value: number, index: number) => number) | undefined;

/** The buffers that on a board would be a string's own bytes, in flash. */
export const viewsOfText = new WeakSet<ArrayBufferLike>();

/** The data functions of `E`. Where Espruino shares memory between a string and a buffer, these copy. */
export function dataUtilities({ Uint8Array: Bytes }: Intrinsics): Record<string, unknown> {
  return {
    toArrayBuffer: (text: unknown) => {
      if (typeof text !== "string") return undefined;
      const { buffer } = toBytes(text, Bytes);
      viewsOfText.add(buffer);
      return buffer;
    },
    toString: (...data: unknown[]) => toBinaryString(data),
    toUint8Array: (...data: unknown[]) => toBytes(data, Bytes),
    CRC32: (data: unknown) => crc32(toBytes(typeof data === "string" ? storedForm(data) : data)),
    sum: (data: Numbers | string) =>
      Array.from<number>(typeof data === "string" ? toBytes(data) : data).reduce(
        (sum, item) => sum + item,
        0,
      ),
    clip: (value: number, least: number, most: number) => Math.min(Math.max(value, least), most),
    mapInPlace,
  };
}

function toView(data: unknown): Uint8Array {
  if (isArrayBuffer(data)) return new Uint8Array(data);
  if (ArrayBuffer.isView(data)) return data as Uint8Array;
  throw new Error("First 2 arguments should be array buffers");
}

/** Cuts `source` into values of `bits` bits, from the top of each element, or from the bottom if negative. */
function mapInPlace(source: unknown, target: unknown, mapping: Mapping, bits = 0): void {
  const from = toView(source);
  const to = toView(target);
  const elementBits = from.length > 0 ? (from.byteLength / from.length) * 8 : 8;
  const width = Math.abs(bits) || elementBits;
  let held = 0;
  let heldCount = 0;
  for (
    let read = 0, written = 0;
    written < to.length && (read < from.length || heldCount >= width);
    written++
  ) {
    const index = read;
    for (; heldCount < width; heldCount += elementBits) {
      const element = from[read++] ?? 0;
      held = bits < 0 ? held | (element << heldCount) : (held << elementBits) | element;
    }
    heldCount -= width;
    const value = (bits < 0 ? held : held >> heldCount) & (2 ** width - 1);
    if (bits < 0) held >>= width;
    to[written] = typeof mapping === "function" ? mapping(value, index) : mapping ? mapping[value]! : value;
  }
}

/** xorshift32 from a fixed seed, since the ESP32 build gives the same numbers after every boot. */
export function createRandom(): () => number {
  let state = 0x1badb002;
  return () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return state >>> 0;
  };
}

// Gives all code its address. The fixed code fills the regions in turn, and the banks share the whole pages that are left of the last.
//
//     | fixed code ...........|   | ... fixed | the first bank ->        <- any other |
import { sum } from "../../common/numbers.ts";
import { fail } from "../passes/program.ts";
import { assemble, type Assembly, type Block, type Literal } from "./assembler.ts";
import { LOADER_WORDS } from "./gateway.ts";
import { bodyOf, PAGE_BYTES, PAGES_WORD, recordOf, RECORDS_WORD, storedPage } from "./loader.ts";
import type { Region } from "./regions.ts";
import { describeRoom, type Place } from "./room.ts";

/** It lies at the other end from the rest, so that it stays loaded for as long as there is room for two. */
const FIRST_BANK = "play";

export interface Layout {
  /** The fixed code of each region. */
  assemblies: Assembly[];
  banks: Assembly[];
  /** Their pages. In the Storage file, these follow the fixed code. */
  storedBanks: Uint8Array[];
  /** Of the fixed code. */
  addresses: Map<string, number>;
  places: Place[];
}

type AssembleShare = (share: Block[], region: number) => Assembly;

const recordWord = (bank: number): string => `<record of bank ${bank}>`;
const wholePages = (bytes: number): number => Math.ceil(bytes / PAGE_BYTES) * PAGE_BYTES;

/** Fills each region in turn with as many of the blocks as it holds. */
function shareOut(blocks: Block[], regions: readonly Region[], assembleShare: AssembleShare): Block[][] {
  let rest = blocks;
  const shares = regions.map((region, at) => {
    let [fitting, tooMany] = [0, rest.length + 1];
    for (let count = rest.length; tooMany - fitting > 1; count = (fitting + tooMany) >> 1) {
      if (assembleShare(rest.slice(0, count), at).bytes.length <= region.bytes) fitting = count;
      else tooMany = count;
    }
    const share = rest.slice(0, fitting);
    let room = region.bytes - assembleShare(share, at).bytes.length;
    // Smaller blocks may fit where the next one did not.
    for (const block of rest.slice(fitting)) {
      if (assembleShare([block], regions.length - 1).bytes.length > room) continue;
      const left = region.bytes - assembleShare([...share, block], at).bytes.length;
      if (left < 0) continue;
      share.push(block);
      room = left;
    }
    rest = rest.filter((block) => !share.includes(block));
    return share;
  });
  // What fits nowhere overfills the last, so that the error can say by how much.
  shares.at(-1)!.push(...rest);
  return shares;
}

/** Cuts the banks into the pages that are counted from `bottom`, and gives the loader's words for them. */
function storeBanks(
  banks: Assembly[],
  bottom: number,
  region: Region,
  fixedBytes: number,
): { storedBanks: Uint8Array[]; words: [string, number][] } {
  const pagesAt = bottom - region.runAt + region.writeAt;
  const words: [string, number][] = [
    [PAGES_WORD, pagesAt],
    [recordWord(0), recordOf(0, 0, 0)],
  ];
  let offsetInFile = fixedBytes;
  const storedBanks = banks.map(({ start, bytes }, at) => {
    const room = new Uint8Array(region.bytes);
    room.set(bytes, start - bottom);
    const first = Math.floor((start - bottom) / PAGE_BYTES);
    const end = Math.ceil((start - bottom + bytes.length) / PAGE_BYTES);
    const pages = Array.from({ length: end - first }, (_, page) => (first + page) * PAGE_BYTES).map((from) =>
      storedPage(room.subarray(from, from + PAGE_BYTES), at + 1, pagesAt + from),
    );
    words.push([recordWord(at + 1), recordOf(offsetInFile, first, end)]);
    offsetInFile += sum(pages.map(({ length }) => length));
    return Buffer.concat(pages);
  });
  return { storedBanks, words };
}

/** The banks are in the order of their numbers. `labelOf` gives a block's name for the report. */
export function layOut(
  fixed: Block[],
  banked: Map<string, Block[]>,
  regions: readonly Region[],
  labelOf: (block: string) => string,
): Layout {
  const recordWords = Array.from({ length: banked.size + 1 }, (_, bank) => recordWord(bank));
  const firstWords: Literal[] = [...LOADER_WORDS, ...recordWords];
  const assembleShare = (share: Block[], at: number, elsewhere = new Map<string, number>()): Assembly =>
    assemble(share, regions[at].runAt, at === 0 ? firstWords : [], elsewhere);
  const shares = shareOut(fixed, regions, assembleShare);
  const drafts = shares.map((share, at) => assembleShare(share, at));
  const addresses = new Map(drafts.flatMap((draft) => [...draft.addresses]));

  const last = regions.at(-1)!;
  const [fixedEnd, top] = [last.runAt + drafts.at(-1)!.bytes.length, last.runAt + last.bytes];
  const bottom = top - Math.floor((top - fixedEnd) / PAGE_BYTES) * PAGE_BYTES;
  const banks = [...banked].map(([name, blocks]) => {
    const start = name === FIRST_BANK ? bottom : top - assemble(blocks, bottom, [], addresses).bytes.length;
    return assemble(blocks, start, [], addresses);
  });

  const placeOf = (name: string, parts: Assembly[], room: number): Place => {
    const bytes = sum(parts.map((part) => part.bytes.length));
    const routines = parts.flatMap(({ sizes }) => [...sizes]);
    return {
      name,
      bytes,
      free: room - bytes,
      routines: routines.map(([block, size]) => [labelOf(block), size]),
    };
  };
  const largest = wholePages(Math.max(0, ...banks.map(({ bytes }) => bytes.length)));
  const places = [
    placeOf("fixed code", drafts, sum(regions.map(({ bytes }) => bytes)) - largest),
    ...[...banked.keys()].map((name, at) => placeOf(`bank ${name}`, [banks[at]], top - bottom)),
  ];
  if (fixedEnd + largest > top)
    fail(
      undefined,
      `The machine code is about ${fixedEnd + largest - top} bytes larger than the chip has room for. The fixed code ` +
        `and the largest bank must fit together, so mark a function of one of them "bank: NAME".\n${describeRoom(places, false)}`,
    );

  const stored = storeBanks(banks, bottom, last, sum(drafts.map(({ bytes }) => bytes.length)));
  const words = new Map([
    ...addresses,
    ...banks.flatMap((bank) => [...bank.addresses].map(([name, at]) => [bodyOf(name), at] as const)),
    ...stored.words,
    [RECORDS_WORD, regions[0].runAt + 4 * LOADER_WORDS.length],
  ]);
  return {
    assemblies: shares.map((share, at) => assembleShare(share, at, words)),
    banks,
    storedBanks: stored.storedBanks,
    addresses,
    places,
  };
}

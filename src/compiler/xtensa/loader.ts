// The fixed code through which every call into a bank goes. It copies from Storage those of the bank's pages that are
// not there, and afterwards does the same for the caller's. So no code has to know which banks are loaded.
import type { Block, Line } from "./assembler.ts";
import { FAULT, FILE_WORD, header, SELECT_BANK } from "./gateway.ts";
import * as x from "./instructions.ts";
import { Base } from "./ir.ts";
import { Header } from "./memory.ts";
import { BASES, FIRST_SCRATCH, RESULT, RETURN_ADDRESS, SECOND_SCRATCH, STACK } from "./registers.ts";

/** The literal with the address of the records, one word for each bank. Banks are numbered from 1, and 0 has no pages. */
export const RECORDS_WORD = "<records>";
/** The literal with the address at which page 0 is written. */
export const PAGES_WORD = "<pages>";
/** Each has a bit of `Header.LoadedBanks`. */
export const MOST_BANKS = 31;

const PAGE_SHIFT = 7;
/** The banks' room is divided into these. In Storage, each page of a bank follows a word that checks it. */
export const PAGE_BYTES: number = 1 << PAGE_SHIFT;
const STORED_PAGE_BYTES = 4 + PAGE_BYTES;
const PAGE_BITS = 6;

/** It lies among the fixed code's literals, where a moved file cannot spoil it. */
export function recordOf(offsetInFile: number, firstPage: number, endPage: number): number {
  return (((offsetInFile << PAGE_BITS) | firstPage) << PAGE_BITS) | endPage;
}

/** With the bank's number and the page's place, its words add up to 0. So no other page passes for it. */
export function storedPage(bytes: Uint8Array, bank: number, writeAt: number): Uint8Array {
  const words = new Int32Array(bytes.slice().buffer);
  const sum = words.reduce((total, word) => (total + word) | 0, bank + writeAt);
  return new Uint8Array(Int32Array.of(-sum, ...words).buffer);
}

const [CROSS, GO] = ["<cross>", "<go>"];
const BANK = SECOND_SCRATCH;
/** `OWNER` points at the byte that says whose the page at `TO` is. */
const [FROM, TO, PAGE_END, SUM, OWNER, OWNERS_END] = [2, 3, 4, 5, 6, 7];
const SAVED = [FROM, TO, PAGE_END, SUM, OWNER, OWNERS_END];
const CROSS_BYTES = 12;
/** The stack that a call into a bank takes beyond its routine's. */
export const CROSSING_BYTES: number = CROSS_BYTES + 4 * SAVED.length;

/** The literal with a banked routine's own address. Its name alone stands for its stub. */
export const bodyOf = (name: string): string => `<body of ${name}>`;

/** What stands in the fixed code for a routine of a bank. It must lie in the same region as the loader. */
export function stubFor(name: string, bank: number): Line[] {
  return [{ literal: bodyOf(name), to: FIRST_SCRATCH }, x.movi(BANK, bank), { jump: CROSS }];
}

/** Sets `SUM` to the bit of the bank whose number is in the register, and the first scratch to `LoadedBanks` with it. */
function withLoadedBit(bank: number): Line[] {
  return [
    x.ssl(bank),
    x.movi(SUM, 1),
    x.sll(SUM, SUM),
    x.load(FIRST_SCRATCH, ...header(Header.LoadedBanks)),
    x.operate("or", FIRST_SCRATCH, FIRST_SCRATCH, SUM),
  ];
}

function readRecord(ownersAt: number): Line[] {
  return [
    { literal: RECORDS_WORD, to: FIRST_SCRATCH },
    x.slli(SUM, BANK, 2),
    x.add(SUM, SUM, FIRST_SCRATCH),
    x.load(SUM, SUM, 0),
    x.srai(FROM, SUM, 2 * PAGE_BITS),
    { literal: FILE_WORD, to: FIRST_SCRATCH },
    x.add(FROM, FROM, FIRST_SCRATCH),
    x.extui(OWNER, SUM, PAGE_BITS, PAGE_BITS),
    x.extui(OWNERS_END, SUM, 0, PAGE_BITS),
    x.slli(TO, OWNER, PAGE_SHIFT),
    { literal: PAGES_WORD, to: FIRST_SCRATCH },
    x.add(TO, TO, FIRST_SCRATCH),
    x.movi(SUM, ownersAt),
    x.add(SUM, SUM, BASES[Base.Resident]),
    x.add(OWNER, OWNER, SUM),
    x.add(OWNERS_END, OWNERS_END, SUM),
  ];
}

/** The first scratch has the page's owner so far. The page is nobody's until it has proved whole. */
function copyPage(checksumFault: number): Line[] {
  const [again, isWhole] = [Symbol("again"), Symbol("is whole")];
  return [
    ...withLoadedBit(FIRST_SCRATCH),
    x.operate("xor", FIRST_SCRATCH, FIRST_SCRATCH, SUM),
    x.store(FIRST_SCRATCH, ...header(Header.LoadedBanks)),
    x.movi(SUM, 0),
    x.access(true, "u8", SUM, OWNER, 0),
    x.load(SUM, FROM, 0),
    x.add(SUM, SUM, BANK),
    x.add(SUM, SUM, TO),
    { label: again },
    x.load(FIRST_SCRATCH, FROM, 4),
    x.store(FIRST_SCRATCH, TO, 0),
    x.add(SUM, SUM, FIRST_SCRATCH),
    x.addi(FROM, FROM, 4),
    x.addi(TO, TO, 4),
    { condition: "ne", a: TO, b: PAGE_END, target: again },
    x.addi(FROM, FROM, -PAGE_BYTES),
    { condition: "eq", a: SUM, b: { constant: 0 }, target: isWhole },
    x.movi(RESULT, checksumFault),
    { jump: FAULT },
    { label: isWhole },
    x.access(true, "u8", BANK, OWNER, 0),
  ];
}

function selectBank(checksumFault: number, ownersAt: number): Line[] {
  const [isAbsent, nextPage, isThere, isDone] = ["is absent", "next page", "is there", "is done"].map(Symbol);
  return [
    x.store(BANK, ...header(Header.Bank)),
    x.load(FIRST_SCRATCH, ...header(Header.LoadedBanks)),
    x.ssr(BANK),
    x.sra(FIRST_SCRATCH, FIRST_SCRATCH),
    { condition: "none", a: FIRST_SCRATCH, b: { constant: 1 }, target: isAbsent },
    x.ret(),

    { label: isAbsent },
    x.addi(STACK, STACK, -4 * SAVED.length),
    ...SAVED.map((register, at) => x.store(register, STACK, 4 * at)),
    ...readRecord(ownersAt),
    { label: nextPage },
    { condition: "eq", a: OWNER, b: OWNERS_END, target: isDone },
    x.movi(PAGE_END, PAGE_BYTES),
    x.add(PAGE_END, PAGE_END, TO),
    x.access(false, "u8", FIRST_SCRATCH, OWNER, 0),
    { condition: "eq", a: FIRST_SCRATCH, b: BANK, target: isThere },
    ...copyPage(checksumFault),
    { label: isThere },
    x.mov(TO, PAGE_END),
    x.movi(SUM, STORED_PAGE_BYTES),
    x.add(FROM, FROM, SUM),
    x.addi(OWNER, OWNER, 1),
    { jump: nextPage },
    { label: isDone },
    // The stores must be done, and what was fetched ahead forgotten, before the new code runs.
    x.memw(),
    x.isync(),
    ...withLoadedBit(BANK),
    x.store(FIRST_SCRATCH, ...header(Header.LoadedBanks)),
    ...SAVED.map((register, at) => x.load(register, STACK, 4 * at)),
    x.addi(STACK, STACK, 4 * SAVED.length),
    x.ret(),
  ];
}

/**
 * It changes only the scratch registers. `checksumFault` is the number to report for a bank that is not as built. From
 * `ownersAt`, the resident memory has a byte for each page, with the number of the bank whose code it holds.
 */
export function loader(checksumFault: number, ownersAt: number): Block[] {
  const cross: Line[] = [
    x.addi(STACK, STACK, -CROSS_BYTES),
    x.store(RETURN_ADDRESS, STACK, 0),
    x.store(FIRST_SCRATCH, STACK, 4),
    x.load(FIRST_SCRATCH, ...header(Header.Bank)),
    x.store(FIRST_SCRATCH, STACK, 8),
    { call: SELECT_BANK },
    x.load(FIRST_SCRATCH, STACK, 4),
    { call: GO },
    x.load(RETURN_ADDRESS, STACK, 0),
    x.load(BANK, STACK, 8),
    x.addi(STACK, STACK, CROSS_BYTES),
    { jump: SELECT_BANK },
  ];
  return [
    { name: CROSS, lines: cross },
    { name: GO, lines: [x.jx(FIRST_SCRATCH)] },
    { name: SELECT_BANK, lines: selectBank(checksumFault, ownersAt) },
  ];
}

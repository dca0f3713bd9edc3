// Storage holds code as Espruino's tokens, and the host's `eval` needs JavaScript.
import { spellBelow } from "../../src/compiler/tokens.ts";
import { sourceLabel } from "./realm.ts";

/** The same few files are read again and again. */
const spellings = new Map<string, string>();
const storedForms = new Map<string, string>();

/** What a whole read of a code file gives: its JavaScript, with a comment that names it in stack traces. */
export function runnableForm(stored: string, name: string): string {
  if (!spellings.has(stored)) spellings.set(stored, spellBelow(stored));
  const runnable = spellings.get(stored) + sourceLabel(name);
  storedForms.set(runnable, stored);
  return runnable;
}

/** The bytes that a board would have read instead. */
export function storedForm(text: string): string {
  return storedForms.get(text) ?? text;
}

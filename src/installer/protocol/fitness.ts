// Whether a board's interpreter will do for the game.
import { MATCH_BLOCKS } from "../../firmware/screens/lobby/memory.ts";
import type { Interpreter } from "./control.ts";
import { FlashError } from "./errors.ts";

/** The one release that the game is tested on. */
const TESTED_VERSION = "2v29";
/** The first release that reads all the tokens in which the game is stored. */
const FIRST_WITH_TOKENS = "2v26";
/** The most RAM that anything but a match may take. The tests on the real interpreter hold the game to it. */
export const PLAY_BLOCKS = 3200;

/** The original ESP32, under any version of Espressif's SDK. */
export const isEsp32 = (chip: string): boolean => /^ESP32(_|$)/.test(chip);

function releaseOf(version: string): number {
  const [, major, minor] = /^(\d+)v(\d+)/.exec(version) ?? [];
  return Number(major) * 100 + Number(minor);
}

/** A version that cannot be read counts as too old. */
export function isTooOld({ version }: Interpreter): boolean {
  return !(releaseOf(version) >= releaseOf(TESTED_VERSION));
}

export function readsTokens({ version }: Interpreter): boolean {
  return releaseOf(version) >= releaseOf(FIRST_WITH_TOKENS);
}

export function checkInterpreter(interpreter: Interpreter, takesOlder: boolean): void {
  if (isTooOld(interpreter) && !takesOlder) {
    throw new FlashError(
      "unsupported",
      `The board has Espruino ${interpreter.version}, and Blockwell needs 2v29 or later. Nothing was changed.`,
      "Write a newer Espruino to the board (https://www.espruino.com/ESP32), or try this one with ./flash.sh --keep-interpreter.",
    );
  }
  // The Linux build stands in for the chip.
  if (isEsp32(interpreter.chip) || interpreter.chip === "LINUX") return;
  throw new FlashError(
    "unsupported",
    `The board runs Espruino for ${interpreter.chip}, and Blockwell needs the original ESP32. Nothing was changed.`,
    "Check that this is the handheld's port. An ESP32-C3 or ESP32-S3 has other pins and will not do.",
  );
}

/** `blocks` is all the RAM that the interpreter has with Bluetooth off. */
export function tooLittleRam(blocks: number): FlashError {
  return new FlashError(
    "unsupported",
    `With Bluetooth off this Espruino has ${blocks} blocks of RAM, and Blockwell needs ${PLAY_BLOCKS}. The board is as it was.`,
    `Write Espruino ${TESTED_VERSION}, which leaves more, with ./flash.sh --erase. It keeps your saves.`,
  );
}

/** What the owner should know of a board that the game is installed on. */
export function noticesFor({ version }: Interpreter, blocks: number): string[] {
  const notices: string[] = [];
  if (version !== TESTED_VERSION)
    notices.push(`Espruino ${version} is untested: Blockwell is made for ${TESTED_VERSION}.`);
  if (blocks < MATCH_BLOCKS)
    notices.push(
      `This board has ${blocks} blocks of RAM, and a match needs ${MATCH_BLOCKS}, so VERSUS will refuse to start one. The rest of the game fits.`,
    );
  return notices;
}

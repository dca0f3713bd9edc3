import type { Handheld } from "../../../sim/handheld.ts";
import { recordHeader, recordTrailer, slotName } from "../../../src/firmware/saves/record.ts";
import { crc32 } from "node:zlib";
import { pictureHash, screenOf } from "../../support/handheld.ts";
import { back, choose, setValue } from "../../support/menus.ts";

const latin1 = (text) => Buffer.from(text, "latin1");

export function save(name: string, value: unknown): [string, Uint8Array] {
  const text = JSON.stringify(value);
  const body = Buffer.concat([latin1(recordHeader(1, 1, text.length)), latin1(text)]);
  return [slotName(name, 0), Buffer.concat([body, latin1(recordTrailer(crc32(body)))])];
}

export const TEN_SPRINTS = save(
  "save.scores.sprint",
  Array.from({ length: 10 }, (_, place) => ({
    ...{ initials: "AMW", won: true, score: 9000, lines: 40, level: 5, pieces: 104 },
    ...{ ms: 59_070 + 4000 * place, standardRules: true, standardWell: place < 9 },
  })),
);

/** Opens every screen, and returns the name and picture of each. */
export function walk(handheld: Handheld): string[] {
  const seen: string[] = [];
  const visit = (route: string): void => {
    for (const step of route.split(",")) {
      if (step === "<") back(handheld);
      else choose(handheld, step);
      handheld.advance(200);
      seen.push(`${screenOf(handheld)} ${pictureHash(handheld)}`);
    }
  };
  visit("PLAY,MARATHON,<,<,RECORDS,SPRINT,9. AMW,DONE,<,WINS,<,TOTALS,<,<,REPLAYS,<,DIAGNOSTICS,<,SETTINGS");
  setValue(handheld, "DELAY", "150 MS");
  visit("<,CONTROLS");
  setValue(handheld, "PAUSE", "SELECT");
  visit("APPLY,UNDO,<");
  return seen;
}

// The firmware that bot.ts times: the best computer that does not plan, in a Duel against a side that does nothing.
import { device } from "../../firmware/ports/device.ts";
import { load } from "../../firmware/ports/overlays.ts";
import { ALL_ROWS, FLOOR_ROW } from "../../firmware/game/geometry.ts";
import { doNothing } from "../../firmware/game/hooks.ts";
import { FIRST_LEVEL_TO_PLAN } from "../../firmware/bot/levels.table.ts";
import { PictureWord, VERSUS_WIDTH } from "../../firmware/versus/rival.ts";

/** Given by bot.ts. */
declare const bench: { seed: number; lines: number; time: (handler: () => void) => void; pieces: number };

const LONGEST_MS = 600000;

let now = 0;
let picture: Int32Array = new Int32Array(PictureWord.Count);
/** Only the computer's latest timer does anything. */
let wake = doNothing;
let wakeAt = 0;

/** A bit for each row that is full, but has yet to collapse. */
function fullRows(): number {
  let rows = ALL_ROWS;
  for (let x = 0; x < VERSUS_WIDTH; x++) rows &= picture[x];
  return rows;
}

function piecesLocked(): number {
  let cells = picture[PictureWord.Lines] * VERSUS_WIDTH;
  for (let x = 0; x < VERSUS_WIDTH; x++)
    for (let row = 0; row <= FLOOR_ROW; row++) cells += (picture[x] >> row) & 1;
  return cells / 4;
}

export default function run(): void {
  device.now = function (): number {
    return now;
  };
  device.setTimer = function (callback: () => void, ms: number): number {
    wake = callback;
    return (wakeAt = now + ms);
  };
  device.clearTimer = doNothing;
  const terms = { rounds: 0, roundSeconds: 60, locked: false, seed: bench.seed };
  load(import("../../firmware/rivals/computer/computer.ts"))(FIRST_LEVEL_TO_PLAN - 1, terms).listen({
    onMessage: doNothing,
    onStatus: doNothing,
    onPicture: function (words: Int32Array): void {
      picture = words;
    },
  });
  while (picture[PictureWord.Lines] < bench.lines || fullRows()) {
    if ((now = wakeAt) > LONGEST_MS || wake === doNothing) return;
    const handler = wake;
    wake = doNothing;
    bench.time(handler);
  }
  bench.pieces = piecesLocked();
}

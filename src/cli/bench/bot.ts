import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Board } from "../../boards/board.ts";
import { buildFirmware } from "../../compiler/build.ts";
import { packageRoot } from "../../common/paths.ts";
import { sum } from "../../common/numbers.ts";
import { UNIT_TURNS } from "./harness.ts";
import { bestUnits } from "./timing.ts";

const SEED = 1;
const LINES = 40;
const TIMEOUT_MS = 120_000;

export interface BotFigures {
  botUnitsPerPiece: number;
  botLongestSlice: number;
}

/** Prints a line for each handler, as times.txt has: its time, then a sample of the unit. Code is in RAM. */
const harness = (files: string[]): string => `(function () {
  var files = {};
  ${JSON.stringify(files)}.forEach(function (name) { files[name] = E.toFlatString(require("fs").readFileSync(name)); });
  var storage = { read: function (name, offset, length) {
    return length ? E.toFlatString(files[name].substr(offset, length)) : files[name];
  } };
  global.require = function () { return storage; };
  function emptyLoop(n) { for (var i = 0; i < n; i++) {} }
  function time(handler, argument) {
    var start = getTime();
    handler(argument);
    return (getTime() - start) * 1e6;
  }
  global.bench = { seed: ${SEED}, lines: ${LINES}, pieces: 0, time: function (handler) {
    var unit = time(emptyLoop, ${UNIT_TURNS}) - Math.min(time(emptyLoop, 0), time(emptyLoop, 0));
    print("TIME", time(handler).toFixed(1), unit.toFixed(1));
  } };
})();
eval(require("Storage").read(".bootcde"));
print("PIECES", bench.pieces);
quit();`;

/** What the computer costs at its best on the real interpreter: thinking, presses, and its own game and match. */
export async function measureBot(binary: string, board: Board, rounds: number): Promise<BotFigures> {
  const entry = join(packageRoot, "src", "cli", "bench", "botProgram.ts");
  const { files } = await buildFirmware({ board, entry, check: false });
  const folder = mkdtempSync(join(tmpdir(), "blockwell-bench-"));
  try {
    for (const [name, bytes] of files) writeFileSync(join(folder, name), bytes);
    writeFileSync(join(folder, "bot.js"), harness([...files.keys()]));
    let pieces = 0;
    const runs = Array.from({ length: rounds }, () => {
      const { stdout } = spawnSync(binary, ["bot.js"], {
        cwd: folder,
        timeout: TIMEOUT_MS,
        encoding: "latin1",
      });
      pieces = Number(/PIECES (\d+)\s/.exec(stdout)?.[1] ?? 0);
      if (!pieces) throw new Error(`The computer did not clear ${LINES} lines:\n${stdout.slice(-1500)}`);
      return [...stdout.matchAll(/TIME (\S+) (\S+)/g)].map((line) => line.slice(1).map(Number));
    });
    const units = bestUnits(runs, 0);
    return {
      botUnitsPerPiece: Math.round(sum(units) / pieces),
      botLongestSlice: Math.round(Math.max(...units)),
    };
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

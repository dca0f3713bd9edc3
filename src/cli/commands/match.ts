import { type Command, InvalidArgumentError, Option } from "commander";
import type { MatchReport } from "../../../sim/match/report.ts";
import { DEFAULT_BOARD, loadBoard } from "../../boards/load.ts";
import { UsageError } from "../../common/errors.ts";
import { wholeNumberParser } from "../../common/whole-number.ts";
import { LEVEL_COUNT } from "../../firmware/bot/levels.table.ts";
import { requiredRelay } from "../../relay/setting.ts";
import { RELAY_FORM } from "../../relay/url.ts";

const LARGEST_SEED = 2 ** 32 - 1;
const DEFAULT_LOSS = 0.1;
const EXIT_INTERRUPTED = 130;
const DEFAULT_PPS = 2;
/** Below this range gravity sets the pace, and above it the computer cannot keep up. */
const PPS = { least: 0.2, most: 3 };
const MOST_GAMES = 10_000;
const PRICING_GAMES = 6000;

interface MatchFlags {
  seed: number;
  loss: number;
  relay?: string | true;
  relayOnly?: boolean;
  json?: boolean;
  duel?: boolean;
  prices?: boolean;
  levels?: number[];
  pps?: number;
  games?: number;
}

const parseSeed = wholeNumberParser(0, LARGEST_SEED);
const parseGames = wholeNumberParser(1, MOST_GAMES);

export function parseLoss(text: string): number {
  const [, digits, percent] = /^(\d+(?:\.\d+)?|\.\d+)(%?)$/.exec(text) ?? [];
  const loss = Number(digits) / (percent ? 100 : 1);
  if (!(loss <= 1)) throw new InvalidArgumentError("It must be a share from 0 to 1, as in 0.3 or 30%.");
  return loss;
}

function parseLevels(text: string): number[] {
  const levels = /^\d+, ?\d+$/.test(text) ? text.split(",").map(Number) : [0];
  if (levels.some((level) => level < 1 || level > LEVEL_COUNT))
    throw new InvalidArgumentError(`It must be two levels from 1 to ${LEVEL_COUNT}, as in ${LEVEL_COUNT},5.`);
  return levels;
}

function parsePps(text: string): number {
  const pps = /^[\d.]+$/.test(text) ? Number(text) : NaN;
  if (!(pps >= PPS.least && pps <= PPS.most))
    throw new InvalidArgumentError(`It must be from ${PPS.least} to ${PPS.most} pieces a second.`);
  return pps;
}

async function duel({ levels, pps = DEFAULT_PPS, seed, games = 1, json }: MatchFlags): Promise<void> {
  if (!levels) throw new UsageError(`--duel needs two levels, as in --levels ${LEVEL_COUNT},5.`);
  const { Arena } = await import("../../../sim/match/arena.ts");
  const { formatDuels, playDuels } = await import("../../../sim/match/duel.ts");
  const report = playDuels(await Arena.open(), { levels, pps, seed, games });
  console.log(json ? JSON.stringify(report) : formatDuels(report));
}

async function prices({ seed, games = PRICING_GAMES, json }: MatchFlags): Promise<void> {
  const { Arena } = await import("../../../sim/match/arena.ts");
  const { formatPrices, measurePrices } = await import("../../../sim/match/pricing.ts");
  const arena = await Arena.open();
  console.error(`Playing ${2 * games} Battles, at about 100 a second.`);
  const report = measurePrices(arena, { seed, games });
  console.log(json ? JSON.stringify(report) : formatPrices(report));
}

async function play({ seed, loss, relay: flag, relayOnly }: MatchFlags): Promise<MatchReport> {
  const { buildFirmware } = await import("../../compiler/build.ts");
  const board = loadBoard(DEFAULT_BOARD);
  if (flag === undefined && !relayOnly) {
    const { playMatch } = await import("../../../sim/match/report.ts");
    return playMatch(await buildFirmware({ board }), { seed, loss });
  }
  const { resolveRelay } = await import("../../relay/realm.ts");
  const { playRelayedMatch } = await import("../../../sim/match/relayed.ts");
  const relay = await resolveRelay(requiredRelay(flag, relayOnly ? "--relay-only" : "--relay"));
  const firmware = await buildFirmware({ board });
  // Ending at once would leave both allocations on the relay.
  const interrupt = new AbortController();
  for (const name of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(name, () => interrupt.abort());
  const report = await playRelayedMatch(firmware, { seed, loss, relay, relayOnly, signal: interrupt.signal });
  if (interrupt.signal.aborted) throw new UsageError("The match was interrupted.", EXIT_INTERRUPTED);
  return report;
}

export function register(program: Command): void {
  program
    .command("match")
    .description("play a headless Battle between two bots over a bad link, and check that nothing was lost")
    .option("--seed <number>", "decides the pieces, the bots' choices and the link's faults", parseSeed, 1)
    .option("--loss <share>", "the share of packets that are lost, as 0.3 or 30%", parseLoss, DEFAULT_LOSS)
    .option("--relay [url]", `play in real time through ${RELAY_FORM}, or the configured relay`)
    .option("--relay-only", "stay on the relay, and try no direct path")
    .addOption(
      new Option("--duel", "play a Duel between two levels of the computer instead").conflicts([
        "loss",
        "relay",
        "relayOnly",
      ]),
    )
    .option("--levels <a,b>", `the Duel's two levels, from 1 to ${LEVEL_COUNT}`, parseLevels)
    .option("--pps <number>", `the pieces a second that both play (default: ${DEFAULT_PPS})`, parsePps)
    .addOption(
      new Option(
        "--prices",
        "instead, measure what each powerup is worth in Battles between computers",
      ).conflicts(["loss", "relay", "relayOnly", "duel", "levels", "pps"]),
    )
    .option(
      "--games <number>",
      `play so many Duels, on seeds that count up, or Battles in each half of --prices (default: 1, or ${PRICING_GAMES})`,
      parseGames,
    )
    .option("--json", "print the report as JSON")
    .action(async (flags: MatchFlags) => {
      if (flags.duel) return duel(flags);
      if (flags.prices) return prices(flags);
      const stray = (["levels", "pps", "games"] as const).find((name) => flags[name] !== undefined);
      if (stray) throw new UsageError(`--${stray} needs --duel${stray === "games" ? " or --prices" : ""}.`);
      const { formatReport } = await import("../../../sim/match/report.ts");
      const report = await play(flags);
      console.log(flags.json ? JSON.stringify(report) : formatReport(report));
      if (report.problems.length > 0)
        throw new UsageError(`The match failed its checks.\n${report.problems.join("\n")}`);
    });
}

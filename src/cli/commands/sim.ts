import { Option, type Command } from "commander";
import { addOnlineFlags, goOnline, type Online, type OnlineFlags } from "../../../sim/desktop/online.ts";
import { BOARD_HELP, DEFAULT_BOARD, loadBoardAndWarn, locateBoard } from "../../boards/load.ts";
import { wholeNumberParser } from "../../common/whole-number.ts";
import { addDeployFlags } from "../../relay/deploy/flags.ts";

interface SimFlags extends OnlineFlags {
  board: string;
  httpPort?: number;
  boardSpeed?: boolean;
  open: boolean;
  "2p"?: boolean;
  log?: string;
}

export function register(program: Command): void {
  const command = program
    .command("sim")
    .description("play the firmware on a simulated handheld, in a browser or a terminal")
    .option("--board <board>", BOARD_HELP, DEFAULT_BOARD)
    .option(
      "--http-port <n>",
      "the page's port on loopback; 0 is any free one",
      wholeNumberParser(0, 65535, "A port is"),
    )
    .addOption(new Option("--1p", "one handheld (the default)").conflicts("2p"))
    .addOption(new Option("--2p", "two handhelds on one keyboard, in a Battle").conflicts(["host", "join"]))
    .option("--board-speed", "run at the estimated speed of an ESP32")
    .option("--no-open", "do not open a browser")
    .addOption(new Option("--terminal", "play in this terminal").conflicts("httpPort"))
    .option("--log <file>", "where to log events, in place of the data folder")
    .action(simulate);
  addOnlineFlags(command);
  addDeployFlags(command.option("--deploy", "with --host, start a relay on AWS for this one match"));
}

async function simulate(flags: SimFlags): Promise<void> {
  const board = locateBoard(flags.board);
  // A wrong name should end the command, not wait on the page as a failed build does.
  loadBoardAndWarn(flags.board);
  const online = await goOnline(flags);
  if (online) console.error(online.notice);
  try {
    await play(flags, board, online);
  } finally {
    await online?.close();
  }
}

async function play(flags: SimFlags, board: string, online: Online | undefined): Promise<void> {
  const { httpPort, boardSpeed, open, terminal, log } = flags;
  const players = flags["2p"] ? 2 : 1;
  const options = { board, boardSpeed, players, online, logFile: log, log: console.error };
  if (terminal) {
    const { playInTerminal } = await import("../../../sim/terminal/simulator.ts");
    process.exitCode = await playInTerminal(options);
    return;
  }
  const { startSimulator } = await import("../../../sim/web/simulator.ts");
  const { default: openBrowser } = await import("open");
  const simulator = await startSimulator({ ...options, httpPort });
  console.log(`Blockwell simulator: ${simulator.url}\nPress Ctrl+C to stop.`);
  if (open && process.stdin.isTTY && process.stdout.isTTY && !process.env.CI) {
    const apologise = (): void => console.log("No browser could be opened. Open the address yourself.");
    await openBrowser(simulator.url).then((opener) => opener.on("error", apologise), apologise);
  }
  online?.news?.on("notice", console.log);
  try {
    await new Promise((resolve, reject) => {
      // Not `once`: npm passes Ctrl+C on, and that second signal would cut short the relay's release.
      for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, resolve);
      online?.news?.on("failure", reject);
    });
  } finally {
    await simulator.close();
  }
}

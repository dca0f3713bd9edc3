import { Option, type Command } from "commander";
import { BOARD_HELP, DEFAULT_BOARD } from "../../boards/load.ts";
import type { InterpreterOptions } from "../../installer/interpreter/ensure.ts";

export function register(program: Command): void {
  program
    .command("flash")
    .description("build the firmware, install it on a board, verify it and start it")
    .option("--board <board>", BOARD_HELP, DEFAULT_BOARD)
    .option("--port <port>", "a serial port or tcp://HOST:PORT (default: the only likely serial port)")
    .option("--wifi <ssid>", "store a home network for versus; asks for its password")
    .option(
      "--relay [url]",
      "store a relay for versus across the internet: turn:USER:PASSWORD@HOST:PORT (default: BLOCKWELL_RELAY, or the saved one)",
    )
    .option(
      "--interpreter <path>",
      "Espruino's files as a folder, .tgz or URL (default: the official download)",
    )
    .option("--erase", "erase the board and write Espruino even if it has 2v29 or later; saves are kept")
    .addOption(
      new Option(
        "--keep-interpreter",
        "never write Espruino, and go on even if the board's is older than 2v29",
      ).conflicts(["erase", "interpreter"]),
    )
    .option("--yes", "erase without asking, if Espruino has to be written")
    .action(
      async (
        options: InterpreterOptions & { board: string; port?: string; wifi?: string; relay?: string | true },
      ) => {
        const { flash } = await import("../flash/flash.ts");
        await flash(options.board, options.port, options.wifi, options);
      },
    );
}

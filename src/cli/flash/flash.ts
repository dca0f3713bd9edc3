import { loadBoardAndWarn } from "../../boards/load.ts";
import { buildFirmware } from "../../compiler/build.ts";
import { UsageError } from "../../common/errors.ts";
import { describeRelay } from "../../relay/url.ts";
import { warnOverBudget } from "../../installer/budget.ts";
import { ensureInterpreter, type Game, type InterpreterOptions } from "../../installer/interpreter/ensure.ts";
import { folderBackups } from "../../installer/backups.ts";
import type { Replaced } from "../../installer/image/replace.ts";
import { resolvePort, type Port } from "../../installer/ports/open.ts";
import { FlashError } from "../../installer/protocol/errors.ts";
import { install } from "../../installer/protocol/install.ts";
import type { Files } from "../../installer/protocol/storage.ts";
import type { Transport } from "../../installer/protocol/transport.ts";
import { packRelay, RELAY_SAVE, relayToStore } from "./relay.ts";
import { describeFiles, describeImage, describeStart, terminalObserver } from "../../installer/messages.ts";
import { askForHomeNetwork, WIFI_SAVE } from "./wifi.ts";

/** The files are verified, but the game did not reach its title. */
const EXIT_NOT_STARTED = 3;

/** Installs through the ROM bootloader if Espruino has to be written, and otherwise through its console. */
async function installOn(port: Port, game: Game, options: InterpreterOptions): Promise<Replaced> {
  const observer = terminalObserver(process.stdout);
  let transport: Transport | undefined;
  try {
    const replaced = await ensureInterpreter(port, game, options, observer);
    if (replaced) {
      observer.step(describeImage(replaced));
      return replaced;
    }
    observer.step(`Connecting to ${port.name}`);
    transport = await port.open();
    const installed = await install(transport, game.files, observer, game.saves, folderBackups, options);
    observer.step(describeFiles(installed));
    return installed;
  } finally {
    observer.endBar();
    await transport?.close();
  }
}

export async function flash(
  boardName: string,
  portName: string | undefined,
  ssid?: string,
  options: InterpreterOptions & { relay?: string | true } = {},
): Promise<void> {
  try {
    const board = loadBoardAndWarn(boardName);
    const relay = options.relay === undefined ? undefined : await relayToStore(options.relay);
    const port = await resolvePort(portName);
    const saves: Files = new Map();
    if (relay) saves.set(RELAY_SAVE, packRelay(relay));
    if (ssid !== undefined) saves.set(WIFI_SAVE, await askForHomeNetwork(ssid));
    console.log(`Building for ${board.name}`);
    const { files } = await buildFirmware({ board });
    warnOverBudget(board.name, files);
    const buildAsText = async (): Promise<Files> => (await buildFirmware({ board, asText: true })).files;
    const installed = await installOn(port, { board: board.name, files, saves }, { ...options, buildAsText });
    for (const notice of installed.notices) console.log(notice);
    if (ssid !== undefined) console.log(`Stored the home network "${ssid}".`);
    if (relay)
      console.log(`Stored the relay at ${describeRelay({ host: relay.address, port: relay.port })}.`);
    if (installed.start.outcome === "failed")
      throw new UsageError(describeStart(installed), EXIT_NOT_STARTED);
    console.log(describeStart(installed));
  } catch (error) {
    throw error instanceof FlashError ? new UsageError(error.message) : error;
  }
}

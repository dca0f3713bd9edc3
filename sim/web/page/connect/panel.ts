import { messageOf } from "../../../../src/common/errors.ts";
import type { Firmware } from "../../../../src/compiler/firmware.ts";
import { bootloaderByHand } from "../../../../src/installer/image/by-hand.ts";
import { replaceEverything, type Replaced } from "../../../../src/installer/image/replace.ts";
import { survey, withEspruino, type Replaceable } from "../../../../src/installer/image/survey.ts";
import { isTooOld } from "../../../../src/installer/protocol/fitness.ts";
import { install, type Observer } from "../../../../src/installer/protocol/install.ts";
import { Link } from "../../../../src/installer/protocol/link.ts";
import { TEST_CARD, UNPLUGGED_AT_START } from "../../../../src/installer/messages.ts";
import { listReplays } from "../../../live/replays.ts";
import { byId } from "../dom.ts";
import { replayRow } from "../replay-row.ts";
import { choosePort } from "./adapter.ts";
import { browserBackups } from "./backups.ts";
import { ChosenBoard } from "./chosen-board.ts";
import type { PanelHost } from "./host.ts";
import { pickedRelease } from "./picked-release.ts";
import { readFacts, readRecords, runDiagnostics } from "./queries.ts";
import { scoresIn, winsByLevel } from "./scores.ts";
import { clearResults, showFacts, showFigures, showMessage, showProgress, showScores } from "./views.ts";
import { webSerial } from "./web-serial.ts";

const observer: Observer = { step: (text) => showMessage(`${text}…`), progress: showProgress };

export function startPanel(host: PanelHost): void {
  const dialog = byId("connect-dialog", HTMLDialogElement);
  const progress = byId("connect-progress", HTMLProgressElement);
  let board: ChosenBoard | undefined;
  /** The board's Espruino, once it has been looked for. */
  let espruino: "current" | "old" | "none" | undefined;
  let busy = false;
  let failedUnseen = false;

  function showControls(): void {
    byId("connect-open", HTMLElement).hidden = board !== undefined;
    byId("connect-actions", HTMLElement).hidden = board === undefined || espruino === undefined;
    byId("connect-bare", HTMLElement).hidden = espruino === "current";
    for (const id of ["connect-install", "connect-note"])
      byId(id, HTMLElement).hidden = espruino !== "current";
    for (const id of ["connect-read", "connect-diagnose"]) byId(id, HTMLElement).hidden = espruino === "none";
    byId("connect-controls", HTMLFieldSetElement).disabled = busy;
    progress.hidden = !busy;
  }

  /** A job goes on when the panel is closed, so its failure must then show on the page. */
  function showFailure(text: string): void {
    showMessage(text, "bad");
    failedUnseen = !dialog.open;
    if (failedUnseen) host.notify(`Connect: ${text}`);
  }

  /** One job at a time has the port. */
  function onClick(id: string, doing: string, job: () => Promise<void>): void {
    byId(id, HTMLElement).addEventListener("click", () => {
      if (failedUnseen) host.notify(undefined);
      failedUnseen = false;
      busy = true;
      progress.removeAttribute("value");
      showMessage(doing);
      showControls();
      void job()
        .catch((error: unknown) => showFailure(messageOf(error)))
        .finally(() => {
          busy = false;
          showControls();
        });
    });
  }

  function onLost(): void {
    board = undefined;
    clearResults();
    // A job that is under way says more.
    if (!busy) showMessage("The board was unplugged.", "bad");
    showControls();
  }

  async function disconnect(): Promise<void> {
    await board?.close();
    board = undefined;
    clearResults();
  }

  onClick("connect-open", "Choose the board's port.", async () => {
    const serial = webSerial()!;
    espruino = undefined;
    board = new ChosenBoard(serial, await choosePort(serial), onLost);
    showMessage("Looking for Espruino…");
    try {
      const found = await withEspruino(board, async (link, interpreter) => {
        showFacts(await readFacts(link));
        return { kind: isTooOld(interpreter) ? "old" : "current" } as const;
      });
      espruino = found.kind;
      if (found.kind === "none") showMessage(found.silence);
      else if (found.kind === "old") showMessage("Connected. Blockwell needs Espruino 2v29 or later.");
      else showMessage("Connected.", "good");
    } catch (error) {
      await disconnect();
      throw error;
    }
  });

  onClick("connect-close", "Disconnecting…", async () => {
    await disconnect();
    showMessage("Disconnected. The port is free.");
  });

  async function showInstalled(
    chosen: ChosenBoard,
    firmware: Firmware,
    headline: string,
    { start, restored, notices }: Replaced,
  ): Promise<void> {
    if (start.outcome === "failed") {
      if (start.unplugged) throw new Error(UNPLUGGED_AT_START);
      const advice = `Check that the board is a ${firmware.board.name}, and press its reset button.`;
      throw new Error(
        ["Every file is right, but the title was not reached.", ...start.output, ...notices, advice].join(
          "\n",
        ),
      );
    }
    showFacts(await readFacts(new Link(await chosen.console())));
    const lines = [
      headline,
      ...(restored.length > 0 ? [`Restored from this browser's backup: ${restored.join(", ")}.`] : []),
      start.outcome === "title" && start.testCard ? TEST_CARD : "The board shows the title.",
      ...notices,
    ];
    showMessage(lines.join(" "), "good");
  }

  onClick("connect-install", "Getting the firmware…", async () => {
    const chosen = board!;
    const firmware = await host.firmware();
    clearResults();
    const installed = await install(
      await chosen.console(),
      firmware.files,
      observer,
      new Map(),
      browserBackups,
    );
    const headline =
      installed.filesSent > 0
        ? `Installed for ${firmware.board.name}.`
        : "Nothing had changed, so no game file was sent.";
    await showInstalled(chosen, firmware, headline, installed);
  });

  onClick("connect-write", "Getting the firmware…", async () => {
    const chosen = board!;
    const release = await pickedRelease([...byId("connect-files", HTMLInputElement).files!]);
    const firmware = await host.firmware();
    clearResults();
    observer.step("Looking for saves and for the bootloader");
    const replaced = await replaceEverything(
      chosen,
      (await survey(chosen, true)) as Replaceable,
      {
        files: firmware.files,
        saves: new Map(),
        backups: browserBackups,
        byHand: bootloaderByHand(firmware.board.name),
        release: () => Promise.resolve(release),
      },
      observer,
    );
    espruino = isTooOld(replaced.interpreter) ? "old" : "current";
    const headline = `Installed Espruino ${replaced.interpreter.version} and the game for ${firmware.board.name}.`;
    await showInstalled(chosen, firmware, headline, replaced);
  });

  onClick("connect-read", "Reading scores and replays…", async () => {
    const files = await readRecords(new Link(await board!.console()), showProgress);
    const problems: string[] = [];
    const onProblem = (problem: string): number => problems.push(`${problem}.`);
    const scores = scoresIn(files, onProblem);
    const wins = winsByLevel(files, onProblem);
    const replays = listReplays(files);
    showScores(scores, wins);
    byId("connect-replays", HTMLElement).replaceChildren(
      ...replays.map((replay) =>
        replayRow(replay, () => {
          dialog.close();
          host.watch(replay.data);
        }),
      ),
    );
    const read =
      scores.size + wins.size + replays.length > 0
        ? "Scores and replays are read."
        : "No scores or replays yet.";
    showMessage([read, ...problems].join("\n"), problems.length > 0 ? "bad" : "good");
  });

  onClick("connect-diagnose", "Measuring…", async () => {
    byId("connect-figures", HTMLElement).replaceChildren();
    const figures = await runDiagnostics(new Link(await board!.console()));
    showFigures(figures);
    const more = " To time a press too, choose TIME IT on the handheld, shift 9 times, and run this again.";
    showMessage(`Measured on the board.${figures.played ? "" : more}`, "good");
  });

  addEventListener("beforeunload", (event) => {
    if (busy && board) event.preventDefault();
  });
  showMessage("Plug in an ESP32, with or without Espruino.");
  showControls();
}

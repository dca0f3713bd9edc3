import type { Wins } from "../../../../src/firmware/saves/winsFormat.ts";
import { kilobytes } from "../../../../src/installer/protocol/plan.ts";
import { byId, element } from "../dom.ts";
import type { Facts, Figures } from "./queries.ts";
import type { Score } from "./scores.ts";

const count = (figure: number): string => figure.toLocaleString("en");

function showPairs(id: string, pairs: [string, string][]): void {
  byId(id, HTMLElement).replaceChildren(
    ...pairs.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]),
  );
}

export function showFacts({ version, chip, memory, freeStorageBytes, screen }: Facts): void {
  const { free, total, blocksize } = memory;
  showPairs("connect-facts", [
    ["Interpreter", `Espruino ${version} on ${chip}`],
    ["Free memory", `${count(free)} of ${count(total)} blocks (${kilobytes(free * blocksize)})`],
    ["Free Storage", kilobytes(freeStorageBytes)],
    ["Blockwell", screen === null ? "not running" : "running"],
  ]);
}

export function showFigures({ unitMs, freeBlocks, code, whyInterpreted, played }: Figures): void {
  const pairs: [string, string][] = [
    ["Unit (an empty loop's turn)", `${unitMs.toFixed(3)} ms`],
    ["Free blocks", count(freeBlocks)],
  ];
  if (code) pairs.push(["Code", whyInterpreted ? `${code}: ${whyInterpreted.toLowerCase()}` : code]);
  if (played) {
    pairs.push(["Free blocks in play", count(played.freeBlocksInPlay)]);
    pairs.push(["Press to pixel", `${played.pressToPixelMs.toFixed(1)} ms`]);
  }
  showPairs("connect-figures", pairs);
}

function duration(ms: number): string {
  const hundredths = Math.floor(ms / 10);
  return `${Math.floor(hundredths / 6000)}:${((hundredths % 6000) / 100).toFixed(2).padStart(5, "0")}`;
}

const row = (tag: "th" | "td", cells: string[]): HTMLElement =>
  element("tr", "", ...cells.map((cell) => element(tag, "", cell)));

function winsTable(wins: ReadonlyMap<number, Wins>): HTMLElement {
  return element(
    "table",
    "",
    row("th", ["computer", "Won", "Played"]),
    ...[...wins].map(([level, { won, played }]) => row("td", [`Level ${level}`, count(won), count(played)])),
  );
}

export function showScores(tables: ReadonlyMap<string, Score[]>, wins: ReadonlyMap<number, Wins>): void {
  byId("connect-scores", HTMLElement).replaceChildren(
    ...[...tables].map(([mode, table]) =>
      element(
        "table",
        "",
        row("th", [mode, "Score", "Lines", "Time", ...(table[0]?.combo ? ["Combo"] : [])]),
        ...table.map(({ initials, score, lines, ms, combo }, place) =>
          row("td", [
            `${place + 1}. ${initials}`,
            count(score),
            count(lines),
            duration(ms),
            ...(combo ? [count(combo)] : []),
          ]),
        ),
      ),
    ),
    ...(wins.size > 0 ? [winsTable(wins)] : []),
  );
}

export function showMessage(text: string, tone: "plain" | "good" | "bad" = "plain"): void {
  const message = byId("connect-message", HTMLElement);
  message.textContent = text;
  message.dataset.tone = tone;
}

export function showProgress(done: number, total: number): void {
  Object.assign(byId("connect-progress", HTMLProgressElement), { max: total, value: done });
}

/** What was read from a board no longer holds once it is gone, or has another program. */
export function clearResults(): void {
  for (const part of document.querySelectorAll("#connect-dialog .result")) part.replaceChildren();
}

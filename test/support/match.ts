import { reachTitle } from "../../sim/headless/play.ts";
import { bootMachine } from "../../sim/machine/node.ts";
import { DEFAULT_BOARD, loadBoard } from "../../src/boards/load.ts";
import { buildFirmware } from "../../src/compiler/build.ts";
import { listPowerups, powerupTable } from "../../src/compiler/powerups.ts";
import { Message } from "../../src/firmware/versus/rival.ts";
import { COUNTDOWN_MS } from "../../src/firmware/versus/state.ts";
import { firmwareFor } from "./firmware.ts";

export const SCRIPTED_RIVAL = `global.rival = {
  sent: [], listens: 0, closes: 0,
  listen: function (listener) { rival.listener = listener; rival.listens++; },
  send: function (message, value) { rival.sent.push([message, value]); },
  show: function (picture) { rival.picture = picture; },
  close: function () { rival.closes++; } }, 0`;

/** The real firmware, with the scripted rival in the computer's place. */
export async function matchFirmware(board = DEFAULT_BOARD, powerups?: string) {
  const firmware = await (powerups
    ? buildFirmware({ board: loadBoard(board), powerups, check: false })
    : firmwareFor(board));
  const computer = new TextEncoder().encode("(function () { return rival; });");
  return { ...firmware, files: new Map([...firmware.files, ["rivals.computer", computer]]) };
}

/** A handheld in a match's first countdown, against a rival that does only what the test says. */
export async function bootToMatch({
  board = DEFAULT_BOARD,
  boot = bootMachine,
  options = {},
  powerups = "",
  ...terms
} = {}) {
  const handheld = boot(await matchFirmware(board, powerups), options);
  reachTitle(handheld);
  const allTerms = { rounds: 3, roundSeconds: 60, locked: false, seed: 1, ...terms };
  handheld.evaluate(SCRIPTED_RIVAL);
  handheld.evaluate(`blockwell.versus(${JSON.stringify({ computer: 1, terms: allTerms })})`);
  handheld.advance(10);
  return handheld;
}

export async function bootToRound(options = {}) {
  const handheld = await bootToMatch(options);
  handheld.advance(COUNTDOWN_MS);
  return handheld;
}

function tell(handheld, call) {
  handheld.evaluate(`rival.listener.${call}`);
  handheld.advance(10);
}

export const placeOf = (name) => powerupTable(listPowerups()).POWERUP_NAMES.indexOf(name);
export const say = (handheld, message, value = 0) => tell(handheld, `onMessage(${message}, ${value})`);
export const attackWith = (handheld, name) => say(handheld, Message.Powerup, placeOf(name));
export const setStatus = (handheld, status) => tell(handheld, `onStatus(${status})`);
export const sentBy = (handheld) => handheld.evaluate("rival.sent");

/** A picture's words of cells, from the kind at each x and y. */
export function packCells(kindAt) {
  const bytes = Uint8Array.from({ length: 120 }, (_, at) => {
    const [x, y] = [at % 12, 2 * Math.floor(at / 12)];
    return x < 10 ? kindAt(x, y) | (kindAt(x, y + 1) << 4) : 0;
  });
  return [...new Int32Array(bytes.buffer)];
}

export const showWords = (handheld, words) =>
  tell(handheld, `onPicture(new Int32Array(${JSON.stringify(words)}))`);

/** `active` is a list of a name and the pieces that it has left, and `tools` a list of names. */
export function showRival(
  handheld,
  { heights, lines = 0, waiting = 0, active = [], coins = 0, sent = 0, tools = [], piece = 0 },
) {
  const bar = Uint8Array.from({ length: 8 }, (_, slot) => (tools[slot] ? placeOf(tools[slot]) + 1 : 0));
  const halves = [0, 1, 2, 3].map((at) =>
    active[at] ? placeOf(active[at][0]) + 1 + 256 * active[at][1] : 0,
  );
  const words = [
    ...heights.map((height) => -1 << (28 - height)),
    lines,
    waiting,
    halves[0] | (halves[1] << 16),
    halves[2] | (halves[3] << 16),
    coins,
    sent,
    Math.max(...heights),
    ...new Int32Array(bar.buffer),
    piece,
    ...packCells((x, y) => (y < heights[x] ? 1 + (((x >> 1) + (y >> 1)) % 8) : 0)),
  ];
  showWords(handheld, words);
}

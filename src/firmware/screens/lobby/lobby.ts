// Checks a request for a match, from the menus or the console, and sends it on its way.
import { LEVEL_COUNT } from "../../bot/levels.table.ts";
import { readCode } from "../../versus/relay/code.ts";
import type { RelaySettings } from "../../versus/relay/settings.ts";
import { device } from "../../ports/device.ts";
import { load } from "../../ports/overlays.ts";
import { goTo } from "../../ports/screens.ts";
import type { VersusRequest } from "../../rivals/request.ts";
import { isAddress, LAST_PORT, MOST_COPIES } from "../../rivals/lan/limits.ts";
import { RAM_LOST, refuse } from "./screens.ts";
import { completeTerms, MOST_ROUNDS } from "./terms.ts";
import { memoryShortage } from "./memory.ts";
import { hangUp } from "../../ports/wifi.ts";
import { loadWired } from "./wired.ts";

const RELEASE_POLL_MS = 50;
const KEY_DIGITS = 32;

export interface LobbyRequest extends VersusRequest {
  /** No router: the host starts an access point, even though a home network is saved. */
  direct?: boolean;
  /** In place of a rival: looks for a host. */
  seek?: boolean;
  /** A match against the computer counts among the player's wins. Only the menu asks for that. */
  counts?: boolean;
}

function outside(name: string, value: unknown, least: number, most: number): string {
  if (value === undefined) return "";
  if (typeof value === "number" && value === (value | 0) && value >= least && value <= most) return "";
  return name + " MUST BE " + least + " TO " + most;
}

function isKey(text: unknown): boolean {
  return typeof text === "string" && text.length === KEY_DIGITS && !/[^0-9a-fA-F]/.test(text);
}

/** No message shows a field, since one of them is the key. */
function faultInRelay(relay: RelaySettings): string {
  if (!isAddress(relay.address)) return "THE RELAY NEEDS AN IPV4 ADDRESS";
  if (typeof relay.user !== "string" || typeof relay.realm !== "string" || !isKey(relay.key))
    return "THE RELAY NEEDS A USER, A REALM AND A KEY";
  return outside("THE RELAY'S PORT", relay.port || 0, 1, LAST_PORT);
}

function faultInRoute(request: VersusRequest): string {
  const code = request.code;
  if (!request.relay) return code !== undefined || request.relayOnly ? "NO RELAY WAS GIVEN" : "";
  if (!request.host && code === undefined) return "A RELAY NEEDS HOST OR CODE";
  if (code !== undefined && !(typeof code === "string" && readCode(code))) return "THE CODE IS MISTYPED";
  return faultInRelay(request.relay);
}

function faultIn(request: LobbyRequest): string {
  const terms = request.terms || {};
  const ways =
    +(request.computer !== undefined) +
    +!!request.host +
    +!!request.seek +
    +(request.join !== undefined) +
    +(request.code !== undefined);
  if (ways !== 1) return "GIVE ONE OF COMPUTER, HOST AND JOIN";
  if (request.join !== undefined && !isAddress(request.join)) return "JOIN NEEDS AN IPV4 ADDRESS";
  if (terms.seed !== undefined && typeof terms.seed !== "number") return "SEED MUST BE A NUMBER";
  return (
    faultInRoute(request) ||
    outside("COMPUTER", request.computer, 1, LEVEL_COUNT) ||
    outside("PORT", request.port, 1, LAST_PORT) ||
    outside("SPAM", request.spam, 1, MOST_COPIES) ||
    outside("ROUNDS", terms.rounds, 0, MOST_ROUNDS) ||
    outside("ROUND SECONDS", terms.roundSeconds, 10, 255)
  );
}

/** Every join comes after this check, so the RAM that joins lose never falls far below what a match needs. */
function faultInMemory(): string {
  const shortage = memoryShortage(device.collectGarbage().free);
  return shortage && device.hasUsedRadio ? RAM_LOST : shortage;
}

/** Takes the simulator's way to the rival in place of WiFi. Returns why it cannot, or "". */
function takeWire(request: LobbyRequest, wired: VersusRequest): string {
  request.online = true;
  request.port = wired.port;
  request.spam = wired.spam;
  request.relayOnly = wired.relayOnly;
  if (request.relay) return "";
  if (request.seek) request.join = wired.join;
  if (request.host && !wired.host) return "THIS SIMULATOR JOINS. TO HOST, START IT WITH --HOST";
  return request.seek && !wired.join ? "THIS SIMULATOR HOSTS. TO JOIN, START IT WITH --JOIN" : "";
}

export default function enterLobby(request: LobbyRequest): void {
  hangUp();
  // The last match's relay is still being released.
  if (device.line) return void device.setTimer(enterLobby.bind(undefined, request), RELEASE_POLL_MS);
  let fault = faultIn(request || {}) || faultInMemory();
  const wired = !fault && !request.computer && !request.online && loadWired();
  if (wired) fault = takeWire(request, wired);
  if (fault) {
    refuse(fault);
  } else if (request.computer) {
    const terms = completeTerms(request.terms);
    const rival = load(import("../../rivals/computer/computer.ts"))(request.computer, terms);
    goTo(import("../match/match.ts"), {
      terms: terms,
      rival: rival,
      countsAtLevel: request.counts ? request.computer : 0,
    });
  } else if (request.seek && !request.online) {
    if (request.direct) goTo(import("./wifi/scan.ts"), undefined);
    else goTo(import("./wifi/home.ts"), request);
  } else if (request.seek) {
    goTo(import("./wiredJoin.ts"), request);
  } else if (request.online) {
    load(import("./wifi/line.ts"))(false);
    goTo(import("./wait.ts"), { request: request, notes: [] });
  } else {
    goTo(request.direct && !request.relay ? import("./wifi/host.ts") : import("./wifi/home.ts"), request);
  }
}

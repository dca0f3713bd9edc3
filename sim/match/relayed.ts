// Plays one Battle through a real relay, against the wall clock.
import { setTimeout as sleep } from "node:timers/promises";
import { nextRandom, seedRandom } from "../../src/firmware/game/randomizer.ts";
import type { Firmware } from "../../src/compiler/firmware.ts";
import { messageOf } from "../../src/common/errors.ts";
import type { RelaySettings, Route } from "../../src/firmware/versus/relay/settings.ts";
import { RelayNetwork } from "../desktop/relay-network.ts";
import { asSentence, type RelayReport } from "../desktop/relay-news.ts";
import { reachTitle } from "../headless/play.ts";
import { MAX_CATCH_UP_MS } from "../live/driver.ts";
import type { Machine, MachineEvent } from "../machine/machine.ts";
import { bootMachine } from "../machine/node.ts";
import { Bot, type Style } from "./bot.ts";
import { hasStopped, NAMES, Referee, reportIn, START_REPORTING } from "./referee.ts";
import { LONGEST_MATCH_MS, type MatchReport } from "./report.ts";

const TERMS = { rounds: 2, roundSeconds: 10, locked: true };
const TICK_MS = 4;
const CHECK_MS = 100;
const CHANNEL_HEADER = 4;

/** Someone is waiting, so the bots give up all care after the first round. */
const STYLE: Style = {
  tapMs: 15,
  pieceMs: 160,
  blunderChance: ({ match }) => (match!.round < TERMS.rounds ? 0.01 : 0.7),
};

export interface RelayedMatch {
  seed: number;
  /** Added to the network's own. */
  loss: number;
  relay: RelaySettings;
  relayOnly?: boolean;
  /** Ends the match early. */
  signal?: AbortSignal;
}

/** Returns what lets a bot play until the machine's clock shows a time. */
function seatBot(machine: Machine, seed: number): (until: number) => void {
  const steps = new Bot(machine, seed, STYLE).play();
  let dueAt = machine.now;
  const advanceTo = (time: number): void => machine.advance(Math.max(0, time - machine.now));
  return (until) => {
    while (dueAt <= until) {
      advanceTo(dueAt);
      const step = steps.next().value;
      if ("wait" in step) dueAt += step.wait;
      else machine.setButton(step.button, step.down);
    }
    advanceTo(until);
  };
}

async function playInRealTime(machines: Machine[], seed: number, isDone: () => boolean): Promise<void> {
  const bots = machines.map((machine, seat) => seatBot(machine, 2 * seed + seat));
  let time = machines[0].now;
  let checkedAt = time;
  for (let wallTime = performance.now(); ;) {
    await sleep(TICK_MS);
    const passed = Math.floor(performance.now() - wallTime);
    wallTime += passed;
    time += Math.min(passed, MAX_CATCH_UP_MS);
    for (const playUntil of bots) playUntil(time);
    if (time < checkedAt + CHECK_MS) continue;
    checkedAt = time;
    if (isDone()) return;
  }
}

export async function playRelayedMatch(firmware: Firmware, options: RelayedMatch): Promise<MatchReport> {
  const { seed, loss, relay, relayOnly, signal } = options;
  const referee = new Referee();
  const told: RelayReport[] = NAMES.map(() => ({}));

  let random = seedRandom(seed);
  function isLost(): boolean {
    random = nextRandom(random);
    const lost = (random >>> 8) / 2 ** 24 < loss;
    if (lost) referee.packets.lost++;
    return lost;
  }
  function onEvent(seat: number, event: MachineEvent): void {
    referee.noteEvent(seat, event);
    Object.assign(told[seat], reportIn(event, "relay"));
    if (event.kind !== "packet" || event.direction !== "sent") return;
    const isWrapped = event.address === relay.address && event.port === relay.port;
    referee.notePacket(seat, event.bytes.subarray(isWrapped ? CHANNEL_HEADER : 0), event.time);
  }
  const networks = NAMES.map(() => new RelayNetwork(relay, isLost));
  const machines = networks.map((network, seat) =>
    bootMachine(firmware, { ...network.machineOptions(() => {}), onEvent: (event) => onEvent(seat, event) }),
  );
  const [host, guest] = machines;
  function open(machine: Machine, request: object): void {
    machine.evaluate(START_REPORTING);
    machine.evaluate(`blockwell.versus(${JSON.stringify({ ...request, relay, relayOnly, online: true })})`);
  }

  try {
    for (const machine of machines) reachTitle(machine);
    const startedAt = host.now;
    let hasJoined = false;
    try {
      open(host, { host: true, terms: { ...TERMS, seed: seed | 0 } });
      await playInRealTime(machines, seed, () => {
        const { code } = told[0];
        if (code && !hasJoined) open(guest, { code });
        hasJoined = !!code;
        if (signal?.aborted || host.now >= startedAt + LONGEST_MATCH_MS) return true;
        const isRefused = machines.some((machine) => machine.evaluate("blockwell.screen") === "refused");
        return isRefused || machines.every(hasStopped);
      });
    } catch (error) {
      if (machines.every(({ errors }) => errors.length === 0)) throw error;
      referee.problems.push(messageOf(error));
    }
    const report = referee.judge(machines, startedAt);
    const failures = told.flatMap(({ failure }, seat) =>
      failure && report.problems.length > 0 ? `From the ${NAMES[seat]}: ${asSentence(failure)}` : [],
    );
    return { seed, loss, path: pathOf(told), ...report, problems: [...failures, ...report.problems] };
  } finally {
    for (const machine of machines) machine.close();
    await Promise.all(networks.map((network) => network.close()));
  }
}

/** It is direct only if neither side needs the relay. */
function pathOf(told: RelayReport[]): Route["path"] | null {
  if (told.every(({ path }) => !path)) return null;
  return told.every(({ path }) => path === "direct") ? "direct" : "relay";
}

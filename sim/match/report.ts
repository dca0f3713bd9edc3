// Plays one Battle over a bad link, and checks it from outside the firmware.
import type { Firmware } from "../../src/compiler/firmware.ts";
import { messageOf } from "../../src/common/errors.ts";
import type { Route } from "../../src/firmware/versus/relay/settings.ts";
import { type Packet, SimulatedNetwork } from "../machine/radio/network.ts";
import { ADDRESSES, bootPair, openingLines, playPair } from "./battle.ts";
import type { Style } from "./bot.ts";
import { hasStopped, NAMES, Referee, START_REPORTING } from "./referee.ts";

/** It takes three rounds for every powerup to be sold, since those for coins need a later store. */
const TERMS = { rounds: 3, roundSeconds: 10, locked: true };
const LINK_FAULTS = { repeat: 0.1, reorder: 0.2 };
export const LONGEST_MATCH_MS = 300_000;
const CHECK_MS = 250;

/** Careful before the last round, to earn coins, and then ever more careless, so that the match ends. */
const STYLE: Style = {
  tapMs: 15,
  pieceMs: 160,
  blunderChance: ({ match, pieces }) => (match!.round < TERMS.rounds ? 0.01 : (pieces - 110) / 200),
};

export interface PlayerReport {
  /** "won", "lost" or "draw". In a failed match it is what the screen says instead, or null. */
  result: string | null;
  effectsSent: number;
  /** Of the other side's. */
  effectsApplied: number;
  /** Of this side's own. */
  effectsInFlight: number;
  lines: number;
}

export interface MatchReport {
  seed: number;
  loss: number;
  /** With a relay only: how the packets went at the end, or null if the sides never met. */
  path?: Route["path"] | null;
  /** The host, then the guest. */
  players: PlayerReport[];
  /** The round in which it ended, and its length on the handhelds' clock. */
  round: number;
  seconds: number;
  /** Effects other than plain garbage, of both sides. */
  powerupEffects: number;
  /** The places of the powerups that either side was offered, bought and fired. An unlock is only bought. */
  powerups: { offered: number[]; bought: number[]; fired: number[] };
  packets: { sent: number; lost: number; repeated: number };
  /** Empty if every check passed. */
  problems: string[];
}

export function playMatch(firmware: Firmware, { seed, loss }: { seed: number; loss: number }): MatchReport {
  const referee = new Referee();

  function onPacket({ from, bytes, fate, delays }: Packet): void {
    const seat = ADDRESSES.indexOf(from.address);
    referee.notePacket(seat, bytes, machines[seat].now);
    if (fate === "lost") referee.packets.lost++;
    if (delays.length > 1) referee.packets.repeated++;
  }
  const network = new SimulatedNetwork({ seed, loss, ...LINK_FAULTS, onPacket });
  const machines = bootPair(firmware, network, (seat) => ({
    onEvent: (event) => referee.noteEvent(seat, event),
  }));

  const startedAt = machines[0].now;
  let checkedAt = startedAt;
  function isDone(): boolean {
    const { now } = machines[0];
    if (now < checkedAt + CHECK_MS) return false;
    checkedAt = now;
    return now >= startedAt + LONGEST_MATCH_MS || machines.every(hasStopped);
  }
  try {
    openingLines({ ...TERMS, seed: seed | 0 }).forEach((line, seat) => {
      machines[seat].evaluate(START_REPORTING);
      machines[seat].evaluate(line);
    });
    playPair(machines, seed, [STYLE, STYLE], isDone);
  } catch (error) {
    if (machines.every(({ errors }) => errors.length === 0)) throw error;
    referee.problems.push(messageOf(error));
  }

  const report = { seed, loss, ...referee.judge(machines, startedAt) };
  for (const machine of machines) machine.close();
  return report;
}

export function formatReport({
  seed,
  loss,
  path,
  players,
  round,
  seconds,
  packets,
  powerups,
}: MatchReport): string {
  const row = (name: string, result: string, ...counts: (string | number)[]): string =>
    name.padEnd(7) + result.padEnd(16) + counts.map((count) => String(count).padStart(14)).join("");
  return [
    `Seed ${seed}, ${+(100 * loss).toFixed(2)}% loss: ${seconds} s, to round ${round}. ` +
      `Of ${packets.sent} packets, ${packets.lost} ${packets.lost === 1 ? "was" : "were"} lost and ${packets.repeated} repeated.`,
    `Kinds of powerup: ${powerups.offered.length} on sale, ${powerups.bought.length} bought and ${powerups.fired.length} fired.`,
    ...(path ? [`Path: ${path}.`] : []),
    row("", "result", "lines", "effects sent", "applied", "in flight"),
    ...players.map(({ result, lines, effectsSent, effectsApplied, effectsInFlight }, seat) =>
      row(NAMES[seat], result ?? "none", lines, effectsSent, effectsApplied, effectsInFlight),
    ),
  ].join("\n");
}

// Checks one Battle from outside the firmware, whatever carries its packets.
import { decodePacket } from "../../src/formats/packets.ts";
import type { Machine, MachineEvent } from "../machine/machine.ts";
import type { BoutState } from "./bot.ts";
import { type Effect, Ledger } from "./ledger.ts";
import type { MatchReport } from "./report.ts";

const AGREEING = ["won lost", "lost won", "draw draw"];
export const NAMES = ["host", "guest"];

const MARK = "@log ";
/** A console line that makes a firmware tell what the referee needs. */
export const START_REPORTING = `blockwell.log = function (kind, details) {
  if (kind === "effect" || kind === "powerup" || kind === "relay") console.log("${MARK}" + JSON.stringify([kind, details]));
}`;

/** The details, if the event is the firmware's report of this kind. */
export function reportIn(event: MachineEvent, kind: string): unknown {
  if (event.kind !== "console" || !event.text.startsWith(MARK)) return undefined;
  const [reported, details] = JSON.parse(event.text.slice(MARK.length)) as [string, unknown];
  return reported === kind ? details : undefined;
}

const inOrder = (places: Set<number>): number[] => [...places].toSorted((a, b) => a - b);

function stateOf(machine: Machine): Partial<BoutState> {
  return machine.evaluate("blockwell.state()") ?? {};
}

export function hasStopped(machine: Machine): boolean {
  const screen = machine.evaluate("blockwell.screen");
  return screen === "refused" || (screen === "verdict" && !!stateOf(machine).match?.verdict);
}

export function faultsInResults(results: (string | null)[]): string[] {
  if (AGREEING.includes(results.join(" "))) return [];
  const fault = results.every((result) => result && AGREEING.some((pair) => pair.startsWith(result)))
    ? "The sides disagree"
    : "The match did not end with a result";
  const [host, guest] = results.map((result) => (result ? `"${result}"` : "nothing"));
  return [`${fault}: the host shows ${host}, and the guest ${guest}.`];
}

export class Referee {
  readonly packets = { sent: 0, lost: 0, repeated: 0 };
  readonly problems: string[] = [];
  readonly #powerups = { offered: new Set<number>(), bought: new Set<number>(), fired: new Set<number>() };
  readonly #ledgers = NAMES.map(() => new Ledger());

  notePacket(seat: number, bytes: Uint8Array, time: number): void {
    this.packets.sent++;
    for (const { id, kind, value } of decodePacket(bytes)?.messages ?? [])
      this.#ledgers[seat].noteSent(id, { message: kind, value }, time);
  }

  noteEvent(seat: number, event: MachineEvent): void {
    const effect = reportIn(event, "effect") as Effect | undefined;
    if (effect) this.#ledgers[1 - seat].noteApplied(effect);
    const powerup = reportIn(event, "powerup") as Record<string, number> | undefined;
    for (const [deed, places] of Object.entries(this.#powerups))
      if (powerup?.[deed] !== undefined) places.add(powerup[deed]);
  }

  judge(machines: Machine[], startedAt: number): Omit<MatchReport, "seed" | "loss"> {
    const ledgers = this.#ledgers;
    const stoppedAt = machines[0].now;
    const endedAt = Math.min(stoppedAt, ...ledgers.map(({ toppedOutAt }) => toppedOutAt));
    const balances = ledgers.map((ledger) => ledger.balance(endedAt));
    const states = machines.map(stateOf);
    const results = states.map(({ match }) => match?.verdict ?? null);
    return {
      players: balances.map(({ sent, inFlight }, seat) => ({
        result: results[seat],
        effectsSent: sent,
        effectsApplied: balances[1 - seat].applied,
        effectsInFlight: inFlight,
        lines: states[seat].lines ?? 0,
      })),
      round: states[0].match?.round ?? 0,
      seconds: Math.round((stoppedAt - startedAt) / 1000),
      powerupEffects: ledgers[0].powerupEffects + ledgers[1].powerupEffects,
      powerups: {
        offered: inOrder(this.#powerups.offered),
        bought: inOrder(this.#powerups.bought),
        fired: inOrder(this.#powerups.fired),
      },
      packets: this.packets,
      problems: [
        ...this.problems,
        ...(states.every(({ match }) => !match) ? ["The two sides never connected."] : []),
        ...faultsInResults(results),
        ...balances.flatMap(({ problems }, seat) =>
          problems.map((each) => `From the ${NAMES[seat]}: ${each}.`),
        ),
      ],
    };
  }
}

// The harness's own account of one side's effects. No count in it comes from the firmware.
import { isEffect, Message } from "../../src/firmware/versus/rival.ts";

/** An effect that was sent this near the end may never be applied. */
export const LAST_MOMENTS_MS = 2000;

export interface Effect {
  message: Message;
  value: number;
}

export interface Balance {
  sent: number;
  applied: number;
  inFlight: number;
  problems: string[];
}

const isSame = (a: Effect, b: Effect): boolean => a.message === b.message && a.value === b.value;
const show = ({ message, value }: Effect): string => `message ${message} with value ${value}`;

export class Ledger {
  /** By id, with the time of the first packet that carried each. */
  readonly #sent = new Map<number, Effect & { time: number }>();
  readonly #applied: Effect[] = [];
  readonly #problems = new Set<string>();

  /** When this side said that it had topped out; Infinity if it has not. */
  get toppedOutAt(): number {
    return [...this.#sent.values()].find(({ message }) => message === Message.ToppedOut)?.time ?? Infinity;
  }

  /** How many of its effects were not plain garbage. */
  get powerupEffects(): number {
    const sent = [...this.#sent.values()];
    return sent.filter(({ message }) => message > Message.Garbage && isEffect(message)).length;
  }

  /** A packet from this side carried the message, whatever then became of the packet. */
  noteSent(id: number, { message, value }: Effect, time: number): void {
    const known = this.#sent.get(id);
    if (!known) this.#sent.set(id, { message, value, time });
    else if (!isSame(known, { message, value })) this.#problems.add(`id ${id} was used for two messages`);
  }

  /** The other side took an effect. */
  noteApplied(effect: Effect): void {
    this.#applied.push(effect);
  }

  /** What was applied must be the start of what was sent, and the rest must be from the last moments. */
  balance(endedAt: number): Balance {
    const sent = [...this.#sent]
      .sort(([a], [b]) => a - b)
      .map(([id, effect]) => ({ id, ...effect }))
      .filter(({ message }) => isEffect(message));
    const problems = [...this.#problems];
    const wrong = this.#applied.findIndex((effect, index) => !sent[index] || !isSame(effect, sent[index]));
    if (wrong >= 0) {
      const due = sent[wrong] ? `id ${sent[wrong].id}, ${show(sent[wrong])}, was` : "nothing more was";
      problems.push(`${show(this.#applied[wrong])} was applied when ${due} due`);
    }
    let inFlight = 0;
    for (const effect of sent.slice(this.#applied.length)) {
      if (effect.time >= endedAt - LAST_MOMENTS_MS) inFlight++;
      else problems.push(`id ${effect.id}, ${show(effect)}, was sent at ${effect.time} ms and lost`);
    }
    return { sent: sent.length, applied: this.#applied.length, inFlight, problems };
  }
}

// From the probe's log of handlers to the time of an event.
import { sum } from "../../../common/numbers.ts";

/** Times are milliseconds from the start of its dispatch, with the probe's own cost taken off. */
export interface TimedHandler {
  /** The delay that its timer asked for. An edge has none. */
  delay: number | undefined;
  work: number;
  /** The ends of its first and last sends, if it drew. */
  drew: { first: number; last: number } | undefined;
}

/** A timer with no more delay than this goes on with the work of the handler that set it. */
export const SLICE_DELAY_MS = 1;

export function workOf(handlers: TimedHandler[]): number {
  return sum(handlers.map(({ work }) => work));
}

/**
 * The work from the start of the first handler to the last send of its event, or undefined if it drew nothing.
 * The event is over when a timer of more than `patienceMs` draws, such as gravity's. Waits do not count, nor does
 * the release of the button.
 */
export function eventTime([cause, ...rest]: TimedHandler[], patienceMs: number): number | undefined {
  const timers = rest.filter(({ delay }) => delay !== undefined);
  const end = timers.findIndex(({ delay, drew }) => drew && delay! > patienceMs);
  const event = [cause, ...(end < 0 ? timers : timers.slice(0, end))];
  const last = event.findLastIndex(({ drew }) => drew);
  return last < 0 ? undefined : workOf(event.slice(0, last)) + event[last].drew!.last;
}

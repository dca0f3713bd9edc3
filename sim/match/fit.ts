// Least squares, for trials whose doses were drawn at random.
import { sum } from "../../src/common/numbers.ts";

export interface Trial {
  /** How much of each cause it had. */
  doses: number[];
  outcome: number;
}

export interface Estimate {
  mean: number;
  /** The standard error. */
  error: number;
}

/** Random doses are nearly independent, so fitting them in turn soon settles. */
const SWEEPS = 40;

/** What one dose of each cause adds to the outcome, or null for a cause that no trial had. */
export function fitEffects(trials: Trial[]): (Estimate | null)[] {
  const rest = trials.map(({ outcome }) => outcome);
  const causes = (trials[0]?.doses ?? []).map((_, cause) => {
    const had = trials.flatMap(({ doses }, at) => (doses[cause] ? [{ at, dose: doses[cause] }] : []));
    return { had, weight: sum(had.map(({ dose }) => dose * dose)), mean: 0 };
  });
  for (let sweep = 0; sweep < SWEEPS; sweep++)
    for (const cause of causes) {
      const step = sum(cause.had.map(({ at, dose }) => dose * rest[at])) / cause.weight;
      for (const { at, dose } of cause.had) rest[at] -= step * dose;
      cause.mean += step;
    }
  return causes.map(({ had, weight, mean }) =>
    weight
      ? { mean, error: Math.sqrt(sum(had.map(({ at, dose }) => (dose * rest[at]) ** 2))) / weight }
      : null,
  );
}

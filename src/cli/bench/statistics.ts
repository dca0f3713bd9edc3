export function median(values: readonly number[]): number {
  if (values.length === 0) throw new Error("The benchmark's game has no event of a kind that it measures");
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

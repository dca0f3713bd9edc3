// What the bot minds, as costs. docs/computer.md says how it uses them.

/** Each row by which a piece lies higher. */
export const HEIGHT_COST: number = 45;
/** Each empty cell that a piece shuts in. */
export const HOLE_COST: number = 260;
/** Each row of difference between neighbouring columns. */
export const STEP_COST: number = 32;
/** Building on a column that has the highest hole. */
export const COVER_COST: number = 50;
export const LINE_REWARD: number = 80;

const PIT_COST = 30;

/** A wall counts as a column this high. */
export const WALL_HEIGHT: number = 32;

/** For a column lower than both its neighbours, at the depth plus WALL_HEIGHT. */
export const PIT_COSTS: Int16Array = Int16Array.from({ length: 2 * WALL_HEIGHT + 1 }, (_, index) => {
  const depth = Math.max(0, index - WALL_HEIGHT);
  return (PIT_COST * depth * (depth + 1)) / 2;
});

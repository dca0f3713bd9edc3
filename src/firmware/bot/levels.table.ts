// The computer's levels, from the first.

/** Milliseconds between one slice of thinking, or one press, and the next. */
export const STEP_MS: Int16Array = Int16Array.of(240, 170, 120, 80, 45);
/** The most that is added to a placement's cost at random. */
export const BLURS: Int16Array = Int16Array.of(400, 250, 120, 50, 0);
export const FIRST_LEVEL_TO_HOLD: number = 3;
export const FIRST_LEVEL_TO_BUILD_FOURS: number = 4;
export const FIRST_LEVEL_TO_PLAN: number = STEP_MS.length + 1;

/** For each level that plans: the wells that its search keeps, the pieces that it lays, and its time for a piece. */
export const PLANNERS: { width: number; plies: number; pieceMs: number }[] = [
  { width: 2, plies: 2, pieceMs: 555 },
  { width: 4, plies: 3, pieceMs: 500 },
  { width: 6, plies: 6, pieceMs: 455 },
];
export const WIDEST_BEAM: number = Math.max(...PLANNERS.map(({ width }) => width));
export const MOST_PLIES: number = Math.max(...PLANNERS.map(({ plies }) => plies));

export const LEVEL_COUNT: number = STEP_MS.length + PLANNERS.length;

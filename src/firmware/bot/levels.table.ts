// The computer's levels, from the first.

/** Milliseconds between one slice of thinking, or one press, and the next. */
export const STEP_MS: Int16Array = Int16Array.of(240, 170, 120, 80, 45, 35, 25, 15);
/** The most that is added to a placement's cost at random. */
export const BLURS: Int16Array = Int16Array.of(400, 250, 120, 50, 0, 0, 0, 0);
export const LEVEL_COUNT: number = STEP_MS.length;
export const FIRST_LEVEL_TO_HOLD: number = 3;
export const FIRST_LEVEL_TO_BUILD_FOURS: number = 4;
export const FIRST_LEVEL_TO_PLAN: number = 6;
export const MOST_PLIES: number = 6;
export const WIDEST_BEAM: number = 32;

/** The most rows of waiting garbage that the planner allows for. */
export const MOST_LIFT = 10;

/** Where each list starts in COSTS. One table takes less RAM than five. */
export const enum CostOf {
  /** By the rows of difference between two columns. @public */
  Step = 0,
  /** By spin * 5 + lines. */
  Lock = 32,
  /** By the clears in the run so far, up to 7. */
  Combo = 48,
  /** By the shaft's column. */
  Shaft = 56,
  /** By the free rows above a column. The list goes on downwards, for a stack that garbage would push over the top. */
  Height = 120,
  Size = 148,
}

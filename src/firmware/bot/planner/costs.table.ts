// What the planner minds, as costs. A gain is negative. docs/computer.md says how they were found.
import { FLOOR_ROW, WALL } from "../../game/geometry.ts";
import { CostOf } from "./costOf.ts";

export const COST = {
  /** Each covered cell that a piece could be tucked into, and each other one. */
  nook: 5,
  hole: 119,
  /** Each run of covered cells in a column, and each row above it. */
  roof: 51,
  cover: 22,
  /** A slot for a T that would clear no row, one, or two. */
  bareSlot: 11,
  halfSlot: -207,
  slot: -370,
  /** Each row that is full but for the shaft. */
  readyRow: -39,
  /** A hard clear after another, and an easy clear that ends such a run. */
  backToBack: -149,
  brokenRun: 103,
  allClear: -1000,
  /** A T that is laid without a spin. */
  wastedT: 84,
  heldT: -46,
  heldI: -71,
  /** Each piece that comes before a clear which gains. */
  delay: 9,
};

/** These are made into the lists of COSTS. */
const SHAPE = {
  step: 29,
  stepSquared: 5.3,
  height: 4.4,
  /** For the square of a column's height over SAFE_HEIGHT. */
  danger: 3.1,
  single: 125,
  double: 108,
  triple: 22,
  quad: -372,
  mini: 39,
  spinSingle: -104,
  spinDouble: -490,
  spinTriple: -774,
  /** Each row that a combo sends. */
  combo: -204,
  /** By the columns between the shaft and the nearer wall. */
  shaft0: 28,
  shaft1: -21,
  shaft2: -34,
  shaft3: -117,
  shaft4: -42,
};

export const DEEPEST_COVER: number = 7;
export const DEEPEST_SHAFT: number = 6;
/** A wall is higher than this above any column, so its step is the same for all. */
const HIGHEST_STEP = 8;
const SAFE_HEIGHT = 9;

function costAt(index: number): number {
  if (index < CostOf.Lock) {
    const step = Math.min(index, HIGHEST_STEP);
    return SHAPE.step * step + SHAPE.stepSquared * step ** 2;
  }
  const height = FLOOR_ROW - (index - CostOf.Height);
  return SHAPE.height * height + SHAPE.danger * Math.max(0, height - SAFE_HEIGHT) ** 2;
}

export const COSTS: Int16Array = Int16Array.from({ length: CostOf.Size }, (_, index) => costAt(index));
// prettier-ignore
COSTS.set([
  0, SHAPE.single,     SHAPE.double,     SHAPE.triple,     SHAPE.quad,
  0, SHAPE.mini,       SHAPE.mini,       SHAPE.spinTriple, 0,
  0, SHAPE.spinSingle, SHAPE.spinDouble, SHAPE.spinTriple, 0,
], CostOf.Lock);
COSTS.set(
  [0, 0, 1, 1, 2, 2, 3, 3].map((rows) => rows * SHAPE.combo),
  CostOf.Combo,
);
const SHAFTS = [SHAPE.shaft0, SHAPE.shaft1, SHAPE.shaft2, SHAPE.shaft3, SHAPE.shaft4];
COSTS.set([...SHAFTS, ...SHAFTS.toReversed()], CostOf.Shaft + WALL);

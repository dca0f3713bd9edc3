// What the planner minds, as costs. A gain is negative. docs/computer.md says how they were found.
import { FLOOR_ROW, WALL } from "../../game/geometry.ts";
import { CostOf } from "./costOf.ts";

export const COST = {
  /** Each covered cell that a piece could be tucked into, and each other one. */
  nook: 40,
  hole: 130,
  /** Each run of covered cells in a column, and each row above it. */
  roof: 60,
  cover: 20,
  /** A slot for a T that would clear no row, one, or two. */
  bareSlot: -10,
  halfSlot: -150,
  slot: -250,
  /** Each row that is full but for the shaft. */
  readyRow: -57,
  /** A hard clear after another, and an easy clear that ends such a run. */
  backToBack: -100,
  brokenRun: 60,
  allClear: -1000,
  /** A T that is laid without a spin. */
  wastedT: 150,
  heldT: -30,
  heldI: -20,
  /** Each piece that comes before a clear which gains. */
  delay: 10,
};

const SHAPE = {
  step: 24,
  stepSquared: 7,
  height: 3,
  /** For the square of a column's height over SAFE_HEIGHT. */
  danger: 4,
  middleDanger: 0,
  single: 143,
  double: 100,
  triple: 58,
  quad: -390,
  mini: 130,
  spinSingle: -121,
  spinDouble: -410,
  spinTriple: -602,
  combo: -150,
  shaft0: -22,
  shaft1: -5,
  shaft2: -15,
  shaft3: -55,
  shaft4: -40,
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

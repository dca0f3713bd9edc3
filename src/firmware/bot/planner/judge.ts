// What the sketch's well costs. docs/computer.md lists what it minds.
import { WALL } from "../../game/geometry.ts";
import { FREE_ROWS } from "../../game/shapes.table.ts";
import { freeRows } from "../../game/well.ts";
import { CostOf } from "./costOf.ts";
import { COST, COSTS, DEEPEST_COVER, DEEPEST_SHAFT } from "./costs.table.ts";
import { reach } from "./routes.ts";
import { clearRows, columns, END, fullRows } from "./sketch.ts";

export const judge = {
  /** The stack counts as this much higher, for the garbage that is waiting. */
  lift: 0,
  /** The slots that were taken out of the well that is being judged. */
  slots: 0,
};

/**
 * Imagines a T in the slot that has its roof in column `x`, and its point in the next column to `side`, in the row `ledge`.
 * If that fills two rows they are cleared, since what is left then is what matters.
 */
function weighSlot(x: number, side: number, ledge: number): number {
  const wings = ledge >> 1;
  columns[x & 15] ^= wings;
  columns[(x + side) & 15] ^= wings | ledge;
  columns[(x + 2 * side) & 15] ^= wings;
  const rows = fullRows();
  if (rows & (rows - 1)) {
    clearRows(rows);
    judge.slots++;
    return 0;
  }
  columns[x & 15] ^= wings;
  columns[(x + side) & 15] ^= wings | ledge;
  columns[(x + 2 * side) & 15] ^= wings;
  return rows ? COST.halfSlot : COST.bareSlot;
}

function weighHoles(x: number): number {
  const bits = columns[x];
  let cost = 0;
  let open = 0;
  for (let side = -1; side <= 1; side = (side + 2) | 0) {
    const near = columns[(x + side) & 15];
    const far = columns[(x + side + side) & 15];
    const sky = (near - 1) & ~near;
    const ledge = far & -far;
    open |= sky & (ledge - 1);
    if (sky & ledge && bits & ledge && bits & (ledge >> 2) && !(bits & (ledge >> 1)) && reach.hasEndings) {
      cost = weighSlot(x, side, ledge);
      if (columns[x] !== bits) return 0;
    }
  }
  for (let holes = ~bits & -bits; holes; holes &= holes - 1) {
    const hole = holes & -holes;
    cost = (cost + (open & hole ? COST.nook : COST.hole)) | 0;
    if (bits & (hole >> 1))
      cost = (cost + COST.roof + COST.cover * Math.min(freeRows(hole) - freeRows(bits), DEEPEST_COVER)) | 0;
  }
  return cost;
}

function weighAllHoles(): number {
  let cost = 0;
  for (let x = WALL; x < END; x++) if (~columns[x] & -columns[x]) cost = (cost + weighHoles(x)) | 0;
  return cost;
}

function stepCost(a: number, b: number): number {
  return COSTS[CostOf.Step + (Math.abs((a - b) | 0) & 31)];
}

/** The deepest column is the shaft, which is kept for an I. It makes no step, and gains by the rows that are ready. */
function weighShaft(x: number): number {
  const bits = columns[x];
  const left = freeRows(columns[(x - 1) & 15]);
  const right = freeRows(columns[(x + 1) & 15]);
  const own = freeRows(bits);
  let cost = stepCost(left, right) - stepCost(left, own) - stepCost(own, right);
  columns[x] = -1;
  let ready = fullRows() & (bits - 1) & ~bits;
  columns[x] = bits;
  if (ready) cost += COSTS[CostOf.Shaft + x];
  for (let depth = 0; ready && depth < DEEPEST_SHAFT; depth++) {
    ready &= ready - 1;
    cost = (cost + COST.readyRow) | 0;
  }
  return cost;
}

function weighSurface(): number {
  const heights = CostOf.Height - judge.lift - 2 * judge.slots;
  let cost = 0;
  let left = -1;
  let deepest = 0;
  for (let x = WALL; x < END; x++) {
    // This is the search's innermost loop, so it makes no calls.
    const free = FREE_ROWS[(columns[x] & -columns[x]) % 37];
    cost =
      (cost + COSTS[(heights + free) & 255] + COSTS[CostOf.Step + (Math.abs((free - left) | 0) & 31)]) | 0;
    deepest = Math.max(deepest, free * 16 + x);
    left = free;
  }
  return (cost + weighShaft(deepest & 15)) | 0;
}

export function weighSketch(): number {
  let cost: number;
  let slots: number;
  judge.slots = 0;
  do {
    slots = judge.slots;
    cost = weighAllHoles();
  } while (slots !== judge.slots);
  return (cost + (slots ? COST.slot : 0) + weighSurface()) | 0;
}

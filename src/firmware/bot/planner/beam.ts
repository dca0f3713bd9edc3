// A beam search through the pieces that a player can see. Each ply lays one more piece on each well that the ply before
// has kept, and keeps the cheapest few. A node is one word, and its well is made again by laying its ancestors.
import { Kind } from "../../game/cells.ts";
import { EMPTY_COLUMN, ShapeField, WALL } from "../../game/geometry.ts";
import { firstKind } from "../../game/queue.ts";
import { nextRandom } from "../../game/randomizer.ts";
import { SHAPES } from "../../game/shapes.table.ts";
import { game, piece, queue, QUEUE_BITS, QUEUE_LENGTH, Spin, well } from "../../game/state.ts";
import { MOST_PLIES, WIDEST_BEAM } from "../levels.table.ts";
import { CostOf } from "./costOf.ts";
import { COST, COSTS } from "./costs.table.ts";
import { weighSketch } from "./judge.ts";
import { Node, Place, placeOf, POSITION } from "./place.ts";
import { beginRoutes, nextPlace, reach, route, surveySketch } from "./routes.ts";
import { clearRows, columns, END, fullRows, sketch, stamp } from "./sketch.ts";

/** Work is counted in tries of a route. */
const WEIGHING_WORK = 6;
const REBUILDING_WORK = 16;

/** A node that costs this much more than the best of its ply is dropped. */
const HOPELESS = 500;
const USUAL_GAP = 1;
const ANY_GAP = 99;
const LOCK_OUT_COST = 100000;
const KIND_BITS = 4;
const KIND_MASK = (1 << KIND_BITS) - 1;

export const beam = {
  width: 0,
  plies: 0,
  /** Up to this much is added to each cost at random. */
  blur: 0,
  random: 1,
  /** Whether hold works, for this piece and the later ones. */
  canHold: false,
  /** The ply that is being filled, and its nodes so far. */
  ply: 0,
  count: 0,
  /** The nodes of the ply before, and the one that is being built on. */
  parents: 0,
  parent: 0,
  holds: 0,
  workLeft: 0,
};

/** The game as it would be at the parent. */
const line = {
  cost: 0,
  /** The piece in play and those after it, KIND_BITS each, the first lowest. */
  coming: 0,
  held: 0,
  streak: 0,
  lastClearWasHard: false,
  /** What `lay` has just cleared. */
  lines: 0,
};

/** WIDEST_BEAM for each ply, the cheapest first. */
const nodes = new Int32Array(MOST_PLIES * WIDEST_BEAM);
const nodeCosts = new Int32Array(WIDEST_BEAM);
const parentColumns = new Int32Array(END - WALL);

function ancestorOf(ply: number, at: number, ancestorPly: number): number {
  for (; ply > ancestorPly; ply--) at = nodes[(ply * WIDEST_BEAM + at) | 0] >> Node.Parent;
  return nodes[(ply * WIDEST_BEAM + at) | 0];
}

/** Locks a piece in the sketch, and gives what the lock itself costs. */
function lay(place: number, ply: number): number {
  const spin = (place >> Place.Spin) & 3;
  let cost = (place & 31) < well.rimRow ? LOCK_OUT_COST : 0;
  stamp(place, -1);
  const rows = fullRows();
  const lines = (line.lines = rows && Math.min(clearRows(rows), 4) & 7);
  if ((place & POSITION) >> Place.Kind === (Kind.T as number) && !(lines && spin === (Spin.Full as number)))
    cost += COST.wastedT;
  if (!lines) return cost;
  if (spin || lines === 4) cost += COST.delay * (ply & 7) + (line.lastClearWasHard ? COST.backToBack : 0);
  else if (line.lastClearWasHard) cost += COST.brokenRun;
  let left = 0;
  for (let x = WALL; x < END; x++) left |= columns[x];
  if (left === EMPTY_COLUMN) cost += COST.allClear;
  return (cost + COSTS[CostOf.Lock + spin * 5 + lines] + COSTS[CostOf.Combo + Math.min(line.streak, 7)]) | 0;
}

/** Makes the sketch and the line those of the parent. */
function rebuild(): void {
  for (let x = 0; x < 16; x++) columns[x] = well.columns[x];
  line.cost = 0;
  line.coming = piece.shape >> 2;
  for (let at = 0; at < QUEUE_LENGTH; at++)
    line.coming |= firstKind(queue.next >> (at * QUEUE_BITS)) << ((at + 1) * KIND_BITS);
  line.held = queue.held;
  line.streak = game.streak;
  line.lastClearWasHard = game.lastClearWasHard;
  for (let ply = 0; ply < beam.ply; ply++) {
    const node = ancestorOf(beam.ply - 1, beam.parent, ply);
    const cost = lay(node, ply);
    line.cost = (line.cost + cost) | 0;
    line.streak = line.lines && (line.streak + 1) | 0;
    if (line.lines) line.lastClearWasHard = line.lines === 4 || (node & (3 << Place.Spin)) !== 0;
    if (node & (1 << Node.Holds)) {
      const kind = line.coming & KIND_MASK;
      if (!line.held) line.coming >>= KIND_BITS;
      line.held = kind;
    }
    line.coming >>= KIND_BITS;
  }
  for (let x = WALL; x < END; x++) parentColumns[x - WALL] = columns[x];
  surveySketch();
  beam.workLeft -= REBUILDING_WORK;
}

function keep(place: number, cost: number): void {
  let at = beam.count;
  while (at && nodeCosts[(at - 1) | 0] > cost) at = (at - 1) | 0;
  // The same cost nearly always means the same well, reached in another order.
  if (at >= beam.width || (at && nodeCosts[(at - 1) | 0] === cost)) return;
  const first = (beam.ply & 7) * WIDEST_BEAM;
  if (beam.count < beam.width) beam.count++;
  for (let to = (beam.count - 1) & 31; to > at; to--) {
    nodeCosts[to] = nodeCosts[(to - 1) & 31];
    nodes[first + to] = nodes[(first + to - 1) | 0];
  }
  const origin = beam.ply
    ? beam.parent << Node.Parent
    : (((route.shifted >> Place.Shape) & 3) << Node.Turns) |
      (((route.shifted >> Place.Column) & 15) << Node.Column) |
      (route.ending << Node.Ending);
  nodeCosts[at] = cost;
  nodes[(first + at) | 0] = place | (beam.holds << Node.Holds) | origin;
}

function weigh(place: number): void {
  const held: Kind = beam.holds ? line.coming & KIND_MASK : line.held;
  let cost = (line.cost + (held === Kind.T ? COST.heldT : held === Kind.I ? COST.heldI : 0)) | 0;
  sketch.hasCleared = false;
  cost = (cost + lay(place, beam.ply)) | 0;
  cost = (cost + weighSketch()) | 0;
  if (sketch.hasCleared) for (let x = WALL; x < END; x++) columns[x] = parentColumns[x - WALL];
  else stamp(place, 0);
  if (beam.blur) {
    beam.random = nextRandom(beam.random);
    cost += (beam.random >>> 8) % beam.blur;
  }
  if (beam.count < beam.width || cost < nodeCosts[(beam.count - 1) | 0]) keep(place, cost);
  beam.workLeft -= WEIGHING_WORK;
}

/** Returns false if looking further would be of no use, as when all the nodes begin with the same move. */
function nextPly(): boolean {
  beam.parent = 0;
  if (!beam.count) return false;
  const best = ancestorOf(beam.ply, 0, 0);
  let isOpen = false;
  let kept = 1;
  for (; kept < beam.count && nodeCosts[kept] < nodeCosts[0] + HOPELESS; kept++)
    if (ancestorOf(beam.ply, kept, 0) !== best) isOpen = true;
  if (!isOpen || beam.ply + 1 >= beam.plies) return false;
  beam.parents = kept;
  beam.count = 0;
  beam.ply++;
  reach.mostGap = USUAL_GAP;
  return true;
}

/** Where a piece of this kind appears, as game/lifecycle.ts has it. */
function startOf(kind: number): number {
  const record = (kind & KIND_MASK) * (4 * ShapeField.Size);
  return (
    kind &&
    placeOf(
      kind << 2,
      (well.width + SHAPES[record + ShapeField.Centring]) >> 1,
      well.rimRow - 1 - SHAPES[record + ShapeField.Y4],
    )
  );
}

/** Goes on to the piece that a hold would bring, or to the next parent. Returns false at the search's end. */
function nextPiece(): boolean {
  const other = line.held || (line.coming >> KIND_BITS) & KIND_MASK;
  if (!beam.holds && beam.canHold && other !== (line.coming & KIND_MASK)) {
    beam.holds = 1;
    beginRoutes(startOf(other));
    return true;
  }
  if (++beam.parent >= beam.parents && !nextPly()) return false;
  beam.holds = 0;
  rebuild();
  beginRoutes(beam.ply ? startOf(line.coming & KIND_MASK) : placeOf(piece.shape, piece.column, piece.row));
  return true;
}

export function beginBeam(): void {
  beam.ply = beam.count = route.start = 0;
  beam.parents = beam.holds = 1;
  beam.parent = -1;
  reach.mostGap = ANY_GAP;
}

/** Does about so much work. Returns whether there is more. The game's well must be as it was at the start. */
export function searchOn(work: number): boolean {
  "bank: search";
  for (beam.workLeft = work; beam.workLeft > 0; beam.workLeft--) {
    if (route.start) {
      const place = nextPlace();
      if (place) weigh(place);
    } else if (!nextPiece()) {
      return false;
    }
  }
  return true;
}

/** The first node of the best line so far, or 0 if there is none. */
export function bestMove(): number {
  "bank: search";
  const ply = beam.count ? beam.ply : beam.ply - 1;
  return ply < 0 ? 0 : ancestorOf(ply, 0, 0);
}

// Lists the places that the buttons can bring a piece to, one try at a time. A route turns the piece, shifts it and
// lets it down. It may then have an ending: a shift or a turn that takes it under a roof, and for a T one more turn.
import { Button } from "../../game/buttons.ts";
import { Kind } from "../../game/cells.ts";
import { ShapeField, WALL } from "../../game/geometry.ts";
import { SHAPES } from "../../game/shapes.table.ts";
import { Movement, Spin } from "../../game/state.ts";
import { freeRows } from "../../game/well.ts";
import { FOOTPRINTS } from "./footprints.table.ts";
import { Footprint, Place, POSITION } from "./place.ts";
import { afterPress, columns, END, fits, lowered, sketch, TO_THE_GROUND } from "./sketch.ts";

/** A list of taps has three bits for each, the first lowest: its button plus 1. */
export const TAP_BITS = 3;
const FIRST_TAPS =
  (Button.Left + 1) |
  ((Button.Right + 1) << TAP_BITS) |
  ((Button.Cw + 1) << (2 * TAP_BITS)) |
  ((Button.Ccw + 1) << (3 * TAP_BITS));
/** As `route.shift`: both ways have been tried. */
const NO_SHIFT = Button.Right + 1;

/** What the hands can do just now. */
export const reach = {
  turnsLeft: true,
  hasEndings: true,
  /** The rows that a piece falls before its first tap, and after each. */
  firstFall: 0,
  fall: 0,
  /** A straight drop that shuts in more cells than this is not worth weighing. */
  mostGap: 0,
};

export const route = {
  /** Where the piece appears, or 0 once all its routes have been tried. */
  start: 0,
  turns: 0,
  /** Its places after the turns, after the shifts so far, and on the ground below that. */
  turned: 0,
  shifted: 0,
  landed: 0,
  shift: 0,
  /** The ending that was tried last, and the first taps that are still to try, as lists of taps. */
  ending: 0,
  firstTaps: 0,
  /** The place of a T that a first tap has taken under a roof. */
  tucked: 0,
  /** A bit for each column from which a piece could get under a roof, and for each row in which it could. */
  doorColumns: 0,
  doorRows: 0,
};

/** At each column, the rows above the stack in all the columns before it. */
const roomBefore = new Int16Array(16);

/** Call it when the sketch has changed, before any route. */
export function surveySketch(): void {
  route.doorColumns = route.doorRows = 0;
  for (let x = WALL; x < END; x++) {
    const bits = columns[x];
    const doors = (bits - 1) & ~bits & (holesOf(columns[x - 1]) | holesOf(columns[x + 1]));
    roomBefore[x + 1] = roomBefore[x] + freeRows(bits);
    if (doors && reach.hasEndings) {
      route.doorColumns |= 1 << x;
      route.doorRows |= doors;
    }
  }
}

function holesOf(bits: number): number {
  return ~bits & -bits;
}

export function beginRoutes(start: number): void {
  route.start = start && fits(start) ? lowered(start, reach.firstFall) : 0;
  route.turns = -1;
  route.shift = NO_SHIFT;
  route.firstTaps = route.tucked = 0;
}

/** The start after `route.turns`, or 0 if it cannot turn so or looks as it did after fewer. */
function turnedStart(): number {
  const turnsLeft = route.turns === 3 && reach.turnsLeft;
  let place = route.start;
  fits(place);
  for (let taps = turnsLeft ? 1 : route.turns; taps > 0; taps--) {
    place = afterPress(place, turnsLeft ? Button.Ccw : Button.Cw);
    if (!place) return 0;
    place = lowered(place, reach.fall) & POSITION;
  }
  const shape = place >> Place.Shape;
  return route.turns && FOOTPRINTS[shape] === FOOTPRINTS[shape ^ Math.min(route.turns, 2)] ? 0 : place;
}

/** Judges a T that was last turned, as game/scoring.ts does. */
function spinAt(place: number): Spin {
  const record = ((place & POSITION) >> Place.Shape) * ShapeField.Size;
  const x = (place >> Place.Column) + SHAPES[record + ShapeField.CentreX];
  const top = (place + SHAPES[record + ShapeField.CentreY] - 1) & 31;
  const left = ~columns[(x - 1) & 15] >> top;
  const right = ~columns[(x + 1) & 15] >> top;
  const open = (left & 1) | ((right & 1) << 1) | (right & 4) | ((left & 4) << 1);
  if (open & (open - 1)) return Spin.None;
  const pointIsOpen = ((open * 17) >> ((place >> Place.Shape) & 3)) & 3;
  return pointIsOpen && place >> Place.Spin !== (Movement.FifthKick as number) ? Spin.Mini : Spin.Full;
}

function nextEnding(): number {
  const isSecond = route.tucked !== 0;
  let place = route.tucked || route.landed;
  let button: Button;
  if (isSecond) {
    button = route.ending >> TAP_BITS ? Button.Ccw : Button.Cw;
    route.ending = (route.ending & 7) | ((button + 1) << TAP_BITS);
    if (button === Button.Ccw) route.tucked = 0;
  } else {
    route.ending = route.firstTaps & 7;
    route.firstTaps >>= TAP_BITS;
    button = route.ending - 1;
  }
  if (button === Button.Ccw && !reach.turnsLeft) return 0;
  place = afterPress(place, button);
  if (!place) return 0;
  place = lowered(place, TO_THE_GROUND);
  // With no roof above it, a straight drop gets there too.
  if (!(sketch.blocked & ((1 << (place & 31)) - 1))) return 0;
  if ((place & POSITION) >> Place.Kind !== (Kind.T as number)) return place & POSITION;
  if (!isSecond) route.tucked = place;
  const spin = place > POSITION ? spinAt(place) : Spin.None;
  return isSecond && spin === Spin.None ? 0 : (place & POSITION) | (spin << Place.Spin);
}

/** Tries one more route. Gives the place at which it ends, or 0 if that is none worth weighing. */
export function nextPlace(): number {
  if (route.firstTaps | route.tucked) return nextEnding();
  let place: number;
  if (route.shift < NO_SHIFT) {
    place = afterPress(route.shifted, route.shift);
    if (!place) {
      route.shift++;
      route.shifted = route.turned;
      return 0;
    }
    if (reach.fall) place = lowered(place, reach.fall);
  } else {
    if (++route.turns > 3) return (route.start = 0);
    place = route.turned = turnedStart();
    if (!place) return 0;
    route.shift = Button.Left;
  }
  route.shifted = place;
  route.landed = place = lowered(place, TO_THE_GROUND);
  route.ending = 0;

  const footprint = FOOTPRINTS[place >> Place.Shape];
  const left = ((place >> Place.Column) - ((footprint >> Footprint.Left) & 7)) & 15;
  const width = (footprint >> Footprint.Width) & 7;
  const row = place & 31;
  if ((route.doorColumns >> left) & ((1 << width) - 1) && (route.doorRows >> row) & 15)
    route.firstTaps = FIRST_TAPS;
  const gap =
    roomBefore[(left + width) & 15] - roomBefore[left] - width * row - (footprint >> Footprint.Feet);
  return gap > reach.mostGap ? 0 : place;
}

import { ShapeField } from "./geometry.ts";
import { updateFallSpeed } from "./handling.ts";
import { CLEAR_POINTS, NES_POINTS, PERFECT_POINTS } from "./scoring.table.ts";
import { SHAPES } from "./shapes.table.ts";
import { game, lock, Movement, piece, rules, Spin, Tally, tally, well } from "./state.ts";
import { isFilled } from "./well.ts";

const COMBO_POINTS = 50;
const POINTS_PER_LEVEL = 1000;

/** Judges a T that was last turned, by the four cells diagonal to its centre. */
export function judgeSpin(): Spin {
  if (rules.linePoints || rules.isNes) return Spin.None;
  const record = piece.shape * ShapeField.Size;
  const left = piece.column + SHAPES[record + ShapeField.CentreX] - 1;
  const top = piece.row + SHAPES[record + ShapeField.CentreY] - 1;
  // Clockwise from the top left, so that a T turned n times points between bits n and n + 1.
  const corners =
    isFilled(left, top) |
    (isFilled(left + 2, top) << 1) |
    (isFilled(left + 2, top + 2) << 2) |
    (isFilled(left, top + 2) << 3);
  const open = corners ^ 15;
  if (open & (open - 1)) return Spin.None;
  const pointIsOpen = ((open * 17) >> (piece.shape & 3)) & 3;
  return pointIsOpen && piece.movement !== Movement.FifthKick ? Spin.Mini : Spin.Full;
}

export function updateLevel(): void {
  const level =
    rules.levelBase +
    (rules.linesPerLevel ? (game.lines / rules.linesPerLevel) | 0 : (game.score / POINTS_PER_LEVEL) | 0);
  if (level > game.level && !rules.holdsLevel) {
    game.level = level;
    updateFallSpeed();
  }
}

function addPoints(points: number): void {
  if (game.score < rules.topScore) game.score += Math.min(points, rules.topScore - game.score);
}

/** Scores a lock that has filled a row or is a T-spin. */
export function scoreLock(): void {
  "bank: clear";
  let lines = 0;
  for (let rows = well.fullRows; rows; rows &= rows - 1) lines++;
  lock.lines = lines;
  // Only a scenario's well can start with full rows, and so clear more than a piece could.
  const counted = lines > 4 ? 4 : lines;
  const kind = lock.spin * 5 + counted;
  tally[kind]++;
  if (rules.linePoints) {
    addPoints(lines * rules.linePoints);
  } else if (!rules.isNes) {
    let points = CLEAR_POINTS[kind];
    if (lines) {
      const hard = counted === 4 || lock.spin !== Spin.None;
      if ((lock.backToBack = hard && game.lastClearWasHard)) {
        points += points >> 1;
        tally[Tally.BackToBacks]++;
      }
      if ((lock.perfect = well.filledCells === lines * well.width)) {
        points += PERFECT_POINTS[counted === 4 && lock.backToBack ? 5 : counted];
        tally[Tally.PerfectClears]++;
      }
      game.lastClearWasHard = hard;
      if (game.streak > tally[Tally.LongestCombo]) tally[Tally.LongestCombo] = game.streak;
      points += COMBO_POINTS * game.streak++;
    }
    addPoints(points * game.level);
  }
  game.lines += lines;
  if (counted === 4) game.fourLineLines += lines;
  updateLevel();
  if (rules.isNes) addPoints(NES_POINTS[counted] * (game.level + 1));
}

// The trail of a hard drop, the flash of a locked piece and the sweep of a clear. Only machine code draws them, and
// only from the theme's own tiles. A lock is one number here, packed as in `placed`.
import { Link, LINK_MASK } from "../../game/cells.ts";
import { ALL_ROWS, cellIndex, ShapeField, WALL } from "../../game/geometry.ts";
import { SHAPES } from "../../game/shapes.table.ts";
import { clock, NEVER, piece, TICK_BITS, well } from "../../game/state.ts";
import { lowestBit } from "../../game/well.ts";
import { Art, openWindow, sendArt } from "../blit.ts";
import { BLANK_TILE, FLASH_TILE } from "./atlasFormat.ts";
import { layout } from "./layout.ts";
import { placed, repaintSprites } from "./sprites.ts";
import { tiles } from "./tiles.ts";

const TRAIL_ROWS = 7;
/** How long the trail and the flash stay. */
const MARKS_MS = 50;
/** Each frame costs a timer's handler, so a sweep has only two between the lock and the collapse. */
const SWEEP_STEPS = 3;
const SHORTEST_STEP_MS = 16;

export const flourishes = {
  hasTrail: false,
  hasFlash: false,
  hasSweep: false,
  /** The game's time of the next frame. */
  dueAt: NEVER,
};

const frames = {
  /** The lock whose marks are on the screen. */
  marked: 0,
  /** The sweep's next step, from 1, or 0 if there is no sweep. */
  step: 0,
  stepMs: 0,
};

/** Draws the middle of a tile, `width` pixels wide. */
function drawSlice(column: number, row: number, look: number, width: number): void {
  "bank: play";
  const tile = layout.tile & 31;
  const margin = (tile - (width & 31)) >> 1;
  const x = (layout.wellX + ((column - WALL) & 31) * tile + margin) | 0;
  openWindow(x, (layout.wellY + ((row - tiles.topRow) & 31) * tile) | 0, width, tile);
  sendArt(Art.Tiles, tiles.table[look] + 2 * margin * tile, 2 * (width & 31) * tile);
}

/** Draws the marks of a lock, or else what the well now has under them. Full rows are left to their own flash. */
function drawMarks(lock: number, shows: boolean): void {
  "bank: play";
  if (!lock) return;
  const record = (lock & 63) * ShapeField.Size;
  for (let cell = 0; cell < 4; cell++) {
    const column = ((lock >> 6) & 15) + (cell ? SHAPES[record + 2 * (cell & 3) - 2] : 0);
    const foot = ((lock >> 10) & 31) + (cell ? SHAPES[record + 2 * (cell & 3) - 1] : 0);
    const look = SHAPES[record + ShapeField.Cell1 + (cell & 3)] & 255;
    for (let up = look & Link.Up ? 0 : lock >> 15; up >= 0; up--) {
      const row = foot - (up & 7);
      if (row < tiles.topRow || (well.fullRows >> row) & 1) continue;
      if (!shows) drawSlice(column, row, well.cells[cellIndex(column, row & 31)], layout.tile);
      else if (up) drawSlice(column, row, look & ~LINK_MASK, 1 + (((~up & 7) * (layout.tile & 31)) >> 4));
      else if (flourishes.hasFlash) drawSlice(column, row, FLASH_TILE, layout.tile);
    }
  }
  // The trail may cross the next piece and its ghost.
  repaintSprites(ALL_ROWS);
}

function eraseMarks(): void {
  drawMarks(frames.marked, false);
  frames.marked = 0;
}

/** Empties the full rows from their middle outwards. */
function drawSweep(): void {
  const width = well.width & 15;
  const kept = ((width * (SWEEP_STEPS - (frames.step & 3))) / (2 * SWEEP_STEPS)) | 0;
  for (let rows = well.fullRows & (-1 << tiles.topRow); rows; rows &= rows - 1) {
    for (let x = kept; x < width - kept; x++)
      drawSlice(WALL + (x & 15), lowestBit(rows), BLANK_TILE, layout.tile);
  }
}

/** Takes away whatever shows or is to come. Swept rows are drawn whole again with the next changed rows. */
export function endFlourishes(): void {
  "machine";
  "bank: play";
  if (IS_MACHINE_CODE) {
    eraseMarks();
    if (frames.step > 1) well.changedRows |= well.fullRows;
    placed.lock = frames.step = 0;
    flourishes.dueAt = NEVER;
  }
}

/** Draws the first frame for the latest lock, once all else is drawn. The stack must not have moved since. */
export function startFlourishes(): void {
  const trail = flourishes.hasTrail ? Math.min(placed.lock >> 15, TRAIL_ROWS) : 0;
  const lock = trail || flourishes.hasFlash ? (trail << 15) | (placed.lock & 0x7fff) : 0;
  endFlourishes();
  drawMarks((frames.marked = lock), true);
  if (lock) flourishes.dueAt = clock.now + MARKS_MS;
  if (!flourishes.hasSweep || !well.fullRows) return;
  frames.stepMs = ((((piece.dueTick - clock.tick) | 0) >> TICK_BITS) / SWEEP_STEPS) | 0;
  if (frames.stepMs < SHORTEST_STEP_MS) return;
  frames.step = 1;
  flourishes.dueAt = clock.now + frames.stepMs;
}

/** Call it at `flourishes.dueAt`, once all else is drawn. */
export function drawNextFlourish(): void {
  eraseMarks();
  if (frames.step) drawSweep();
  flourishes.dueAt = frames.step && ++frames.step < SWEEP_STEPS ? flourishes.dueAt + frames.stepMs : NEVER;
}

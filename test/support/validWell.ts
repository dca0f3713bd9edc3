// What must hold of a well after any play and any edits.
import { packAtlas } from "../../src/art/atlas.ts";
import { CANDY } from "../../src/art/themes/candy.ts";
import { Link } from "../../src/firmware/game/cells.ts";
import { EMPTY_COLUMN, FLOOR_ROW, MAX_WIDTH, WALL } from "../../src/firmware/game/geometry.ts";
import { TILE_COUNT } from "../../src/firmware/view/well/atlasFormat.ts";

/** Every theme's atlas has tiles for the same cell bytes. */
const TILES = new Uint16Array(packAtlas(CANDY, 5, false).buffer, 0, TILE_COUNT);
const LINKS = [
  [Link.Up, 0, 1, Link.Down],
  [Link.Right, 1, 0, Link.Left],
  [Link.Down, 0, -1, Link.Up],
  [Link.Left, -1, 0, Link.Right],
];

/** What is wrong with a core's well and its falling piece. `core` is a side of a match, or the exported core. */
export function faultsOf(core): string[] {
  const { well, piece, game } = core;
  const faults: string[] = [];
  const check = (holds: unknown, fault: string) => holds || faults.push(fault);
  const cellAt = (x, y) => (x >= 0 && x < MAX_WIDTH && well.cells[y * MAX_WIDTH + x]) || 0;
  const columns = Array<number>(well.width).fill(EMPTY_COLUMN);
  let filled = 0;
  well.cells.forEach((cell, at) => {
    if (!cell) return;
    const [x, y] = [at % MAX_WIDTH, Math.floor(at / MAX_WIDTH)];
    filled++;
    columns[x] |= 1 << (FLOOR_ROW - y);
    check(x < well.width, `${x},${y} is outside the well`);
    check(cell > 15 && TILES[cell], `${x},${y} is ${cell}, which has no tile`);
    check(FLOOR_ROW - y >= well.peakRow, `${x},${y} is above the peak`);
    for (const [link, dx, dy, back] of LINKS) {
      const other = cellAt(x + dx, y + dy);
      check(
        !(cell & link) || (other & back && other >> 4 === cell >> 4),
        `${x},${y} has a loose link ${link}`,
      );
    }
  });
  check(filled === well.filledCells, `${filled} cells are filled, and ${well.filledCells} counted`);
  well.columns.forEach((mask, column) =>
    check(mask === (columns[column - WALL] ?? -1), `column ${column - WALL} has the wrong mask`),
  );
  const full = columns.reduce((rows, mask) => rows & mask, ~EMPTY_COLUMN);
  check(full === well.fullRows, "the rows that are full are not those that flash");
  check(game.over || core.clock.due < core.NEVER, "nothing more will happen");

  const cells = core.describeGame().piece?.cells;
  if (!cells) return faults;
  const fits = (drop) =>
    cells.every(([x, y]) => x >= 0 && x < well.width && y >= drop && !cellAt(x, y - drop));
  let drop = -1;
  while (fits(drop + 1)) drop++;
  check(drop >= 0, "the piece overlaps the stack");
  check(drop === piece.drop, `the ghost is ${piece.drop} rows down, and not ${drop}`);
  check(!full, "rows flash while a piece falls");
  return faults;
}

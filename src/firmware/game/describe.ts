import { ALL_LETTERS, KIND_SHIFT, LINK_MASK } from "./cells.ts";
import { cellIndex, FLOOR_ROW, ShapeField, WALL } from "./geometry.ts";
import { firstKind } from "./queue.ts";
import { SHAPES } from "./shapes.table.ts";
import { game, piece, queue, QUEUE_BITS, QUEUE_LENGTH, well } from "./state.ts";

/** The state in the rules' own terms. This is a scenario's result. */
export interface GameDescription {
  /** Locked cells, from the highest filled row down. */
  well: string[];
  /** The same picture, with each filled cell's links as a hex digit. */
  links: string[];
  /** `cells` are [x, y], sorted by y and then x. */
  piece: { type: string; cells: number[][] } | null;
  hold: string | null;
  score: number;
  lines: number;
  level: number;
  over: boolean;
  next: string;
  pieces: number;
  /** The game ended at its mode's goal. */
  won: boolean;
}

function describePiece(): GameDescription["piece"] {
  if (!piece.shape) return null;
  const x = piece.column - WALL;
  const y = FLOOR_ROW - piece.row;
  const cells = [
    [x, y],
    [x + piece.x2, y - piece.y2],
    [x + piece.x3, y - piece.y3],
    [x + piece.x4, y - piece.y4],
  ];
  const sorted: number[][] = [];
  for (let row = y - piece.y4; row <= y; row++) {
    for (let index = 0; index < SHAPES[piece.shape * ShapeField.Size + ShapeField.CellCount]; index++) {
      if (cells[index][1] === row) sorted.push(cells[index]);
    }
  }
  return { type: ALL_LETTERS.charAt(piece.shape >> 2), cells: sorted };
}

export function describeGame(): GameDescription {
  const kindRows: string[] = [];
  const linkRows: string[] = [];
  let filled = 0;
  for (let row = well.peakRow; row <= FLOOR_ROW; row++) {
    let kinds = "";
    let links = "";
    for (let column = WALL; column < WALL + well.width; column++) {
      const cell = well.cells[cellIndex(column, row)];
      filled |= cell;
      kinds += ALL_LETTERS.charAt(cell >> KIND_SHIFT);
      links += cell ? (cell & LINK_MASK).toString(16) : ".";
    }
    if (filled) {
      kindRows.push(kinds);
      linkRows.push(links);
    }
  }
  let next = "";
  for (let place = 0; place < QUEUE_LENGTH; place++) {
    next += ALL_LETTERS.charAt(firstKind(queue.next >> (place * QUEUE_BITS)));
  }
  return {
    well: kindRows,
    links: linkRows,
    piece: describePiece(),
    hold: queue.held ? ALL_LETTERS.charAt(queue.held) : null,
    score: game.score,
    lines: game.lines,
    level: game.level,
    over: game.over,
    next: next,
    pieces: game.pieces,
    won: game.won,
  };
}

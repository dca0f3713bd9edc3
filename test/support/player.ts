// A simple player for tests. It looks at a game's description and answers with a scenario's words.
import { BOXES, PlainGame } from "../firmware/game/plainRules.ts";

const FAST_LEVEL = 10;
const FAST_START_MS = 10;
const TURNS = [[], ["cw"], ["cw", "cw"], ["ccw"]];
const ODD_BOXES = {
  $: ["#"],
  V: ["#.#", ".#.", "..."],
  W: ["....", "#.#.", ".#.#", "...."],
  U: ["....", "#..#", ".##.", "...."],
  C: ["#.", "##"],
  "-": ["...", "###", "..."],
};

function* placements(type, width) {
  const box = BOXES[type] ?? ODD_BOXES[type];
  let cells = box.flatMap((line, y) => line.split("").flatMap((mark, x) => (mark === "#" ? [[x, y]] : [])));
  for (const turns of TURNS) {
    for (let shift = -width; shift < width; shift++) {
      const left = ((width - box.length) >> 1) + shift;
      const placed = cells.map(([x, y]) => [x + left, 3 - y]);
      const shifts = Array(Math.abs(shift)).fill(shift < 0 ? "left" : "right");
      if (placed.every(([x]) => x >= 0 && x < width)) yield { cells: placed, words: [...turns, ...shifts] };
    }
    cells = cells.map(([x, y]) => [box.length - 1 - y, x]);
  }
}

function dropped(well, cells) {
  const peak = (x) => well.toReversed().findLastIndex((row) => row[x] !== ".") + 1;
  const base = Math.max(...cells.map(([x, y]) => peak(x) - y));
  return cells.map(([x, y]) => [x, base + y]);
}

function rate(well, cells, width, stackTo) {
  const rows = well.map((row) => row.split("").map((cell) => cell !== ".")).reverse();
  for (const [x, y] of cells) {
    while (rows.length <= y) rows.push(Array(width).fill(false));
    rows[y][x] = true;
  }
  const left = rows.filter((row) => row.includes(false));
  const lines = rows.length - left.length;
  const stacking = well.length < stackTo;
  const used = stackTo ? width - 1 : width;
  let cost = (9 * cells.reduce((sum, [, y]) => sum + y, 0)) / 8 - 3 * lines;
  for (let y = 0; y <= left.length; y++) {
    const at = (x, row = y) => x < 0 || x >= used || row < 0 || (left[row]?.[x] ?? false);
    for (let x = 0; x <= used; x++) {
      if (at(x) !== at(x - 1)) cost += 3.2;
      if (at(x) !== at(x, y - 1)) cost += 9.3;
      if (at(x)) continue;
      if (left.slice(y).some((row) => row[x])) cost += 7.9;
      if (at(x - 1) && at(x + 1)) for (let below = y; !at(x, below); below--) cost += 3.4;
    }
  }
  if (stackTo && left.some((row) => row[width - 1])) cost += stacking ? 500 : 30;
  if (stackTo && lines) cost += stacking && lines < 4 ? 500 : -12 * lines;
  return cost;
}

/** At high levels a piece lands before it has moved, so where the presses take it must be played out. */
function landing(state, type, words) {
  const game = new PlainGame({ well: state.well, queue: type + "OO", level: state.level });
  game.advance(FAST_START_MS);
  words.forEach((word, index) => {
    game.input(word, true, FAST_START_MS + 60 * index);
    game.input(word, false, FAST_START_MS + 60 * index + 30);
  });
  if (!game.piece) return undefined;
  while (!game.resting()) game.piece.y--;
  return game.cells();
}

/** The presses that place the piece, short of the drop. `stackTo` builds a stack that high beside an open column. */
export function choosePresses(state, { width = 10, useHold = false, stackTo = 0 } = {}) {
  const options = [[state.piece.type, []], ...(useHold ? [[state.hold ?? state.next[0], ["hold"]]] : [])];
  let best = { cost: Infinity, words: [] };
  for (const [type, first] of options) {
    for (const { cells, words } of placements(type, width)) {
      const isSlow = state.level < FAST_LEVEL || type in ODD_BOXES;
      const orders = isSlow ? [words] : [words, words.toReversed()];
      for (const order of orders) {
        const landed = isSlow ? dropped(state.well, cells) : landing(state, type, order);
        const cost = landed ? rate(state.well, landed, width, stackTo) + 6 * first.length : Infinity;
        if (cost < best.cost) best = { cost, words: [...first, ...order] };
      }
    }
  }
  return best.words;
}

// The shortest way to each place on an empty floor, found by moving the core's own piece with this board's buttons.
import { wayTo } from "../../boards/switches.ts";
import { RULES_NAMES, type RulesName, STANDARD_RULES } from "../catalog/ruleSets.table.ts";
import { Button } from "../game/buttons.ts";
import { KIND_LETTERS, PIECE_KINDS } from "../game/cells.ts";
import { input } from "../game/engine.ts";
import { MAX_WIDTH, TETROMINO_SHAPES_END, WALL } from "../game/geometry.ts";
import { shiftPiece } from "../game/movement.ts";
import { resetGame, startGame } from "../game/setup.ts";
import { controls, piece, rules } from "../game/state.ts";
import { LEAST_WIDTH, Move, MOVE_BITS, UNJUDGED } from "./moves.ts";

const WIDTHS = Array.from({ length: MAX_WIDTH - LEAST_WIDTH + 1 }, (_, index) => LEAST_WIDTH + index);

/** A gesture is never held, and not every board can turn both ways. */
const MOVES: Move[] = [
  ...(BOARD.gestures ? [] : [Move.SlideLeft, Move.SlideRight]),
  Move.Cw,
  ...(wayTo(BOARD, "ccw") ? [Move.Ccw] : []),
  Move.Left,
  Move.Right,
];

function make(move: Move): void {
  if (move === Move.Cw || move === Move.Ccw) return input(move === Move.Cw ? Button.Cw : Button.Ccw, true, 0);
  controls.direction = move === Move.Left || move === Move.SlideLeft ? -1 : 1;
  while (shiftPiece(false) && move >= Move.SlideLeft);
}

/** Routes at `shape * width + x`. Two shapes that cover the same cells, as an S's do, share the shorter one. */
function search(name: RulesName, width: number): (Move[] | undefined)[] {
  const routes = Array.from<Move[] | undefined>({ length: TETROMINO_SHAPES_END * width });
  for (const letter of KIND_LETTERS.slice(1, 1 + PIECE_KINDS)) {
    resetGame({ rules: name, width, queue: letter });
    if (rules.appearsAnywhere) break;
    startGame();
    const shortestTo = new Map<string, Move[]>();
    const waiting = [{ from: { ...piece }, route: [] as Move[] }];
    for (const { from, route } of waiting) {
      const place = from.shape * width + from.column - WALL;
      if (routes[place]) continue;
      const cells = [from.column, from.x2, from.y2, from.x3, from.y3, from.x4, from.y4].join();
      routes[place] = shortestTo.get(cells) ?? route;
      shortestTo.set(cells, routes[place]);
      for (const move of MOVES) {
        Object.assign(piece, from);
        make(move);
        waiting.push({ from: { ...piece }, route: [...route, move] });
      }
    }
  }
  return routes;
}

const counts: number[] = [];
const startOf = new Map<string, number>();

/** Equal stretches are stored once, without the places at their ends that no piece reaches. */
function store(routes: (Move[] | undefined)[]): number {
  const moves = routes.map((route) => route?.length ?? UNJUDGED);
  const key = moves.join();
  if (!startOf.has(key)) {
    const isJudged = (count: number): boolean => count !== UNJUDGED;
    const first = Math.max(0, moves.findIndex(isJudged));
    startOf.set(key, counts.length - first);
    counts.push(...moves.slice(first, moves.findLastIndex(isJudged) + 1));
  }
  return startOf.get(key)!;
}

/** Where `FEWEST_MOVES` starts for each rule set and width. */
export const STARTS: Int16Array = Int16Array.from(
  RULES_NAMES.flatMap((name) => WIDTHS.map((width) => store(search(name, width)))),
);
export const WIDTH_COUNT: number = WIDTHS.length;
/** At a start + `shape * width + x`. */
export const FEWEST_MOVES: Uint8Array = Uint8Array.from(counts);
/** Parted by commas, in the order of `STARTS`. */
export const JUDGED_RULES: string = RULES_NAMES.join(",");

export const TRAINER_WIDTH: number = 10;
/** The trainer's routes, at `shape * TRAINER_WIDTH + x`. */
export const ROUTES: Int32Array = Int32Array.from(
  search(STANDARD_RULES, TRAINER_WIDTH),
  (route) => route?.reduceRight((packed: number, move) => (packed << MOVE_BITS) | move, 0) ?? 0,
);

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { Kind } from "../../../src/firmware/game/cells.ts";
import type { Board, Powerup } from "../../../src/firmware/versus/powerup.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { rankPlacements } from "../../../sim/match/placement.ts";
import { faultsOf } from "../../support/validWell.ts";
import { choosePresses } from "../../support/player.ts";
import { a } from "./sides.ts";

const { Left, Right, Soft, Hard, Cw, Ccw, Hold } = Button;
const PLAIN = { name: "Test", hint: "Test", price: 1, pieces: 0, target: "self" } as const;
const ODD = { $: Kind.Coin, V: Kind.Vee, W: Kind.Zigzag, U: Kind.Smile, C: Kind.Corner, "-": Kind.Stick };
const powerups: Powerup[] = [];
const wellOf = () => a.describeGame().well;

function begin(setup = {}): void {
  a.outbox.length = 0;
  a.begin({}, setup, powerups);
  a.leavePhase();
}

function activate(hooks: Partial<Powerup>, place = 0): void {
  a.activate(place, a.withWell({ ...PLAIN, ...hooks }), 0);
}

function edit<T>(change: (board: Board) => T): T {
  let result;
  activate({ start: (board) => void (result = change(board)) });
  expect(faultsOf(a)).toEqual([]);
  return result;
}

describe("a cell", () => {
  it("is read, set and cleared from the bottom left", () => {
    begin({ well: ["T.........", "XS.......L"] });
    expect(edit((board) => [board.cell(0, 1), board.cell(9, 0), board.cell(2, 0)])).toEqual([
      Kind.T,
      Kind.L,
      0,
    ]);
    edit((board) => (board.setCell(9, 2, Kind.Coin), board.setCell(1, 0, Kind.Wall), board.clearCell(0, 1)));
    expect(wellOf()).toEqual([".........$", "..........", "X#.......L"]);
    expect(edit((board) => [board.width, board.height, board.stackHeight(), board.columnHeight(0)])).toEqual([
      10, 20, 3, 1,
    ]);
  });

  it.each([-1, 20, 0.5, NaN, Infinity, 2 ** 32, "1", null, undefined])("is not at %s", (bad) => {
    begin({ well: ["XXXX.XXXXX", "XX.XXXXXXX"] });
    const before = a.well.cells.slice();
    const read = edit((board) => {
      for (const [x, y, kind] of [
        [bad, 3, Kind.T],
        [3, bad, Kind.T],
        [3, 3, bad],
        [3, 3, Kind.Vee],
      ]) {
        board.setCell(x, y, kind);
        board.insertRow(y, kind, x);
      }
      board.clearCell(bad, 0);
      board.removeRow(bad);
      board.shiftRow(bad, 1);
      board.shiftColumn(bad, 1);
      board.replaceCells(Kind.Garbage, bad);
      return [board.cell(bad, 0), board.cell(0, bad), board.columnHeight(bad), board.nextPiece(bad)];
    });
    expect([read, a.well.cells]).toEqual([[0, 0, 0, 0], before]);
  });

  it("is not set under the falling piece, but stops its ghost", () => {
    begin({ queue: "O" });
    const [[x, y]] = a.describeGame().piece!.cells;
    edit((board) => (board.setCell(x, y, Kind.T), board.setCell(x, y - 3, Kind.T)));
    expect([a.well.filledCells, a.piece.drop]).toEqual([1, 2]);
  });

  it("takes the links of its neighbours with it", () => {
    begin({ queue: "I" });
    a.press(Hard);
    edit((board) => board.clearCell(3, 0));
    expect(a.describeGame().links).toEqual(["....028..."]);
  });
});

it.each<[string, (board: Board) => void, string[]]>([
  ["removeRow", (board) => board.removeRow(1), ["T........S", "XX.XXXXXXX"]],
  [
    "insertRow",
    (board) => board.insertRow(1, Kind.Z, 4),
    ["T........S", ".J........", "ZZZZ.ZZZZZ", "XX.XXXXXXX"],
  ],
  [
    "shiftRow",
    (board) => (board.shiftRow(2, 1), board.shiftRow(0, -12)),
    ["ST........", ".J........", ".XXXXXXXXX"],
  ],
  [
    "shiftColumn",
    (board) => (board.shiftColumn(0, -1), board.shiftColumn(1, 1)),
    [".J.......S", "TX........", "...XXXXXXX"],
  ],
  ["flipStack", (board) => board.flipStack(), ["XX.XXXXXXX", ".J........", "T........S"]],
  ["settleCells", (board) => board.settleCells(), ["TJ.......S", "XX.XXXXXXX"]],
  [
    "replaceCells",
    (board) => board.replaceCells(Kind.Garbage, Kind.None),
    ["T........S", ".J........", ".........."],
  ],
])("has %s", (_, change, after) => {
  begin({ well: ["T........S", ".J........", "XX.XXXXXXX"] });
  edit(change);
  expect(wellOf()).toEqual(after);
});

describe("the falling piece", () => {
  function restOn(well: string[]): void {
    begin({ well, queue: "O" });
    a.input(Soft, true, 0);
    while (a.piece.drop) a.wait(10);
    a.input(Soft, false, Math.ceil(a.clock.now));
  }

  it("falls again when its support goes", () => {
    restOn(["....X.....", "....X.....", "....X....."]);
    a.wait(400);
    edit((board) => board.shiftColumn(4, -3));
    a.wait(1000);
    expect([a.game.pieces, a.piece.drop]).toEqual([0, 2]);
  });

  it("is lifted by rows that rise into it", () => {
    restOn([]);
    edit((board) => board.insertRow(0, Kind.Garbage, 0));
    expect(a.describeGame().piece!.cells[0]).toEqual([4, 1]);
  });

  it("outlasts a stack that is pushed past the top, and then the game ends by the rules", () => {
    begin();
    edit((board) => {
      for (let row = 0; row < 40; row++) board.insertRow(0, Kind.Garbage, 0);
    });
    expect([wellOf().length, a.game.over]).toEqual([24, false]);
    a.wait(2000);
    expect([a.game.over, a.outbox.at(-1)]).toEqual([true, [Message.ToppedOut, 0]]);
  });
});

describe("a full row", () => {
  it("vanishes without a reward if an edit filled it, once the hook returns", () => {
    begin({ well: ["T.........", ...Array(6).fill(".XXXXXXXXX")] });
    edit((board) => {
      for (let y = 0; y < 6; y++) board.setCell(0, y, Kind.I);
    });
    expect(wellOf()).toEqual(["T........."]);
    a.press(Hard);
    expect([a.game.lines, a.match.coins, a.outbox]).toEqual([0, 0, []]);
  });

  it("is out of the way of edits while it flashes", () => {
    begin({ well: ["T.........", "XXX....XXX", "S.XXXXXXXX"], queue: "I" });
    a.press(Hard);
    expect(edit((board) => [board.stackHeight(), board.cell(0, 1)])).toEqual([2, Kind.T]);
    edit((board) => (board.flipStack(), board.insertRow(0, Kind.Z, 9), board.clearCell(9, 2)));
    a.wait(1000);
    expect([wellOf(), a.game.lines]).toEqual([["S.XXXXXXX.", "T.........", "ZZZZZZZZZ."], 1]);
  });
});

describe.each(Object.entries(ODD))("the odd piece %s", (letter, kind) => {
  function deal(): void {
    begin({ queue: "TTTTTTT" });
    edit((board) => board.setNext(1, kind));
    a.drop(2);
  }

  it("is queued, held, turned and locked", () => {
    begin({ queue: "TSZJLO" });
    const read = edit(
      (board) => (board.setNext(1, kind), [board.next(1), board.nextPiece(1), board.next(5)]),
    );
    expect([read, a.describeGame().next]).toEqual([[kind & 7, kind, 0], `S${letter}JLO`]);
    a.drop(2);
    const { type, cells } = a.describeGame().piece!;
    a.press(Cw, Cw, Cw, Ccw, Cw, Cw);
    expect([type, a.describeGame().piece!.cells]).toEqual([letter, cells]);
    a.press(Hold);
    expect(a.describeGame().hold).toBe(letter);
    a.drop(1);
    a.press(Hold, Hard);
    expect([a.well.filledCells, faultsOf(a)]).toEqual([cells.length, []]);
  });

  it("can be turned at either wall", () => {
    for (const way of [Left, Right]) {
      deal();
      for (let turn = 1; turn <= 4; turn++) {
        a.press(...Array(9).fill(way), Cw);
        expect([a.piece.shape, faultsOf(a)]).toEqual([4 * kind + (turn & 3), []]);
      }
    }
  });

  it("is placed by the simulator's bot and by the tests' player", () => {
    deal();
    const state = a.describeGame();
    const bits = rankPlacements(state.well, state.piece!.cells)[0].shape.map((mask) => mask.toString(2));
    expect(bits.join("").replaceAll("0", "")).toHaveLength(state.piece!.cells.length);
    expect(() => choosePresses(state)).not.toThrow();
  });
});

it("shows a deal hook only tetrominoes, and keeps the odd piece that it passes on", () => {
  begin();
  const seen: Kind[] = [];
  activate({ pieces: 9, deal: () => Kind.Zigzag }, 0);
  activate({ pieces: 9, deal: (_, kind) => (seen.push(kind), kind) }, 1);
  a.drop(1);
  expect([seen, a.describeGame().next[4]]).toEqual([[Kind.S], "W"]);
});

it("stays valid through any edits, from any hook, among presses and waits", () => {
  const number = fc.oneof(
    { weight: 12, arbitrary: fc.integer({ min: -2, max: 11 }) },
    fc.integer({ min: -30, max: 30 }),
    fc.double(),
  );
  const method = fc.constantFrom(
    ..."setCell setCell clearCell clearCell removeRow insertRow shiftRow shiftColumn flipStack settleCells replaceCells setNext".split(
      " ",
    ),
  );
  const calls = fc.array(fc.tuple(method, number, number, number), { maxLength: 6 });
  const step = fc.oneof(
    fc.record({ hook: fc.constantFrom("start", "start", "lock", "deal", "fall"), calls }),
    fc.record({ button: fc.constantFrom(Left, Right, Soft, Hard, Cw, Ccw, Hold), down: fc.boolean() }),
    fc.record({ wait: fc.integer({ min: 1, max: 1200 }) }),
    fc.record({ odd: fc.constantFrom(...Object.values(ODD)) }),
    fc.record({ garbage: fc.integer({ min: 1, max: 4 }) }),
    fc.constant({ place: true }),
  );
  let flashes = 0;
  fc.assert(
    fc.property(fc.nat(), fc.array(step, { minLength: 30, maxLength: 70 }), (seed, steps) => {
      begin({ seed, well: Array(seed % 8).fill("XXXXXXXX..") });
      steps.forEach(({ hook, calls, button, down, wait, odd, garbage, place }, at) => {
        if (a.game.over) return;
        const change = (board): void => {
          flashes += +(a.well.fullRows !== 0);
          for (const [name, ...values] of calls) board[name](...values);
        };
        if (hook) activate({ pieces: 2, [hook]: change }, at % 8);
        else if (wait) a.wait(wait);
        else if (odd) activate({ start: (board) => board.setNext(0, odd) });
        else if (garbage) a.take(Message.Garbage, garbage);
        else if (!place) a.input(button, down, Math.ceil(a.clock.now));
        else if (a.piece.shape) {
          const words = choosePresses(a.describeGame());
          a.press(...words.map((word) => ({ left: Left, right: Right, cw: Cw, ccw: Ccw })[word]), Hard);
        }
        expect(faultsOf(a)).toEqual([]);
        expect(a.lock.lines).toBeLessThanOrEqual(4);
      });
    }),
    { numRuns: 100, seed: 18 },
  );
  expect(flashes).toBeGreaterThan(10);
});

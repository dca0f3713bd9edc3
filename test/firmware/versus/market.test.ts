// The powerups for coins, and those that spy, cleanse and trade wells.
import { describe, expect, it } from "vitest";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { Kind } from "../../../src/firmware/game/cells.ts";
import type { Board, Powerup } from "../../../src/firmware/versus/powerup.ts";
import { Message, PictureWord } from "../../../src/firmware/versus/rival.ts";
import { MOST_COINS, Phase, Verdict } from "../../../src/firmware/versus/state.ts";
import { a, b, beginMatch, deliver, LIST, placeOf, POWERUPS, settle, type Side } from "./sides.ts";

const piecesOf = (name: string): number => LIST[placeOf(name)].pieces;
const purses = (): number[] => [a.match.coins, b.match.coins];
const namesInForce = (side: Side): string[] => side.inForce.list.map((place) => LIST[place].name);
const stackOf = (side: Side): string[] => side.describeGame().well.filter((row) => /[^.]/.test(row));

function begin(coinsOfA = 0, coinsOfB = 0): void {
  beginMatch();
  [a.match.coins, b.match.coins] = [coinsOfA, coinsOfB];
}

function hit(...names: string[]): void {
  for (const name of names) a.use(name);
  settle();
}

/** Puts a powerup with these hooks in force on `a`. */
function beginWith(hooks: Partial<Powerup>): void {
  const powerup = { ...POWERUPS[placeOf("Spy")], ...hooks };
  a.outbox.length = 0;
  a.begin({}, {}, [powerup, ...POWERUPS.slice(1)]);
  a.leavePhase();
  a.toolbar[0] = 0;
  a.fire(0);
}

describe("earnings", () => {
  it("Tax moves half, of single lines too, and loses none", () => {
    begin();
    hit("Tax");
    b.earnCoins(4);
    settle();
    expect(purses()).toEqual([2, 2]);
    for (let line = 0; line < 200; line++) b.earnCoins(1);
    settle();
    expect(a.match.coins + b.match.coins).toBe(204);
    expect(Math.abs(a.match.coins - 102)).toBeLessThan(20);
  });

  it("Freeze stops what a clear earns until it ends, and leaves the savings", () => {
    beginMatch({}, {}, { well: ["XXX....XXX"], queue: "I" });
    b.match.coins = 5;
    hit("Freeze", "Tax");
    b.press(Button.Hard);
    settle();
    expect([b.game.lines, ...purses()]).toEqual([1, 0, 5]);
    b.wait(1000);
    b.drop(Math.max(piecesOf("Freeze"), piecesOf("Tax")));
    b.earnCoins(3);
    expect(b.match.coins).toBe(8);
  });

  it("Bonus doubles them, up to what the screen can show", () => {
    begin();
    a.use("Bonus");
    a.earnCoins(3);
    expect(a.match.coins).toBe(6);
    a.earnCoins(600);
    expect(a.match.coins).toBe(MOST_COINS);
  });

  it.each([
    [NaN, 3],
    [-1, 3],
    [undefined, 3],
    [1.5, 1],
    [Infinity, MOST_COINS],
  ])("a hook that gives %s leaves %i coins of 3", (given, coins) => {
    beginWith({ earn: () => given });
    a.earnCoins(3);
    expect(a.match.coins).toBe(coins);
  });
});

describe("the purse", () => {
  it.each([
    ["addCoins", 2.9, 12],
    ["addCoins", -4, 10],
    ["addCoins", NaN, 10],
    ["addCoins", 1e12, MOST_COINS],
    ["takeCoins", 4, 6],
    ["takeCoins", 50, 0],
    ["takeCoins", -4, 10],
    ["payRival", -4, 10],
  ])("after %s(%s) holds %i of 10", (method, amount, left) => {
    const start = (board: Board): void => {
      board.addCoins(10);
      board[method](amount);
    };
    beginWith({ start });
    expect([a.match.coins, a.outbox]).toEqual([left, []]);
  });

  it("Steal takes the larger half, and nothing from nothing", () => {
    begin(1, 7);
    hit("Steal");
    expect(purses()).toEqual([5, 3]);
    begin(1, 0);
    hit("Steal");
    expect(purses()).toEqual([1, 0]);
  });

  it("Steal robs the thief when a Shield sends it back", () => {
    begin(10, 30);
    b.use("Shield");
    hit("Steal");
    expect(purses()).toEqual([5, 35]);
  });

  it("two Steals that cross lose no coin", () => {
    begin(10, 31);
    b.use("Steal");
    hit("Steal");
    expect(purses()).toEqual([21, 20]);
  });

  it.each([
    [0, 2],
    [15, 3],
    [90, 5],
  ])("Audit gives a side with %i coins %i rows", (coins, rows) => {
    begin(0, coins);
    hit("Audit");
    expect([b.garbage.waitingRows, b.match.coins]).toEqual([rows, coins]);
  });
});

describe("Inflation", () => {
  it("outlasts any number of pieces, doubles one visit's prices, and then ends", () => {
    begin();
    hit("Inflation");
    b.drop(300);
    const picture = new Int32Array(PictureWord.Count);
    b.writeActive(picture);
    expect(picture[PictureWord.Active]).toBe(placeOf("Inflation") + 1);
    const [place] = b.shop(50);
    const { price } = LIST[place];
    b.buy(place);
    expect([a.priceOf(place), b.priceOf(place), b.match.coins]).toEqual([price, 2 * price, 50 - 2 * price]);
    b.leavePhase();
    b.take(Message.Ready);
    expect([b.priceOf(place), namesInForce(b)]).toEqual([price, []]);
  });

  it("does not change what an undo refunds", () => {
    begin();
    const [place] = a.shop(50);
    a.buy(place);
    a.take(Message.ReflectedPowerup, placeOf("Inflation"));
    a.undoPurchase();
    expect(a.match.coins).toBe(50);
  });

  it("is not sold before the last round, nor is any other that needs a store", () => {
    const soldWith = (rounds: number): string[] =>
      Array.from({ length: 80 }, (_, seed) => (beginMatch({ seed, rounds }), a.shop(0)))
        .flat()
        .map((place) => LIST[place].name);
    const forCoins = ["Inflation", "Tax", "Steal", "Freeze", "Bonus", "Windfall"];
    expect(soldWith(3)).toEqual(expect.arrayContaining(forCoins));
    expect(soldWith(2).filter((name) => forCoins.includes(name))).toEqual([]);
  });
});

it("Spy is in force on the side that fired it, for its pieces", () => {
  begin();
  hit("Spy");
  a.drop(piecesOf("Spy") - 1);
  expect([a.inForce.spies, b.inForce.spies]).toEqual([true, false]);
  a.drop(1);
  expect(a.inForce.spies).toBe(false);
});

it("Cleanse ends the rival's powerups, and keeps the side's own", () => {
  begin();
  b.use("Bonus");
  hit("Mirror", "Reverse", "Inflation", "Freeze", "Heavy");
  b.use("Cleanse");
  expect([namesInForce(b), b.inForce.looks, b.filters.buttons, b.piece.gravityMs]).toEqual([
    ["Bonus", "Cleanse"],
    0,
    0,
    1000,
  ]);
});

it("Cleanse ends a later attack at the next lock, for as long as it lasts", () => {
  begin();
  b.use("Cleanse");
  hit("Squeeze", "Mirror");
  expect(namesInForce(b)).toHaveLength(3);
  b.press(Button.Hard);
  expect([namesInForce(b), b.well.filledCells]).toEqual([["Cleanse"], 4]);
  b.drop(piecesOf("Cleanse") - 1);
  hit("Mirror");
  b.drop(1);
  expect(namesInForce(b)).toEqual(["Mirror"]);
});

it("a deal hook may set the queue, whose place 0 is the piece that is about to appear", () => {
  beginWith({
    deal(board, kind) {
      board.setNext(0, Kind.Vee);
      board.setNext(1, Kind.Coin);
      return kind;
    },
  });
  a.drop(1);
  const { piece, next } = a.describeGame();
  expect([piece!.type, next[0]]).toEqual(["V", "$"]);
});

it("a hook may cleanse as it ends, and still has its powerup as `this`", () => {
  const seen: number[] = [];
  beginWith({
    pieces: 1,
    end(board) {
      board.cleanse();
      seen.push(this.pieces);
    },
  });
  a.drop(1);
  expect(seen).toEqual([1]);
});

it.each([
  ["lock", "Squeeze", () => a.press(Button.Hard), () => stackOf(a).join().includes("#")],
  ["fall", "Spin", () => a.wait(1000), () => a.piece.shape % 4 > 0],
  ["earn", "Freeze", () => a.earnCoins(1), () => a.match.coins === 0],
])("a %s hook that cleanses stops that of a later %s", (hook, name, play, hasActed) => {
  beginWith({ [hook]: (board) => board.cleanse() });
  a.take(Message.Powerup, placeOf(name));
  play();
  expect([namesInForce(a).includes(name), hasActed()]).toEqual([false, false]);
});

it.each(["Cleanse", "Trade"])("%s leaves no wall of Squeeze behind", (name) => {
  begin();
  hit("Squeeze");
  expect(stackOf(b)).not.toEqual([]);
  b.use(name);
  settle();
  expect([stackOf(a), stackOf(b)]).toEqual([[], []]);
});

describe("Trade", () => {
  const LOW = ["T.........", "IOTSZJLX.X"];
  const HIGH = Array.from({ length: 20 }, (_, y) => (y % 2 ? "ZZ......SS" : "LLX....JJ."));
  const stacks = (): string[][] => [stackOf(a), stackOf(b)];
  const beginTrade = (): void => beginMatch({}, { well: HIGH, queue: "O" }, { well: LOW, queue: "T" });

  it("exchanges the wells with their colours, and back again", () => {
    beginTrade();
    hit("Trade");
    expect(stacks()).toEqual([LOW, HIGH]);
    hit("Trade");
    expect(stacks()).toEqual([HIGH, LOW]);
  });

  it("takes an empty well", () => {
    beginMatch({}, { well: LOW });
    hit("Trade");
    expect(stacks()).toEqual([[], LOW]);
  });

  it("does nothing against a Shield but use it up", () => {
    beginTrade();
    b.use("Shield");
    hit("Trade");
    expect([stacks(), namesInForce(b)]).toEqual([[HIGH, LOW], []]);
  });

  it("happens once when both fire at once", () => {
    beginTrade();
    b.use("Trade");
    hit("Trade");
    expect(stacks()).toEqual([LOW, HIGH]);
  });

  it("finishes after the round has ended", () => {
    beginMatch({ roundSeconds: 10 }, { well: HIGH }, { well: LOW });
    for (const side of [a, b]) side.wait(9999);
    a.use("Trade");
    for (const side of [a, b]) side.wait(1);
    settle();
    expect([a.match.phase, ...stacks()]).toEqual([Phase.Results, LOW, HIGH]);
  });

  it("leaves out the rows that flash, which have been paid for", () => {
    beginMatch({}, { well: LOW }, { well: ["S.........", "XXX....XXX", ".XXXXXXXXX"], queue: "IT" });
    b.press(Button.Hard);
    expect(b.well.fullRows).not.toBe(0);
    hit("Trade");
    b.wait(1000);
    expect([b.game.lines, b.piece.shape > 0, ...stacks()]).toEqual([
      1,
      true,
      ["S.........", ".XXXXXXXXX"],
      LOW,
    ]);
  });

  it("lifts a falling piece that is deep in the new stack", () => {
    const heap = Array<string>(12).fill("XXXXXXXXX.");
    beginMatch({}, { well: heap }, { queue: "T" });
    b.wait(15_000);
    hit("Trade");
    expect(stackOf(b)).toEqual(heap);
    b.press(Button.Hard);
    expect(stackOf(b)).toEqual(["....T.....", "...TTT....", ...heap]);
  });

  it("leaves the result clear when a side tops out half-way, and the rematch whole", () => {
    beginTrade();
    a.use("Trade");
    deliver(a);
    a.topOut();
    settle();
    expect([a.match.verdict, b.match.verdict]).toEqual([Verdict.Lost, Verdict.Won]);
    beginTrade();
    b.use("Trade");
    settle();
    expect(stacks()).toEqual([LOW, HIGH]);
  });
});

import { describe, expect, it } from "vitest";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { Kind } from "../../../src/firmware/game/cells.ts";
import { queueBits } from "../../../src/firmware/game/queue.ts";
import { Trait } from "../../../src/firmware/versus/battle/traits.ts";
import { faultsOf } from "../../support/validWell.ts";
import { a, b, beginMatch, settle, type Side } from "./sides.ts";

const STACK = ["JJ........", "JTTTSSZZL.", ...Array<string>(5).fill("XXXXXXXXX.")];
const wellOf = (side: Side) => side.describeGame().well;

/** Fires from `a`, with the stack on both sides. */
function fire(name: string, well = STACK): void {
  beginMatch({}, { well, queue: "IIIIIIIIIIIIIIII" }, { well, queue: "IIIIIIIIIIIIIIII" });
  a.use(name);
  settle();
  expect([faultsOf(a), faultsOf(b)]).toEqual([[], []]);
}

/** The letters of the pieces that appear. */
function piecesOf(side: Side, count: number): string {
  return Array.from({ length: count }, () => {
    const { type } = side.describeGame().piece!;
    side.drop(1);
    return type;
  }).join("");
}

describe("a powerup for the well", () => {
  it("Moths leaves covered holes", () => {
    fire("Moths");
    expect(a.well.filledCells - b.well.filledCells).toBeGreaterThan(3);
    expect(wellOf(b)[0]).toBe(STACK[0]);
  });

  it("Hail adds six cells, but none near the rim", () => {
    fire("Hail", ["X........."]);
    expect(b.well.filledCells).toBe(7);
    fire("Hail", Array(16).fill("XXXXXXXXX."));
    expect(wellOf(b)).toHaveLength(16);
  });

  it("Trapdoor lowers three columns by four", () => {
    fire("Trapdoor", Array(6).fill("XXXX.XXXXX"));
    expect(wellOf(b)[3].replaceAll("X", "").length).toBeGreaterThanOrEqual(3);
    expect(wellOf(b)[4]).toBe("XXXX.XXXXX");
  });

  it("Squeeze keeps walls above the stack, and then takes them away", () => {
    fire("Squeeze", ["XXX.XXXXXX"]);
    expect(wellOf(b)).toEqual([...Array(4).fill("##......##"), "XXX.XXXXXX"]);
    b.press(Button.Hard);
    expect(wellOf(b).slice(3)).toEqual(["##......##", "##.IIII.##", "XXX.XXXXXX"]);
    for (let piece = 0; piece < 10; piece++) b.press(Button.Hard);
    expect(wellOf(b)).toHaveLength(16);
    b.press(Button.Hard);
    expect([wellOf(b), faultsOf(b)]).toEqual([[...Array(12).fill("...IIII..."), "XXX.XXXXXX"], []]);
  });

  it("Squeeze's walls go when it is ended early", () => {
    fire("Squeeze");
    b.endEarly(Trait.Attack);
    expect(wellOf(b)).toEqual(STACK);
  });

  it("Capsize", () => {
    fire("Capsize");
    expect(wellOf(b)).toEqual(STACK.toReversed());
  });

  it("Quake keeps each cell in its row", () => {
    fire("Quake");
    const sorted = (rows: string[]) => rows.map((row) => row.split("").toSorted().join(""));
    expect(wellOf(b)).not.toEqual(STACK);
    expect(sorted(wellOf(b))).toEqual(sorted(STACK));
  });

  it("Shovel", () => {
    fire("Shovel");
    expect([wellOf(a), wellOf(b)]).toEqual([STACK.slice(0, 3), STACK]);
  });

  it("Settle", () => {
    fire("Settle", ["T........S", "XXXXXXXXX.", ".XXXXXXXX."]);
    expect([wellOf(a), a.match.coins]).toEqual([["TXXXXXXXX."], 0]);
  });

  it.each([
    ["Snakes", b, /^[SZ]{5}$/],
    ["Oddballs", b, /^[VWU]{3}II$/],
    ["Pebbles", a, /^C-C-C$/],
    ["Windfall", a, /^\${3}II$/],
  ])("%s deals", (name, side, next) => {
    fire(name);
    expect(side.describeGame().next).toMatch(next);
  });

  it("Swap leaves coins and odd pieces where they are, and loses no piece", () => {
    beginMatch({}, { queue: "TIIIII" }, { queue: "TSZSZJ" });
    a.queue.next = (a.queue.next & ~7) | queueBits(Kind.Coin);
    a.use("Oddballs");
    settle();
    const odd = b.describeGame().next.slice(0, 3);
    a.use("Swap");
    settle();
    expect([a.describeGame().next, b.describeGame().next]).toEqual(["$IIZJ", odd + "II"]);
  });

  it("No I leaves odd pieces alone", () => {
    fire("Oddballs");
    a.use("No I");
    settle();
    expect(b.describeGame().next).toMatch(/^[VWU]{3}[OTSZJL]{2}$/);
  });
});

describe("the coin", () => {
  it("comes alike for both sides, between the pieces that a Duel has", () => {
    beginMatch({ rounds: 0 });
    const duel = piecesOf(a, 150);
    beginMatch();
    const battle = piecesOf(a, 150);
    const first = b.describeGame().piece!.type;
    b.press(Button.Hold);
    expect(first + piecesOf(b, 149)).toBe(battle);
    expect(duel).not.toContain("$");
    expect(duel.startsWith(battle.replaceAll("$", ""))).toBe(true);
    expect(battle).toMatch(/^\w{5}(\w{15,30}\$){4,}\w*$/);
  });

  it("pays three when its row is cleared, and not before", () => {
    fire("Windfall", ["XXX..XXXXX"]);
    a.press(Button.Right, Button.Right, Button.Right, Button.Hard, Button.Hard);
    expect([wellOf(a).at(-1), a.match.coins]).toEqual(["XXX.$XXXXX", 0]);
    a.press(Button.Left, Button.Hard);
    expect(a.match.coins).toBe(1 + 2 * 3);
  });
});

import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { Kind } from "../../../src/firmware/game/cells.ts";
import { Look, type Powerup } from "../../../src/firmware/versus/powerup.ts";
import { Message, PictureWord } from "../../../src/firmware/versus/rival.ts";
import { Phase } from "../../../src/firmware/versus/state.ts";
import { a, b, beginMatch, LIST, placeOf, POWERUPS, settle, type Side } from "./sides.ts";

const { Left, Right, Soft, Cw, Ccw, Pause } = Button;
const piecesOf = (name: string): number => LIST[placeOf(name)].pieces;

function hit(...names: string[]): void {
  for (const name of names) a.use(name);
  settle();
}

function shown(side: Side): string[] {
  const picture = new Int32Array(PictureWord.Count).fill(-1);
  side.writeActive(picture);
  return [...new Uint16Array(picture.buffer, PictureWord.Active * 4, 4)]
    .filter(Boolean)
    .map((half) => `${LIST[(half & 255) - 1].name} ${half >> 8}`);
}

describe("each powerup", () => {
  it("is in the manual with its price and duration", () => {
    const manual = readFileSync("docs/powerups.md", "utf8").replaceAll(/ +/g, " ");
    for (const { name, target, price, pieces } of POWERUPS)
      expect(manual).toContain(
        `| ${name} | ${target === "self" ? "you" : target} | ${price} | ${pieces ? `${pieces} ` : ""}|`,
      );
  });

  it("I next", () => {
    beginMatch({}, { queue: "TSZ" });
    a.use("I next");
    a.drop(1);
    expect([a.piece.shape >> 2, a.queue.next & 7, a.outbox]).toEqual([Kind.I, Kind.Z, []]);
  });

  it("Swap, also when two cross", () => {
    beginMatch({}, { queue: "TIIIIL" }, { queue: "TSZSZJ" });
    const before = [a.queue.next, b.queue.next];
    hit("Swap");
    expect([b.queue.next, a.queue.next]).toEqual(before);
    b.use("Swap");
    hit("Swap");
    expect([a.queue.next, b.queue.next]).toEqual(before);
  });

  it("takes a whole button from a filter that gives a fraction", () => {
    beginMatch();
    b.setFilters([() => Right + 0.5]);
    expect([b.filterButton(Left, true), b.filterButton(Left, false)]).toEqual([Right, Right]);
  });

  it("Reverse", () => {
    beginMatch({}, {}, { queue: "T" });
    hit("Reverse");
    const column = b.piece.column;
    b.press(Left);
    expect(b.piece.column).toBe(column + 1);
    expect([Right, Cw, Ccw, Soft, Pause].map((button) => b.filterButton(button, true))).toEqual([
      Left,
      Ccw,
      Cw,
      Soft,
      Pause,
    ]);
  });

  it.each([
    ["Mirror", Look.Mirrored],
    ["Upside down", Look.UpsideDown],
    ["Invisible", Look.HiddenStack],
  ])("%s", (name, look) => {
    beginMatch();
    hit(name);
    b.drop(piecesOf(name) - 1);
    expect([a.inForce.looks, b.inForce.looks, shown(b)]).toEqual([0, look, [`${name} 1`]]);
    b.drop(1);
    expect([b.inForce.looks, shown(b)]).toEqual([0, []]);
  });

  it("Spin turns once at each step of gravity", () => {
    beginMatch({}, {}, { queue: "TTTTTTT" });
    b.wait(300);
    hit("Spin");
    const row = b.piece.row;
    const turns = [699, 1, 999, 1, 1000].map((ms) => (b.wait(ms), b.piece.shape & 3));
    expect([turns, b.piece.row - row]).toEqual([[0, 1, 1, 2, 3], 3]);
    b.wait(400);
    b.press(Soft);
    expect([999, 1].map((ms) => (b.wait(ms), b.piece.shape & 3))).toEqual([3, 0]);
    b.drop(piecesOf("Spin") - 1);
    b.wait(1000);
    expect(b.piece.shape & 3).toBe(1);
    b.drop(1);
    b.wait(3000);
    expect(b.piece.shape & 3).toBe(0);
  });

  it.each([1, 5, 12, 20])("Spin lets pieces lock at level %i", (level) => {
    beginMatch({ rounds: 1 }, {}, { level });
    hit("Spin");
    b.wait(130_000);
    expect(b.game.pieces).toBeGreaterThanOrEqual(5);
  });

  it("Garbage", () => {
    beginMatch();
    hit("Garbage");
    b.wait(500);
    b.press(Button.Hard);
    expect(b.describeGame().well.filter((row) => row.includes("X"))).toHaveLength(3);
  });

  it("No I", () => {
    beginMatch({}, {}, { queue: "T" + "I".repeat(40) });
    hit("No I");
    const kinds = Array.from({ length: piecesOf("No I") + 2 }, () => {
      const kind = b.piece.shape >> 2;
      b.drop(1);
      return kind;
    });
    expect(kinds.indexOf(Kind.I)).toBe(piecesOf("No I") + +(kinds[piecesOf("No I")] === Kind.Coin));
  });

  it("Heavy", () => {
    beginMatch();
    hit("Heavy");
    b.drop(piecesOf("Heavy") - 1);
    b.press(Soft);
    const row = b.piece.row;
    b.wait(2000);
    expect([b.piece.row - row, b.game.level]).toEqual([4, 1]);
    b.drop(1);
    expect(b.piece.gravityMs).toBe(1000);
  });

  it("Shield reflects one attack of either kind, and not a reflected one", () => {
    beginMatch();
    a.use("Shield");
    b.use("Shield");
    hit("Mirror");
    expect([shown(a), shown(b)]).toEqual([["Shield 40", "Mirror 8"], []]);
    b.use("Shield");
    a.take(Message.Garbage, 4);
    a.take(Message.Garbage, 1);
    settle();
    expect([a.garbage.waitingRows, b.garbage.waitingRows, shown(b)]).toEqual([1, 4, ["Shield 40"]]);
  });

  it("Shield twice reflects twice, and keeps its side's queue from a Swap", () => {
    beginMatch({}, { queue: "TIIIII" });
    const next = b.queue.next;
    b.use("Shield");
    b.use("Shield");
    hit("Swap", "Garbage", "Mirror");
    expect([b.queue.next, a.garbage.waitingRows, shown(b)]).toEqual([next, 3, ["Mirror 8"]]);
  });
});

describe("the toolbar", () => {
  it("fires only a full slot, and only during play", () => {
    beginMatch();
    a.shop(0);
    a.toolbar[0] = placeOf("Mirror");
    expect(a.fire(0)).toBe(false);
    a.match.phase = Phase.Play;
    expect([-1, 0.5, 1, 5, 9, 0, 0].map(a.fire)).toEqual([false, false, false, false, false, true, false]);
    expect(a.outbox).toEqual([[Message.Powerup, placeOf("Mirror")]]);
  });

  it("has no locks or powerups in a Duel", () => {
    beginMatch({ rounds: 0, locked: true });
    a.take(Message.Powerup, placeOf("Mirror"));
    expect([a.filters.buttons, a.inForce.looks, a.queue.canHold]).toEqual([0, 0, true]);
  });
});

describe("powerups in force", () => {
  it("last longer when repeated, up to 255 pieces", () => {
    beginMatch();
    hit("Reverse", "Reverse");
    expect([shown(b), b.filterButton(Left, true)]).toEqual([["Reverse 12"], Right]);
    hit(...Array<string>(50).fill("Reverse"));
    expect(shown(b)).toEqual(["Reverse 255"]);
  });

  it("all act when there are more than the four shown", () => {
    beginMatch();
    hit("Mirror", "Upside down", "Heavy", "No I", "Reverse", "Invisible");
    expect([b.inForce.looks, shown(b)]).toEqual([7, ["Heavy 15", "No I 20", "Reverse 6", "Invisible 4"]]);
    b.drop(6);
    expect(shown(b)).toEqual(["Mirror 2", "Upside down 2", "Heavy 9", "No I 14"]);
  });

  it("release a button as it was pressed, across a start and an end", () => {
    beginMatch();
    hit("Reverse");
    expect([b.filterButton(Right, false), b.filterButton(Left, true)]).toEqual([Right, Right]);
    b.drop(piecesOf("Reverse"));
    expect(b.filters.buttons).toBeTruthy();
    expect([b.filterButton(Left, false), b.filters.buttons]).toEqual([Right, 0]);
  });

  it("ignore a place that is not on the list", () => {
    beginMatch();
    b.use("Shield");
    b.take(Message.Powerup, 200);
    expect([shown(b), b.outbox]).toEqual([["Shield 40"], []]);
  });

  it("keep the game whole when a hook gives nonsense", () => {
    const odd: Powerup = {
      ...POWERUPS[placeOf("Shield")],
      filter: () => 77 as Button,
      deal: () => Kind.Garbage,
      lock: (board) => {
        board.setNext(9, Kind.I);
        board.setNext(0, Kind.None);
        board.addGarbage(-2);
      },
    };
    beginMatch();
    b.begin(
      {},
      {},
      POWERUPS.map(() => odd),
    );
    b.leavePhase();
    b.use("Shield");
    a.drop(8);
    b.drop(8);
    expect([b.queue.next, b.garbage.waitingRows, b.filterButton(Left, true)]).toEqual([a.queue.next, 0, -1]);
  });
});

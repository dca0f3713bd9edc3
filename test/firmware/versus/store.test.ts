import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { listPowerups, powerupPaths, powerupTable } from "../../../src/compiler/powerups.ts";
import { Button } from "../../../src/firmware/game/buttons.ts";
import { Kind } from "../../../src/firmware/game/cells.ts";
import { drawStock } from "../../../src/firmware/versus/battle/stock.ts";
import { Refusal } from "../../../src/firmware/versus/battle/store.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { Phase } from "../../../src/firmware/versus/state.ts";
import { writeSources } from "../../compiler/programs.ts";
import { a, b, beginMatch, LIST, placeOf, POWERUPS } from "./sides.ts";

const [TURN_LEFT, HOLD] = ["Turn left", "Hold"].map(placeOf);
const SEEDS = Array.from({ length: 300 }, (_, at) => at - 50);

function listWith(names: string[]) {
  const file = (name: string): string =>
    `export default { name: "${name}", hint: "Mine", price: 50, pieces: 0, target: "self" };`;
  const sources = Object.fromEntries(names.map((name, at) => [`mine${100 + at}.ts`, file(name)]));
  return listPowerups(names.length > 0 ? powerupPaths(dirname(writeSources(sources))) : []);
}

const mine = (count: number): string[] => Array.from({ length: count }, (_, at) => `Mine ${at}`);

function drawn(stock: string, seed: number, round = 1): number[] {
  const places: number[] = [];
  drawStock(stock, seed, round, (place) => places.push(place));
  return places;
}

function startNextRound(): void {
  a.leavePhase();
  a.take(Message.Ready);
  a.leavePhase();
}

describe("the list", () => {
  it("has at least 28, and an icon for each of the later ones", () => {
    expect(LIST.length).toBeGreaterThanOrEqual(28);
    expect(LIST.slice(13).filter(({ icon }) => !icon)).toEqual([]);
  });

  it("keeps the first thirteen places, and a user's after them", () => {
    expect(
      listWith(["Mine"])
        .slice(0, 14)
        .map(({ name }) => name)
        .join(),
    ).toBe(
      "Turn left,Hold,I next,Swap,Heavy,Mirror,No I,Reverse,Upside down,Shield,Spin,Garbage,Invisible,Mine",
    );
  });

  it("holds 64", () => {
    expect(listWith(mine(64 - LIST.length))).toHaveLength(64);
    expect(() => listWith(mine(65 - LIST.length))).toThrow(/mine\d+\.ts:1: A build holds 64 .* has 65/);
  });
});

describe("the draw", () => {
  it.each([0, 1, 3, 19])("with %i of a user's, can offer each powerup, and always a cheap one", (users) => {
    const list = listWith(mine(users));
    const { STOCK } = powerupTable(list);
    const visits = SEEDS.map((seed) => drawn(STOCK, seed));
    const prices = LIST.map(({ price }) => price).toSorted((x, y) => x - y);
    for (const places of visits) {
      expect([places.length, new Set(places).size]).toEqual([6, 6]);
      expect(places.map((place) => list[place].isUsers)).toEqual(
        places.map((_, at) => at < Math.min(users, 3)),
      );
      expect(Math.min(...places.map((place) => list[place].price))).toBeLessThanOrEqual(
        prices[prices.length >> 1],
      );
    }
    expect(new Set(visits.flat()).size).toBe(list.length - 2);
  });

  it("takes a user's in turn from visit to visit", () => {
    const { STOCK } = powerupTable(listWith(mine(6)));
    expect(new Set([1, 2].flatMap((round) => drawn(STOCK, 5, round).slice(0, 3))).size).toBe(6);
  });

  it("is the same for both sides, and changes with the seed and the round", () => {
    const visit = (seed: number, round: number): number[][] => {
      beginMatch({ seed, rounds: 9 });
      return [a, b].map((side) => ((side.match.round = round), side.shop(0)));
    };
    const visits = [visit(1, 1), visit(2, 1), visit(1, 2)];
    for (const [first, second] of visits) expect(second).toEqual(first);
    expect(new Set(visits.map(String)).size).toBe(3);
  });
});

describe("the store", () => {
  it("takes five purchases, and says why it refuses one", () => {
    beginMatch();
    const offers = a.shop(0);
    const [place] = offers;
    const absent = LIST.findIndex((_, other) => other > HOLD && !offers.includes(other));
    expect(a.refusalOf(place)).toBe(Refusal.Coins);
    a.match.coins = 100;
    expect([absent, HOLD, -1, 64].map(a.refusalOf)).toEqual(Array(4).fill(Refusal.NoUse));
    expect(Array.from({ length: 6 }, () => a.buy(place))).toEqual([true, true, true, true, true, false]);
    expect([a.refusalOf(place), a.match.coins]).toEqual([Refusal.ToolbarFull, 100 - 5 * LIST[place].price]);
  });

  it("sells and takes back nothing once it has closed", () => {
    beginMatch();
    const [place] = a.shop(50);
    a.buy(place);
    a.leavePhase();
    expect([a.match.phase, a.buy(place), a.canUndo(), a.undoPurchase()]).toEqual([
      Phase.Ready,
      false,
      false,
      -1,
    ]);
    a.shop(50);
    expect([a.undoPurchase(), a.toolbar[0]]).toEqual([-1, place]);
  });

  it("unlocks at once, with no slot, and offers only what is still locked", () => {
    beginMatch({ locked: true }, { queue: "TS" });
    a.press(Button.Ccw, Button.Hold);
    expect([a.piece.shape, a.queue.held]).toEqual([Kind.T * 4, Kind.None]);
    const offers = a.shop(50);
    expect([offers.length, ...offers.slice(0, 2)]).toEqual([8, TURN_LEFT, HOLD]);
    a.toolbar.fill(placeOf("Mirror"));
    expect([a.buy(TURN_LEFT), a.refusalOf(TURN_LEFT)]).toEqual([true, Refusal.NoUse]);
    startNextRound();
    a.press(Button.Ccw, Button.Hold);
    expect([a.piece.shape, a.queue.held]).toEqual([Kind.T * 4 + 3, Kind.None]);
    expect(a.shop(50).filter((place) => place <= HOLD)).toEqual([HOLD]);
    a.buy(HOLD);
    startNextRound();
    a.press(Button.Hold);
    expect(a.queue.held).toBe(Kind.T);
  });

  it("does not offer a button that the side cannot press", () => {
    a.begin({ locked: true }, {}, POWERUPS, ~(1 << Button.Ccw));
    expect(a.shop(50).filter((place) => place <= HOLD)).toEqual([HOLD]);
  });

  it("undoes the purchases, the newest first, and locks the buttons again", () => {
    beginMatch({ locked: true }, { queue: "TS" });
    a.toolbar[1] = placeOf("Mirror");
    const offers = a.shop(60);
    const bought = [offers[2], HOLD, offers[7], TURN_LEFT];
    expect(bought.map(a.buy)).not.toContain(false);
    expect(Array.from({ length: 5 }, a.undoPurchase)).toEqual([...bought.toReversed(), -1]);
    expect([a.match.coins, ...a.toolbar]).toEqual([60, -1, placeOf("Mirror"), -1, -1, -1]);
    startNextRound();
    a.press(Button.Ccw, Button.Hold);
    expect([a.piece.shape, a.queue.held]).toEqual([Kind.T * 4, Kind.None]);
  });
});

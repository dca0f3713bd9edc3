import { expect, it } from "vitest";
import { listPowerups } from "../../../src/compiler/powerups.ts";
import { LinkStatus, Message } from "../../../src/firmware/versus/rival.ts";
import { attackWith, bootToRound, say, setStatus, showRival } from "../../support/match.ts";
import { pictureHash, press, screenOf } from "../../support/handheld.ts";
import { tap } from "../../support/menus.ts";
import {
  HEIGHTS,
  bootToStore,
  expectFullRedrawToMatch,
  leaveStore,
  likeness,
  matchOf,
  pixelsOf,
  placePiece,
  tapAll,
} from "./matchSteps.ts";

/** The tests of a match that depend on the layout. */
export function testMatchOn(board: string): void {
  it("leaves nothing of the countdown, or of a verdict that has been replaced", async () => {
    const handheld = await bootToRound({ board });
    expectFullRedrawToMatch(handheld);
    while (screenOf(handheld) === "play") tap(handheld, "hard");
    setStatus(handheld, LinkStatus.Lost);
    expectFullRedrawToMatch(handheld);
  });

  it("buys with coins, and fires the slot that the player picks", async () => {
    const handheld = await bootToStore({ board });
    const { coins, offers } = matchOf(handheld);
    tapAll(handheld, "cw right cw left cw");
    const bought = [offers[0], offers[1], offers[0]];
    const left = bought.reduce((sum, place) => sum - listPowerups()[place].price, coins);
    expect(matchOf(handheld)).toMatchObject({ coins: left, bar: [...bought, -1, -1] });
    expectFullRedrawToMatch(handheld);
    handheld.evaluate("blockwell.tool(0)");
    leaveStore(handheld);
    tapAll(handheld, "pause left cw");
    expect(matchOf(handheld).bar).toEqual([bought[0], bought[1], -1, -1, -1]);
    for (const slot of [4, 5, -1, 0.5, '"a"', 1]) handheld.evaluate(`blockwell.tool(${slot})`);
    expect(matchOf(handheld).bar).toEqual([bought[0], -1, -1, -1, -1]);
    tapAll(handheld, handheld.board.gestures ? "pause cw" : "tool");
    expect(matchOf(handheld).bar[0]).toBe(-1);
    expectFullRedrawToMatch(handheld);
  });

  it("offers only the unlocks that the board can press", async () => {
    const { offers } = matchOf(await bootToStore({ board, locked: true }));
    expect(offers.slice(0, -6)).toEqual(board === "t-display" ? [1] : [0, 1]);
  });

  it.each([0, 3])("draws in parts what it would draw at once, with %i rounds", async (rounds) => {
    const handheld = await bootToRound({ board, rounds, roundSeconds: 200 });
    const attacks = ["Heavy", "Mirror", "No I", "Invisible", "Upside down"];
    const active = attacks.slice(1).map((name, at) => [name, 3 * at + 1]);
    for (let turn = 0; turn < 30; turn++) {
      const heights = HEIGHTS.map((height, x) => (height + turn * x) % 21);
      showRival(handheld, { heights, waiting: (turn * 5) % 23, active: active.slice(turn % 5) });
      if (rounds && turn % 3 === 0 && turn < 15) attackWith(handheld, attacks[turn / 3]);
      if (turn % 7 === 3) say(handheld, Message.Garbage, 1);
      if (turn % 8 < 2) setStatus(handheld, turn % 8 ? LinkStatus.Connected : LinkStatus.Reconnecting);
      if (turn % 2) expectFullRedrawToMatch(handheld);
      placePiece(handheld);
      if (turn % 2 === 0) expectFullRedrawToMatch(handheld);
    }
    expect(screenOf(handheld)).toBe("play");
  });

  it.each([
    [["Mirror"], true, false],
    [["Upside down"], true, true],
    [["Mirror", "Upside down"], false, true],
  ])("turns the whole picture for %j", async (attacks, across, down) => {
    const [plain, turned] = [await bootToRound({ board }), await bootToRound({ board })];
    for (const name of attacks) attackWith(turned, name);
    plain.advance(turned.now - plain.now);
    for (const side of [plain, turned]) press(side, "wait:4500");
    // All but the list of what is in force, now that the notices of the hits are over.
    expect(likeness(pixelsOf(turned, across, down), pixelsOf(plain))).toBeGreaterThan(0.97);
    expect(likeness(pixelsOf(turned), pixelsOf(plain))).toBeLessThan(0.9);
  });

  it.each([
    ["giving up", (handheld) => tapAll(handheld, "pause right cw right pause")],
    ["the console", (handheld) => handheld.evaluate("blockwell.play({ seed: 1 })")],
    ["a crash", (handheld) => handheld.evaluate('setTimeout(function () { throw "Oh no"; }, 0)')],
  ])("is upright again, with the rival closed, after %s", async (_, leave) => {
    const pictures = [];
    for (const attack of ["Heavy", "Upside down"]) {
      const handheld = await bootToRound({ board, options: { throwOnError: false } });
      attackWith(handheld, attack);
      leave(handheld);
      handheld.advance(100);
      expect(handheld.evaluate("rival.closes")).toBe(1);
      pictures.push(pictureHash(handheld));
    }
    expect(pictures[1]).toBe(pictures[0]);
  });
}

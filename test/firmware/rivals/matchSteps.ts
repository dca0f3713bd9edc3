import { expect } from "vitest";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { bootToRound, say, sentBy } from "../../support/match.ts";
import { pictureHash, screenOf, stateOf } from "../../support/handheld.ts";
import { tap } from "../../support/menus.ts";
import { choosePresses } from "../../support/player.ts";

export const SLOW = 120_000;
export const HEIGHTS = [5, 6, 7, 7, 4, 8, 9, 9, 3, 0];
export const matchOf = (handheld) => stateOf(handheld).match;
export const messagesOf = (handheld) => sentBy(handheld).map(([message]) => message);
export const tapAll = (handheld, words) => words.split(" ").forEach((button) => tap(handheld, button));

export function aimPiece(handheld) {
  for (const button of choosePresses(stateOf(handheld), { useHold: false }))
    tapAll(handheld, button === "ccw" ? "cw cw cw" : button);
}

export function placePiece(handheld) {
  aimPiece(handheld);
  tap(handheld, "hard");
  handheld.advance(210);
}

export function advanceTo(handheld, screen) {
  for (let step = 0; step < 1000 && screenOf(handheld) !== screen; step++) handheld.advance(100);
  expect(screenOf(handheld)).toBe(screen);
}

export async function bootToStore(options = {}) {
  const handheld = await bootToRound({ roundSeconds: 45, ...options });
  while (matchOf(handheld).coins < 12 && screenOf(handheld) === "play") placePiece(handheld);
  advanceTo(handheld, "round");
  say(handheld, Message.RoundOver, 1);
  advanceTo(handheld, "store");
  return handheld;
}

export function leaveStore(handheld) {
  tap(handheld, "hold");
  say(handheld, Message.Ready);
  advanceTo(handheld, "play");
}

export function expectFullRedrawToMatch(handheld) {
  handheld.advance(0);
  const before = pictureHash(handheld);
  handheld.evaluate("blockwell.state(true)");
  expect(pictureHash(handheld)).toBe(before);
}

/** The picture's pixels, reversed either way. */
export function pixelsOf(handheld, across = false, down = false) {
  const { width, height, rgba } = handheld.picture();
  const words = new Uint32Array(rgba.slice().buffer);
  return words.map((_, at) => {
    const [x, y] = [at % width, Math.floor(at / width)];
    return words[(down ? height - 1 - y : y) * width + (across ? width - 1 - x : x)];
  });
}

export const likeness = (first, second) =>
  first.filter((pixel, at) => pixel === second[at]).length / first.length;

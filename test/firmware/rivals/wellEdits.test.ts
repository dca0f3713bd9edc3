import { describe, expect, it } from "vitest";
import { stateOf } from "../../support/handheld.ts";
import { attackWith, bootToRound } from "../../support/match.ts";
import { tap } from "../../support/menus.ts";
import { aimPiece, expectFullRedrawToMatch, placePiece, SLOW, tapAll } from "./matchSteps.ts";

const EDITS = [
  "Moths",
  "Trapdoor",
  "Shovel",
  "Squeeze",
  "Hail",
  "Settle",
  "Quake",
  "Capsize",
  "Shovel",
  "Settle",
];

/** Gives the state after each step. */
async function playEdits(options) {
  const handheld = await bootToRound({ roundSeconds: 250, options });
  const states: unknown[] = [];
  const look = (): void => {
    handheld.advance(250);
    const { well, links, piece } = stateOf(handheld);
    states.push([well, links, piece?.type]);
    expectFullRedrawToMatch(handheld);
  };
  for (let piece = 0; piece < 6; piece++) placePiece(handheld);
  EDITS.forEach((name, at) => {
    placePiece(handheld);
    aimPiece(handheld);
    // Every other edit comes while the marks of a lock show, or rows flash.
    if (at % 2) tap(handheld, "hard");
    attackWith(handheld, name);
    look();
  });
  for (const name of ["Windfall", "Oddballs", "Pebbles"]) {
    attackWith(handheld, "Shovel");
    attackWith(handheld, name);
    look();
    placePiece(handheld);
    for (const presses of ["cw left", "hold", "right cw hard", "hold", "hard"]) {
      tapAll(handheld, presses);
      look();
    }
  }
  expect(stateOf(handheld).over).toBe(false);
  return states;
}

describe("edits and odd pieces", () => {
  it(
    "leave the screen as a fresh redraw would, and the same well in both forms",
    async () => expect(await playEdits({ code: "interpreted" })).toEqual(await playEdits({})),
    SLOW,
  );
});

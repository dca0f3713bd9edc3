// The fast suite's walks, on the boards that it does not build.
import { describe, expect, it } from "vitest";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { LANDSCAPE, WIDE_BOARDS } from "../../support/firmware.ts";
import { bootToTitle } from "../../support/handheld.ts";
import { testExplanationsOn } from "../rivals/explainsOnBoard.ts";
import { testMatchOn } from "../rivals/matchOnBoard.ts";
import { bootToStore, messagesOf, tapAll } from "../rivals/matchSteps.ts";
import { TEN_SPRINTS, walk } from "./menuWalk.ts";

describe.each([LANDSCAPE, ...WIDE_BOARDS])("a match on %s", (board) => {
  testMatchOn(board);
});

describe.each(WIDE_BOARDS)("what a Battle explains on %s", (board) => {
  testExplanationsOn(board, { undo: "B", firing: "FIRE WITH MENU" });

  it("leaves the store at B, which goes back in this board's menus, until something is bought", async () => {
    const [idle, buyer] = [await bootToStore({ board }), await bootToStore({ board })];
    tapAll(idle, "ccw");
    tapAll(buyer, "cw ccw ccw");
    expect([idle, buyer].map((side) => messagesOf(side).includes(Message.Ready))).toEqual([true, false]);
  });
});

it.each([LANDSCAPE, ...WIDE_BOARDS])("fits every menu on %s", async (other) => {
  const screensOf = async (board) =>
    walk(await bootToTitle({ board, files: [TEN_SPRINTS] })).map((line) => line.split(" ")[0]);
  expect(await screensOf(other)).toEqual(await screensOf("devkit-240"));
});

import { describe, expect, it } from "vitest";
import { LinkStatus, Message } from "../../../src/firmware/versus/rival.ts";
import { stateOf } from "../../support/handheld.ts";
import { bootToMatch, bootToRound, say, sentBy, setStatus, showRival } from "../../support/match.ts";
import { advanceTo, bootToStore, HEIGHTS, leaveStore, matchOf, placePiece } from "./matchSteps.ts";
import { textOf, topOut } from "./verdictSteps.ts";

describe.each(["devkit-240", "t-display"])("the verdict on %s", (board) => {
  it.each([
    ["YOU WIN! RIVAL TOPPED OUT", (side) => say(side, Message.ToppedOut)],
    ["YOU LOSE YOU TOPPED OUT", (side) => (topOut(side), say(side, Message.Survived))],
    ["A DRAW BOTH TOPPED OUT", (side) => (topOut(side), say(side, Message.ToppedOut))],
    ["RIVAL LEFT NO WINNER", (side) => say(side, Message.Leave)],
    ["CONNECTION LOST NO WINNER", (side) => setStatus(side, LinkStatus.Lost)],
  ])("says %s", async (words, end) => {
    const handheld = await bootToRound({ board });
    end(handheld);
    expect(textOf(handheld)).toContain(`${words} YOU RIVAL 0 LINES 0 0 ATTACK 0`);
  });
});

it("gives each side's attack for each minute of play, from a picture that comes after it too", async () => {
  const handheld = await bootToStore();
  handheld.advance(10_000);
  leaveStore(handheld);
  const endsAt = handheld.now + 15_000;
  while (handheld.now < endsAt - 2000) placePiece(handheld);
  handheld.advance(endsAt - handheld.now);
  const { lines } = stateOf(handheld);
  say(handheld, Message.ToppedOut);
  showRival(handheld, { heights: HEIGHTS, lines: 43, sent: 21 });
  handheld.advance(30_000);

  const sent = sentBy(handheld).reduce((sum, [kind, rows]) => sum + (kind === Message.Garbage ? rows : 0), 0);
  const figures = matchOf(handheld);
  expect(sent).toBeGreaterThan(0);
  expect(figures).toMatchObject({ sentRows: sent, rivalSentRows: 21, rivalSentPerMinute: 21 });
  expect(Math.abs(figures.playedMs - 60_000)).toBeLessThan(140);
  expect(figures.sentPerMinute).toBeCloseTo(sent, 0);
  expect(textOf(handheld)).toContain(
    `${lines} LINES 43 ${sent} ATTACK 21 ${figures.sentPerMinute.toFixed(1)} A MIN 21.0`,
  );
});

it("gives a rate of 0 in a match that ends before any play", async () => {
  const handheld = await bootToMatch();
  say(handheld, Message.Leave);
  advanceTo(handheld, "verdict");
  expect(matchOf(handheld)).toMatchObject({ playedMs: 0, sentPerMinute: 0, rivalSentPerMinute: 0 });
});

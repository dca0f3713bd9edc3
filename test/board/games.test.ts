// Whole games through the buttons, with the installed build.
import { expect } from "vitest";
import { BoardHandheld } from "../../sim/board/engine.ts";
import { playSteps, reachTitle, resultOf } from "../../sim/headless/play.ts";
import { Bot, playBots } from "../../sim/match/bot.ts";
import { hasFullPad, loadBoard } from "../../src/boards/load.ts";
import { LEVEL_COUNT } from "../../src/firmware/bot/levels.table.ts";
import { Message } from "../../src/firmware/versus/rival.ts";
import { playWorstBattle, tapLink, worstTerms } from "../firmware/rivals/worstBattle.ts";
import { BOARD_NAME, itOnBoard, playerOnBothEngines } from "../support/board.ts";
import { bootToTitle, press, screenOf, stateOf } from "../support/handheld.ts";
import { playUntilOver } from "../support/play.ts";

const playOnBothEngines = playerOnBothEngines();
const askFor = (terms) => `blockwell.versus(${JSON.stringify({ computer: LEVEL_COUNT, terms })})`;
const ASK_FOR_BATTLE = askFor({ rounds: 3, roundSeconds: 12, locked: false, seed: 3 });
/** Careless once it has had time to fire what the last store sold it, so that the match ends. */
const STYLE = { tapMs: 20, pieceMs: 300, blunderChance: ({ pieces }) => (pieces - 85) / 10 };
/** Machine code draws without `SPI.write`. The board's methods are made with one of these, and call the other. */
const SAMPLE_IN_HOOKS = `[[Object, "assign"], [Math, "min"]].forEach(function (place) {
  var real = place[0][place[1]];
  place[0][place[1]] = function () { fakes.notePeak(); return real.apply(this, arguments); };
})`;
/** One game alone takes more than this. */
const FEWEST_BLOCKS = 2000;
const MOST_BLOCKS = 4400;

itOnBoard("plays a Sprint to its record, as Node does", async ({ skip }) => {
  skip(!hasFullPad(loadBoard(BOARD_NAME)), `${BOARD_NAME} has no full pad`);
  const { onBoard, onNode } = await playOnBothEngines((handheld) => {
    press(handheld, "choose:PLAY choose:SPRINT choose:START");
    const { won, pieces, score } = playUntilOver(handheld);
    press(handheld, "wait:3000");
    return { won, pieces, score, ...resultOf(handheld) };
  });
  expect(onBoard).toMatchObject({ won: true, screen: "initials" });
  expect(onBoard).toEqual(onNode);
});

/** A bot's presses in a Battle against the best level, and what the match logged of powerups. */
async function recordBattle() {
  const handheld = await bootToTitle({ board: BOARD_NAME });
  handheld.evaluate("(heard = [], blockwell.log = function (kind, what) { heard.push(what); }, 0)");
  handheld.evaluate(ASK_FOR_BATTLE);
  const [steps] = playBots(
    [{ handheld, bot: new Bot(handheld, 1, STYLE) }],
    (ms) => handheld.advance(ms),
    () => screenOf(handheld) === "verdict",
  );
  return { steps, heard: handheld.evaluate("heard"), match: stateOf(handheld).match };
}

itOnBoard(
  "plays a Battle with powerups from both sides through its stores to the verdict, as Node does, within its RAM",
  async ({ skip, annotate }) => {
    skip(!hasFullPad(loadBoard(BOARD_NAME)), `${BOARD_NAME} has no full pad`);
    const { steps, heard, match } = await recordBattle();
    const fired = heard.filter((entry) => "fired" in entry).length;
    const taken = heard.filter(({ message }) => message === Message.Powerup).length;
    expect([match.round, fired > 0, taken > 0]).toEqual([3, true, true]);
    let peak = 0;
    const { onBoard, onNode } = await playOnBothEngines(
      (handheld) => {
        reachTitle(handheld);
        if (handheld instanceof BoardHandheld) handheld.evaluate(SAMPLE_IN_HOOKS);
        handheld.evaluate(ASK_FOR_BATTLE);
        playSteps(handheld, steps);
        if (handheld instanceof BoardHandheld) peak = handheld.peakBlocks();
        return stateOf(handheld);
      },
      { trackPeak: true },
    );
    await annotate(
      `The Battle peaked at ${peak} blocks. The player fired ${fired} powerups, and took ${taken}`,
    );
    expect(peak).toBeGreaterThan(FEWEST_BLOCKS);
    expect(peak).toBeLessThanOrEqual(MOST_BLOCKS);
    expect(onBoard.match).toEqual(match);
    expect(onBoard).toEqual(onNode);
  },
);

itOnBoard("holds the worst Battle in its RAM", async ({ skip, annotate }) => {
  skip(!hasFullPad(loadBoard(BOARD_NAME)), `${BOARD_NAME} has no full pad`);
  const { onBoard: peaks } = await playOnBothEngines(
    (handheld) => {
      if (!(handheld instanceof BoardHandheld)) return {};
      reachTitle(handheld);
      handheld.evaluate(SAMPLE_IN_HOOKS);
      tapLink(handheld);
      handheld.evaluate(askFor(worstTerms().terms));
      return playWorstBattle(handheld, (step) => (step(), handheld.peakBlocks()));
    },
    { trackPeak: true },
  );
  await annotate(`The peak so far, after each step: ${JSON.stringify(peaks)}`);
  expect(Math.max(...Object.values<number>(peaks))).toBeLessThanOrEqual(MOST_BLOCKS);
});

itOnBoard("wakes from deep sleep at the pin that was named, as Node does", async () => {
  const { onBoard, onNode } = await playOnBothEngines((handheld) => {
    const [button, pin] = Object.entries<number>(handheld.board.buttons)[0];
    reachTitle(handheld);
    handheld.evaluate(`setTimeout(function(){ESP32.deepSleepExt0(Pin(${pin}),0)},0),0`);
    handheld.advance(100);
    const slept = handheld.asleep;
    handheld.setButton(button, true);
    return [slept, handheld.asleep];
  });
  expect(onBoard).toEqual([true, false]);
  expect(onBoard).toEqual(onNode);
});

import { game, tally } from "../../game/state.ts";
import { drawBanner } from "../../view/banner.ts";
import { device } from "../device.ts";
import { playing } from "../plan.ts";
import { current, goTo, ignoreButtons } from "../screens.ts";
import { loop } from "./loop.ts";
import { tape } from "./tape.ts";

/** Long enough to see the end, and for presses meant for the last piece to stop. */
const BANNER_MS = 1200;

function showResults(): void {
  goTo(import("../results/results.ts"), {
    plan: playing.plan,
    won: game.won,
    score: game.score,
    lines: game.lines,
    level: game.level,
    pieces: game.pieces,
    ms: Math.floor(game.endedAt),
    tally: tally,
    tape: tape.words,
    tapeLength: tape.length,
  });
}

export default function over(): void {
  device.onButton = ignoreButtons;
  // A game won by a clear ends as its rows flash, when the panels are still waiting.
  loop.drawPanels();
  drawBanner(game.won ? "FINISHED" : "GAME OVER");
  current.screen = "over";
  if (!playing.plan.scenario) device.setTimer(showResults, BANNER_MS);
}

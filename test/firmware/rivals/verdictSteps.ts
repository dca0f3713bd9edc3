import { reachTitle } from "../../../sim/headless/play.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import { applyPatch, blankBitmap } from "../../../sim/terminal/bitmap.ts";
import { TextReader } from "../../../sim/terminal/text-reader.ts";
import { planScreen } from "../../../src/art/plan.ts";
import { planMatch } from "../../../src/art/versusPlan.ts";
import { press, screenOf } from "../../support/handheld.ts";
import { matchFirmware, SCRIPTED_RIVAL } from "../../support/match.ts";
import { tap } from "../../support/menus.ts";
import { advanceTo } from "./matchSteps.ts";

/** In the first countdown of a match that the menus started at level 2, against the scripted rival. */
export async function bootToCountedMatch(options = {}) {
  const machine = bootMachine(await matchFirmware(), options);
  reachTitle(machine);
  machine.evaluate(SCRIPTED_RIVAL);
  press(machine, "choose:VERSUS choose:COMPUTER choose:START");
  if (screenOf(machine) === "problem") press(machine, "choose:CONTINUE");
  return machine;
}

export function topOut(machine) {
  advanceTo(machine, "play");
  while (screenOf(machine) === "play") tap(machine, "hard");
}

/** The words in the panel's pixels, over the well and as far beside it as a band reaches. */
export function textOf(machine) {
  const plan = planScreen(machine.board.display);
  const { stage } = planMatch(plan);
  const picture = blankBitmap(plan.width, plan.height);
  applyPatch(picture, { x: 0, y: 0, ...machine.picture() });
  const overhang = stage.width < 100 ? 0.5 * stage.width : 0;
  return new TextReader(plan)
    .read(picture)
    .filter(({ x, width }) => x >= stage.x - overhang && x + width <= stage.x + stage.width + overhang)
    .map(({ text }) => text)
    .join(" ");
}

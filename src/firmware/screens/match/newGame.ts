// A part, since this code runs once, and would otherwise add to the peak of a match's RAM.
import { resetState, startGame } from "../../game/setup.ts";
import { device } from "../../ports/device.ts";
import { load, loadPart, part } from "../../ports/overlays.ts";
import { arrangeMatch } from "../../view/match/arrange.ts";
import { THEME_COUNT } from "../../view/themes.table.ts";
import { layout } from "../../view/well/layout.ts";
import { placeTiles } from "../../view/well/tiles.ts";
import { playing } from "../../catalog/plan.ts";
import type { Settings } from "../../catalog/settings.ts";
import { effects } from "../../play/effects.ts";

/**
 * A new game under the player's settings. `attach` adds the match before the first piece. A hook that was made
 * here would keep this part in RAM.
 */
export default function newGame(seed: number, attach: () => void): void {
  playing.settings = load(import("./settings.ts"))();
  resetState({ seed: seed, settings: playing.settings });
  effects.themeFollowsLevel = !(playing.settings.theme >= 0 && playing.settings.theme < THEME_COUNT);
  arrangeMatch();
  layout.previews = Math.min(layout.previews, playing.settings.previews);
  placeTiles();
  attach();
  // These two are parts, so that a match that has no listener or no sound spends no RAM on them.
  if (device.console.log) loadPart(part(import("../../play/logLocks.ts")))();
  startGame();
  if (BOARD.buzzer !== undefined && (playing.settings.effects || playing.settings.music))
    loadPart(part(import("../../play/sound/sound.ts")))();
  // A running match reads only these, and has no RAM to spare for the rest.
  playing.settings = { theme: playing.settings.theme, ghost: playing.settings.ghost } as Settings;
}

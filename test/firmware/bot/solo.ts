import { advance, input } from "../../../src/firmware/game/engine.ts";
import { type GameSetup, resetGame, startGame } from "../../../src/firmware/game/setup.ts";
import { clock, game, NEVER, rules } from "../../../src/firmware/game/state.ts";
import { nextPress, resetBot } from "../../../src/firmware/bot/bot.ts";
import { NO_PRESS } from "../../../src/firmware/bot/noPress.ts";
import * as levels from "../../../src/firmware/bot/levels.table.ts";
import { search } from "../../../src/firmware/bot/search.ts";

/** The bot plays at a level's own pace and level-1 gravity, until it tops out or has `lines`. */
export function playSolo(
  setup: GameSetup,
  level: number,
  lines: number,
  filter = (button: number) => button,
): number {
  resetGame(setup);
  rules.linesPerLevel = NEVER;
  startGame();
  resetBot(setup.seed ?? 1, level >= levels.FIRST_LEVEL_TO_HOLD, level >= levels.FIRST_LEVEL_TO_BUILD_FOURS);
  search.blur = levels.BLURS[level - 1];
  while (!game.over && game.lines < lines) {
    advance(clock.now + levels.STEP_MS[level - 1]);
    const button = nextPress();
    if (button === NO_PRESS) continue;
    input(filter(button), true, clock.now);
    input(filter(button), false, clock.now);
  }
  return game.lines;
}

import { expect, it } from "vitest";
import { nextPress, resetBot } from "../../../src/firmware/bot/bot.ts";
import { NO_PRESS } from "../../../src/firmware/bot/noPress.ts";
import { Kind } from "../../../src/firmware/game/cells.ts";
import { describeGame } from "../../../src/firmware/game/describe.ts";
import { advance, input } from "../../../src/firmware/game/engine.ts";
import { hooks } from "../../../src/firmware/game/hooks.ts";
import { dealFromBag } from "../../../src/firmware/game/randomizer.ts";
import { resetGame, startGame } from "../../../src/firmware/game/setup.ts";
import { clock, game } from "../../../src/firmware/game/state.ts";

/** Every `gap`th piece is of this kind, from the sixth on. */
function play(kind: Kind, gap: number, pieces: number, setup = {}): void {
  resetGame({ seed: 3, ...setup });
  startGame();
  let dealt = 0;
  hooks.deal = () => (dealt++ % gap ? dealFromBag() : kind);
  resetBot(1, true, false);
  while (!game.over && game.pieces < pieces) {
    advance(clock.now + 15);
    const button = nextPress();
    if (button !== NO_PRESS) for (const down of [true, false]) input(button, down, clock.now);
  }
}

it.each([Kind.Coin, Kind.Vee, Kind.Zigzag, Kind.Smile, Kind.Corner, Kind.Stick])(
  "the bot plays on with kind %i among its pieces",
  (kind) => {
    play(kind, 12, 200);
    expect([game.over, game.lines > 65]).toEqual([false, true]);
  },
);

it("the bot leaves no hole under coins", () => {
  play(Kind.Coin, 1, 100);
  expect(describeGame().well.length).toBeLessThan(3);
});

// A program for the real interpreter: one side that shops and fires every powerup, and is its own rival.
import { Button } from "../../../src/firmware/game/buttons.ts";
import { advance, input } from "../../../src/firmware/game/engine.ts";
import { resetGame, startGame } from "../../../src/firmware/game/setup.ts";
import { clock, piece, queue, well } from "../../../src/firmware/game/state.ts";
import { attachMatch, leavePhase, receive } from "../../../src/firmware/versus/match.ts";
import type { Powerup } from "../../../src/firmware/versus/powerup.ts";
import { POWERUP_COUNT } from "../../../src/firmware/versus/powerups.table.ts";
import { PictureWord } from "../../../src/firmware/versus/rival.ts";
import { driver, match, Phase } from "../../../src/firmware/versus/state.ts";
import { inForce } from "../../../src/firmware/versus/battle/active.ts";
import { attachPowerups, fire } from "../../../src/firmware/versus/battle/exchange.ts";
import { filterButton } from "../../../src/firmware/versus/battle/filters.ts";
import { writeActive } from "../../../src/firmware/versus/battle/listing.ts";
import { buy, offers, undoPurchase } from "../../../src/firmware/versus/battle/store.ts";
import { toolbar } from "../../../src/firmware/versus/battle/toolbar.ts";
import { garbage } from "../../../src/firmware/versus/garbage.ts";

export function probe(load: (place: number) => Powerup): number[][] {
  const sent: number[] = [];
  const seen: number[][] = [];
  const picture = new Int32Array(PictureWord.Count);
  driver.onEvent = driver.log = function (): void {};
  driver.send = function (message: number, value: number): void {
    sent.push(message, value);
  };
  resetGame({ seed: 7 });
  attachMatch({ rounds: 2, roundSeconds: 200, locked: true, seed: 7 });
  attachPowerups(load);
  startGame();
  leavePhase();
  for (let place = 0; place < POWERUP_COUNT; place++) {
    match.coins = 99;
    match.phase = Phase.Results;
    leavePhase();
    buy(offers[place % 6]);
    const change = match.coins;
    if (place) undoPurchase();
    match.phase = Phase.Play;
    toolbar[0] = place;
    fire(0);
    while (sent.length) receive(sent.shift()!, sent.shift()!, clock.now);
    const next = queue.next;
    writeActive(picture);
    advance(Math.ceil(clock.now) + 1200);
    seen.push([
      match.coins,
      next,
      change,
      piece.shape,
      piece.row,
      well.filledCells,
      garbage.waitingRows,
      inForce.looks,
      filterButton(Button.Left, true),
      filterButton(Button.Left, false),
      filterButton(Button.Ccw, true),
      picture[PictureWord.Active],
      picture[PictureWord.Active + 1],
    ]);
    if (place % 3 === 2) input(Button.Hard, true, Math.ceil(clock.now));
  }
  return seen;
}

// The computer's way into its game: the edges and the clock that a player has, through the same filters.
import { HOLDABLE } from "../../catalog/buttons.table.ts";
import type { Button } from "../../game/buttons.ts";
import { advance, input } from "../../game/engine.ts";
import { clock, game, GameEvent } from "../../game/state.ts";
import { NO_BUTTON } from "../../versus/powerup.ts";
import { match, Phase } from "../../versus/state.ts";
import { filterButton, filters } from "../../versus/battle/filters.ts";

/** The player is sent a new picture after any of these. */
export const WELL_CHANGES = GameEvent.Locked | GameEvent.Collapsed | GameEvent.Rose;

/** Powerups' filters are JavaScript, which machine code reaches only through a callback. */
const hands = { filter: undefined as unknown as (button: Button) => Button | typeof NO_BUTTON };

function filterTap(button: Button): Button | typeof NO_BUTTON {
  const pressed = filterButton(button, true);
  filterButton(button, false);
  return pressed;
}

export function attachHands(): void {
  hands.filter = filterTap;
}

export function tap(button: Button, time: number): void {
  "bank: bot";
  const pressed = filters.buttons ? hands.filter(button) : button;
  if (pressed === NO_BUTTON) return;
  input(pressed, true, time);
  // Other releases change nothing.
  if ((HOLDABLE.mask >> pressed) & 1) input(pressed, false, time);
}

/** Never runs past the round's end. Returns whether more happened than a fall, which is enough for one step. */
export function playUntil(time: number): boolean {
  "bank: bot";
  do advance(Math.min(time, clock.alarm));
  while (clock.due <= time && match.phase === Phase.Play);
  return match.phase !== Phase.Play || game.events >= (GameEvent.Spawned as number);
}

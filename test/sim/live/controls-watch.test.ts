import { expect, it } from "vitest";
import { ControlsWatch } from "../../../sim/live/controls-watch.ts";
import { bootToTitle, press, screenOf } from "../../support/handheld.ts";

it("notices that the initials take text once the last taps of a game have stopped", async () => {
  const machine = await bootToTitle();
  const watch = new ControlsWatch(() => {});
  press(machine, "choose:PLAY choose:ZEN choose:START hard pause choose:END_GAME wait:900 hard wait:400");
  watch.glance(machine);
  expect([screenOf(machine), watch.mode.typing]).toEqual(["initials", false]);
  machine.advance(1000);
  watch.recheck(machine);
  expect(watch.mode.typing).toBe(true);
});

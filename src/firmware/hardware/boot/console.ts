import { MOST_HANDLING, STANDARD_HANDLING } from "../../catalog/handling.table.ts";
import type { Plan } from "../../catalog/plan.ts";
import type { ConsoleApi } from "../../ports/console.ts";
import type { Controls } from "../../ports/navigation.ts";
import { load } from "../../ports/overlays.ts";
import { current, goTo } from "../../ports/screens.ts";
import { hangUp } from "../../ports/wifi.ts";
import type { VersusRequest } from "../../rivals/request.ts";

export const consoleApi: ConsoleApi = {
  get screen(): string {
    return current.screen;
  },
  play: function (plan: Plan): void {
    hangUp();
    plan.scenario = true;
    // Nothing has checked what is typed at the console.
    const settings = (plan.settings || {}) as Record<string, number | boolean>;
    for (const name of Object.keys(JSON.parse(STANDARD_HANDLING) as object)) {
      const value = settings[name];
      if (value && value !== true)
        settings[name] = Math.max(0, Math.min(Math.floor(value + 0.5), MOST_HANDLING));
    }
    current.screen = "loading";
    // A branch costs no RAM, as a function of its own would.
    if (plan.diagnostics) goTo(import("../../screens/system/diagnostics.ts"), undefined);
    else goTo(import("../../screens/solo/solo.ts"), plan);
  },
  versus: function (request: VersusRequest): void {
    current.screen = "loading";
    goTo(import("../../screens/lobby/lobby.ts"), request);
  },
  state: function (redraw?: boolean): unknown {
    return current.inspect && current.inspect(!!redraw);
  },
  controls: function (): Controls {
    return load(import("../../screens/kit/describeControls.ts"))();
  },
  type: function (character: string): void {
    const type = current.navigation && current.navigation().type;
    if (type) type(character);
  },
  pause: function (): void {
    if (current.keep) current.keep();
  },
};

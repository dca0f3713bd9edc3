import type { Controls } from "../../src/firmware/ports/navigation.ts";
import type { Machine } from "../machine/machine.ts";
import { screenOf } from "./errands.ts";
import { STANDARD_SWAP } from "./keymaps.ts";
import type { KeyMode } from "./protocol.ts";

export const FIRST_MODE: KeyMode = { swap: STANDARD_SWAP, steering: false, typing: false };

/** Keeps track of how a handheld's screen is worked, and tells when that changes. */
export class ControlsWatch {
  mode = FIRST_MODE;
  readonly #onChange: (mode: KeyMode) => void;
  #screen: string | undefined;
  #isDeafList = false;

  constructor(onChange: (mode: KeyMode) => void) {
    this.#onChange = onChange;
  }

  /** Gives nothing while the firmware boots or sleeps. */
  ask(machine: Machine): Controls | undefined {
    this.#screen = screenOf(machine);
    this.#isDeafList = false;
    if (this.#screen === "boot") return undefined;
    const controls = machine.evaluate("blockwell.controls()") as Controls;
    this.#isDeafList = !!controls.deaf && controls.rows.length > 0;
    const mode = { swap: controls.keys, steering: !controls.menu, typing: controls.typing };
    if (JSON.stringify(mode) !== JSON.stringify(this.mode)) this.#onChange((this.mode = mode));
    return controls;
  }

  /** A list that ignored the buttons at first begins to take text with no new picture or key to tell of it. */
  recheck(machine: Machine): void {
    if (this.#isDeafList) this.ask(machine);
  }

  /** Asks only on a new screen, so it can be called for every picture of a game. */
  glance(machine: Machine): void {
    if (screenOf(machine) !== this.#screen) this.ask(machine);
  }
}

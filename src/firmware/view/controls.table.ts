import { PAD_BUTTONS, type PadButton } from "../../boards/board.ts";
import { labelOf } from "../../boards/labels.ts";
import { placesOf, switchesOf, wayTo } from "../../boards/switches.ts";
import { Button, keyOf } from "../catalog/buttons.ts";
import { ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT, ARROW_UP } from "./styles.ts";

const FONT_ARROWS: Record<string, string> = {
  "←": ARROW_LEFT,
  "→": ARROW_RIGHT,
  "↑": ARROW_UP,
  "↓": ARROW_DOWN,
};

function printedOn(button: string): string {
  if (!switchesOf(BOARD).includes(button)) return "";
  const label = labelOf(BOARD, button);
  return FONT_ARROWS[label] ?? label;
}

/** Two whole names would not fit where prompts stand. */
function shortened(label: string): string {
  return label.length > 3 ? label.slice(0, label === "START" ? 2 : 3) : label;
}

function nameOf(button: PadButton): string {
  const way = wayTo(BOARD, button) ?? "";
  if (BOARD.gestures) return way.toUpperCase();
  return way.includes("+") ? way.split("+").map(printedOn).map(shortened).join("+") : printedOn(way);
}

/** By the buttons' numbers, parted by commas. One string costs less RAM than a list. */
export const CONTROL_NAMES: string = PAD_BUTTONS.map(nameOf).join(",");

/** The same for the switches themselves. On a pad they are the controls. */
export const SWITCH_NAMES: string = placesOf(BOARD).map(printedOn).join(",");

const hasOwnHold = !BOARD.labels?.hold && !Object.values(BOARD.chords ?? {}).includes("hold");

/** A board has at least one of the two. Where hold is on SELECT, a shoulder or a chord, a player expects B to go back. */
export const BACK_BUTTON: Button =
  !nameOf("ccw") || (nameOf("hold") && hasOwnHold) ? Button.Hold : Button.Ccw;

/** Without Hard and Soft for up and down, Left and Right move through a menu, and Cw opens a value to them. */
export const HAS_UP_AND_DOWN: boolean = !BOARD.gestures && !!nameOf("hard") && !!nameOf("soft");

/** The keys of the buttons that may swap. A pad's button on pin 0 stays, as the driver inverts it by its place. */
export const MOVABLE_KEYS: string = PAD_BUTTONS.map((button, index) =>
  nameOf(button) && (BOARD.gestures || BOARD.buttons[button] !== 0) ? keyOf(index) : "",
).join("");

/** A bit for each button that the board has a switch, a chord or a gesture for. */
export const PRESSABLE_BUTTONS: number = PAD_BUTTONS.reduce(
  (mask, button, index) => (wayTo(BOARD, button) ? mask | (1 << index) : mask),
  0,
);

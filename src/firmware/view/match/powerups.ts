// The toolbar, and the lists of what is in force. Each call draws one icon at most, to keep a slice short.
import { POWERUP_COUNT } from "../../versus/powerups.table.ts";
import { TOOLBAR_SLOTS } from "../../versus/state.ts";
import { display } from "../../ports/display.ts";
import { fill } from "../fill.ts";
import { Colour } from "../styles.ts";
import { cutArt } from "./art.ts";
import { Icon, ICON_PITCH, IconStyle, Ink, PRINT_HEIGHT, slotSize } from "./format.ts";
import { drawIcon, powerupName } from "./icons.ts";
import { PRINT_BYTES, PRINT_SPACE_AT, PRINT_WIDTH, PRINT_ZERO_AT } from "./places.table.ts";
import {
  CENTRES_NAME,
  ENTRIES,
  HAS_LARGE_SLOTS,
  NAME_WIDTH,
  NAME_X,
  NAME_Y,
  SLOT_PITCH,
  SLOTS_X,
  SLOTS_Y,
} from "./powerups.table.ts";
import { print } from "./print.ts";
import { shown, Spot } from "./shown.ts";

const SELECTED = 256;

/** A dark square with the powerup's icon, or with the slot's number while it is empty. */
export function drawSlot(
  slot: number,
  place: number,
  x: number,
  y: number,
  isLarge: boolean,
  edge: Colour,
): void {
  const size = slotSize(isLarge);
  fill(x, y, size, size, edge);
  if (place < 0) {
    print("" + (slot + 1), x + ((size - PRINT_WIDTH + 1) >> 1), y + ((size - PRINT_HEIGHT) >> 1), Ink.Dim);
  } else {
    fill(x + 1, y + 1, size - 2, size - 2, Colour.Backdrop);
    drawIcon(Icon.Powerups + place, x + 2, y + 2, isLarge ? IconStyle.Large : IconStyle.Small);
  }
}

/** Returns whether it drew. */
export function drawChangedSlot(toolbar: ArrayLike<number>, selected: number): boolean {
  for (let slot = 0; slot < TOOLBAR_SLOTS; slot++) {
    const place = toolbar[slot];
    const state = place >= 0 && slot === selected ? place + SELECTED : place;
    if (state !== shown[Spot.Slots + slot]) {
      shown[Spot.Slots + slot] = state;
      const edge = state === place ? Colour.Card : Colour.Gold;
      drawSlot(slot, place, SLOTS_X + slot * SLOT_PITCH, SLOTS_Y, HAS_LARGE_SLOTS, edge);
      return true;
    }
  }
  return false;
}

/** An empty toolbar has its title there. */
export function drawSlotName(place: number): void {
  if (place === shown[Spot.SlotName]) return;
  const name = place < 0 ? "TOOLS" : powerupName(place);
  const x = NAME_X + (CENTRES_NAME ? (NAME_WIDTH - name.length * PRINT_WIDTH) >> 1 : 0);
  shown[Spot.SlotName] = place;
  fill(NAME_X, NAME_Y, NAME_WIDTH, PRINT_HEIGHT, Colour.Card);
  print(name, x, NAME_Y, place < 0 ? Ink.Dim : Ink.Bright);
}

/** The icon of a place that came over the network, where it may be anything. */
export function iconOf(place: number): number {
  "inline";
  return place < POWERUP_COUNT ? Icon.Powerups + place : Icon.Blank;
}

/** Up to 99, close to its icon. 0 is blank. */
function drawCount(count: number, x: number, y: number): void {
  if (count > 99) count = 99;
  display.send(
    display.windowAt(x, y, 2 * PRINT_WIDTH, PRINT_HEIGHT),
    cutArt(
      count ? PRINT_ZERO_AT + (count > 9 ? (count / 10) | 0 : count) * PRINT_BYTES : PRINT_SPACE_AT,
      PRINT_BYTES,
    ),
    cutArt(count > 9 ? PRINT_ZERO_AT + (count % 10) * PRINT_BYTES : PRINT_SPACE_AT, PRINT_BYTES),
  );
}

/**
 * Each of `entries` is a half of a picture's active words. If they are more than `room`, they take turns.
 * Returns true after an icon, which is enough for one slice.
 */
export function drawChangedEntries(entries: Uint16Array, turn: number, first: Spot, room: number): boolean {
  "inline";
  const count = room < 4 && entries[room] ? (entries[3] ? 4 : 3) : 0;
  for (let line = 0; line < room; line++) {
    const entry = entries[count ? (turn + line) % count : line];
    const change = entry ^ shown[first + line];
    if (change) {
      const at = 2 * (first - Spot.OwnActive + line);
      shown[first + line] = entry;
      drawCount(entry >> 8, ENTRIES[at] + ICON_PITCH, ENTRIES[at + 1]);
      if (change & 255) {
        drawIcon(iconOf((entry & 255) - 1), ENTRIES[at], ENTRIES[at + 1], IconStyle.OnCard);
        return true;
      }
    }
  }
  return false;
}

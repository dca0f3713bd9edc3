/** What the firmware and the art of a match agree on. The file has the rival's cells, then the small print. */
export const VERSUS_FILE = "versus";

export const RIVAL_ROWS = 20;

/** Small print has one width, so a new text covers an old one of its length. Other characters are blank. */
export const PRINT_CHARACTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?-+:>";
export const PRINT_HEIGHT = 9;

/** A powerup's name and its hint are padded to these. */
export const NAME_LETTERS = 12;
export const HINT_LETTERS = 28;

export const ICON_SIZE = 9;
/** From one small icon to the next. */
export const ICON_PITCH = ICON_SIZE + 1;

/** A square of the toolbar: an icon, a margin and an outline. */
export function slotSize(isLarge: boolean): number {
  "inline";
  return isLarge ? 2 * ICON_SIZE + 4 : ICON_SIZE + 4;
}

/** The screen's own icons. A powerup's is `Icon.Powerups` plus its place, so an empty slot's is `Icon.Blank`. */
export const enum Icon {
  Padlock,
  Eye,
  Coin,
  Undo,
  Done,
  Blank,
  Powerups,
}

/** Bits. Without them an icon is small, and on the backdrop. */
export const enum IconStyle {
  Small = 0,
  Large = 1,
  OnCard = 2,
  LargeOnCard = 3,
}

/** `Gold` is dark on gold. The others are on a card. */
export const enum Ink {
  Bright,
  Dim,
  Gold,
}

/** The figures of a match, in the order of their places. */
export const enum Figure {
  Round,
  Time,
  Coins,
}

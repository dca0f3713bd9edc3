/** What the firmware and the art of a match agree on. The file has the rival's cells, then the small print. */
export const VERSUS_FILE = "versus";

export const RIVAL_ROWS = 20;

/** Small print has one width, so a new text covers an old one of its length. Other characters are blank. */
export const PRINT_CHARACTERS = " ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789?-+:>";
export const PRINT_HEIGHT = 9;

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

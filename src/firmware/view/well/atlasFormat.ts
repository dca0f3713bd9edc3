/**
 * An atlas is a theme's tiles at one size: a table of 16-bit offsets, then pixels.
 *
 *     0           the blank tile
 *     1 .. 14     the ghost's tile for these links, in a small atlas
 *     15          the ghost's tile for no links
 *     16 .. 160   each cell byte's tile, and at 129, which is none, the flashing tile
 *     161 ..      a record of `SpriteField`s for each tetromino's shape, in a large atlas
 *
 * Every tetromino is two rows or columns of cells, so its sprite is two ready-made rectangles. Only unusual wells
 * and a wide screen's match use the small tiles, and they draw a piece cell by cell. An odd piece is always drawn so.
 */
export const BLANK_TILE = 0;
export const LONE_GHOST_TILE = 15;
export const FLASH_TILE = 129;
export const TILE_COUNT = 161;

export const enum SpriteField {
  FirstPiece,
  SecondPiece,
  FirstGhost,
  /** Reached as `FirstGhost` plus 1. @public */
  SecondGhost,
  FirstBlank,
  SecondBlank,
  Size,
}

/** What is the same in every theme. `RECTANGLES` has it, at the same index as the sprite's record. */
export const enum RectangleField {
  FirstBytes,
  SecondBytes,
  /** Ranges of pixels from the anchor's corner, as `drawTiles` takes them. */
  FirstX,
  SecondX,
  FirstY,
  SecondY,
}

/** The first four shapes are no piece's, and have no record. */
export const FIRST_SPRITE = TILE_COUNT - 4 * SpriteField.Size;
export const ATLAS_TABLE_BYTES = 2 * (FIRST_SPRITE + 32 * SpriteField.Size);

/** Places in `shown`. */
export const enum Spot {
  Meter,
  RivalMeter,
  Figures,
  Slots = 5,
  OwnActive = 10,
  RivalsActive = 14,
  Count = 18,
}

/** No spot ever holds this, and as a figure it differs from any other in all of three digits. */
export const UNKNOWN = -999;

/** What is on the screen around the well, so that only changes are drawn. */
export const shown = new Int32Array(Spot.Count);

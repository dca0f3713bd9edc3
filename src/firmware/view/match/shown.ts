/** Places in `shown`. */
export const enum Spot {
  Meter,
  RivalMeter,
  Figures,
  Slots = 5,
  SlotName = 10,
  OwnActive,
  RivalsActive = 15,
  /** The rival's coins plus 1, or 0 without a spy. */
  Spy = 19,
  SpiedSlots,
  Count = 25,
}

/** No spot ever holds this, and as a figure it differs from any other in all of three digits. */
export const UNKNOWN = -999;

/** What is on the screen around the well, so that only changes are drawn. */
export const shown = new Int32Array(Spot.Count);

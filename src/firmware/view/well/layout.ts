/** Where the well is, in pixels. `arrange` fills this in. What depends on the board alone is in layout.table.ts. */
export const layout = {
  tile: 0,
  /** The top left of the drawn field, whose first row shows above the well's rim. */
  wellX: 0,
  wellY: 0,
  /** The drawn field's size. */
  fieldWidth: 0,
  fieldHeight: 0,
  previews: 0,
  /** Whether the rules leave the hold's card empty for good. */
  hidesHold: false,
  /** How many of the cards for the time and the rows left are shown. */
  gauges: 0,
  /** Whether the score, the level, the lines and the call-outs have their places. */
  hasFigures: false,
  /** Whether a race's pace has taken the score's place. */
  hidesScore: false,
  /** Whether the hold and the next pieces have made way for a rival's well. */
  hasTwoWells: false,
  theme: 0,
};

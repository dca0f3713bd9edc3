// All that one side of a match knows of the other, be it across a network or the computer.

/** Messages arrive in order, and exactly once. Each carries a value of 24 bits. The numbers are the wire's. */
export const enum Message {
  /** The rows. */
  Garbage = 1,
  /** The powerup's place in the list, plus 256 times its own value of 16 bits. */
  Powerup,
  /** The same, sent back by a shield. It cannot be reflected again. */
  ReflectedPowerup,
  ReflectedGarbage,
  /** A powerup's answer to its sender, packed as `Powerup` is. */
  Answer,
  /** The lines cleared in the round. */
  RoundOver,
  /** Out of the store. */
  Ready,
  ToppedOut,
  /** The answer to `ToppedOut` from a side that had not topped out itself. */
  Survived,
  Rematch,
  Leave,
  /** Coins that a powerup pays to the other side. */
  Coins,
  /** The kinds of the next half row of a well, from the floor up, in four bits each. */
  Cells,
  /** The cells are complete. Its value is the place of the powerup that began the exchange. */
  Well,
}

export const LAST_MESSAGE = Message.Well;

/** An effect changes the other side's game. The other messages steer the match. */
export function isEffect(message: Message): boolean {
  "inline";
  return message <= Message.Answer || message >= Message.Coins;
}

export const VERSUS_WIDTH = 10;
/** The rows whose kinds a picture has. */
export const PICTURE_ROWS = 20;

/** The words of a picture of one side. picture.ts writes them. */
export const enum PictureWord {
  /** The locked cells: a mask for each column, as in `well.columns`. @public */
  Columns = 0,
  Lines = 10,
  WaitingRows,
  /** Two words of two 16-bit halves: an active powerup's place plus 1, plus 256 times the pieces it has left. */
  Active,
  Coins = 14,
  SentRows,
  /** Of the stack, in rows. */
  Height,
  /** Two words with a byte for each slot: a powerup's place plus 1, or 0. `toolIn` reads them. */
  Toolbar,
  /** The falling piece: a byte each for its shape, column and row, or 0 if there is none. */
  Piece = 19,
  /**
   * The locked cells' kinds. Each pair of rows from the floor up takes MAX_WIDTH bytes, one for each column, with the
   * lower cell's kind in the low half. Two rows of `well.cells` then pack four cells at a time.
   */
  Cells,
  Count = 50,
}

export const enum LinkStatus {
  Connected,
  /** Five seconds of silence. */
  Reconnecting,
  /** For good. */
  Lost,
}

export interface RivalListener {
  onMessage: (message: Message, value: number) => void;
  /** The latest wins. The words may be overwritten once this returns. */
  onPicture: (picture: Int32Array) => void;
  /** A quicker way for a picture in which only `PictureWord.Piece` has changed. */
  onPiece?: (piece: number) => void;
  /** The rival is about to read this side's picture. If that is out of date, now is the time to `show` a new one. */
  onGlance?: () => void;
  onStatus: (status: LinkStatus) => void;
}

/** No call into the listener is made from inside `send`. */
export interface Rival {
  /** Also sets the rival's timers going, which a change of screen clears. */
  listen: (listener: RivalListener) => void;
  send: (message: Message, value: number) => void;
  /** This side's picture has changed. The rival may keep the array, and read it when it next sends. */
  show: (picture: Int32Array) => void;
  /** Ends the connection, and switches the radio off. */
  close: () => void;
}

/** What the host chooses, and both sides agree on at the handshake. */
export interface Terms {
  /** 0 is a Duel. A Battle has 1 to 9. */
  rounds: number;
  /** 10 to 255. */
  roundSeconds: number;
  /** A Battle starts without counter-clockwise turns and hold. */
  locked: boolean;
  /** Both sides get the same pieces. */
  seed: number;
}

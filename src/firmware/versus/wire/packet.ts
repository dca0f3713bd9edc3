// A packet is little-endian words of 32 bits, the last a CRC-32 of the others. See docs/formats.md#the-versus-protocol.

export const PROTOCOL_VERSION = 2;
/** "BW". */
export const MAGIC = 0x5742;

export const enum PacketKind {
  Hello = 1,
  Refusal,
  Seek,
  Offer,
  Welcome,
  HostSnapshot,
  GuestSnapshot,
}

/** Words 0 and 1 are zero: after a failed send, Espruino reads them as an address, a port and a length. */
export const enum Word {
  /** The magic, then a byte each for the version and the kind. */
  Head = 2,
  /** The session's id, or before there is one the asker's own random number. */
  Id,
  Body,
}

/** Hello and Refusal have the first of these words, and Welcome has all. */
export const enum GreetingWord {
  ListHash = 4,
  Session,
  /** A byte each for the rounds, a round's seconds and `locked`. */
  Terms,
  Seed,
  End,
}

export const enum SnapshotWord {
  /** Halves: this packet's number, and the id of the message that its sender wants next. */
  Sequence = 4,
  /** Halves: the id of the first message here, and the picture's number, which is 0 if the packet has none. */
  FirstId,
  /** 1 if the sender has no time for more than about one snapshot a second, in either direction. */
  IsSlow,
  /** Without a picture, the messages start here. */
  Picture,
  /** A word each: the value, and the kind in the top byte. A literal, or the enum would take RAM. */
  Messages = 57,
}

/** Keeps a packet under 256 bytes, even through a relay, so that a misread address starts with a zero too. */
export const MAX_WORDS = 61;
/** With more than this many messages, a snapshot leaves its picture out to make room. */
export const MESSAGES_BESIDE_PICTURE = MAX_WORDS - 1 - SnapshotWord.Messages;
export const MAX_MESSAGES = MAX_WORDS - 1 - SnapshotWord.Picture;
export const NAME_LENGTH = 16;

/** The CRC-32 of any bytes that end in their own CRC-32. */
const SOUND_CHECKSUM = 0x2144df1c;

/** Native calls, since a loop over bytes is too slow. A text has a byte in each character. */
export interface Bytes {
  checksum: (data: string | Uint8Array) => number;
  toText: (bytes: Uint8Array) => string;
  toBuffer: (text: string) => ArrayBuffer;
}

export function headOf(kind: PacketKind): number {
  "inline";
  return MAGIC | (PROTOCOL_VERSION << 16) | (kind << 24);
}

export function kindOf(words: Int32Array): PacketKind {
  "inline";
  return words[Word.Head]! >> 24;
}

export function versionOf(words: Int32Array): number {
  "inline";
  return (words[Word.Head]! >> 16) & 255;
}

/** Where a snapshot's messages start. */
export function messagesAt(words: Int32Array): number {
  "inline";
  return words[SnapshotWord.FirstId]! >> 16 ? SnapshotWord.Messages : SnapshotWord.Picture;
}

/** Makes the last word the checksum of the others, and gives the packet. */
export function seal(bytes: Bytes, words: Int32Array): string {
  const count = words.length - 1;
  words[count] = bytes.checksum(new Uint8Array(words.buffer, 0, count * 4)) | 0;
  return bytes.toText(new Uint8Array(words.buffer));
}

/** A packet whose body is a few words. */
export function compose(bytes: Bytes, kind: PacketKind, id: number, body: ArrayLike<number>): string {
  const words = new Int32Array(Word.Body + body.length + 1);
  words[Word.Head] = headOf(kind);
  words[Word.Id] = id;
  words.set(body, Word.Body);
  return seal(bytes, words);
}

/** The words of a sound packet of any version, with its checksum last. */
export function unseal(bytes: Bytes, text: string): Int32Array | undefined {
  const size = text.length;
  if (size & 3 || size <= Word.Body * 4 || size > MAX_WORDS * 4) return undefined;
  if (bytes.checksum(text) !== SOUND_CHECKSUM) return undefined;
  const words = new Int32Array(bytes.toBuffer(text));
  return (words[Word.Head]! & 0xffff) === MAGIC && !(words[0]! | words[1]!) ? words : undefined;
}

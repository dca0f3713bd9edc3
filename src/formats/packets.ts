// The wire's packets as Node sees them, for the match harness and tests.
import { crc32 } from "node:zlib";
import type { Message } from "../firmware/versus/rival.ts";
import {
  type Bytes,
  kindOf,
  messagesAt,
  PacketKind,
  PROTOCOL_VERSION,
  SnapshotWord,
  unseal,
  versionOf,
  Word,
} from "../firmware/versus/wire/packet.ts";

export const nodeBytes: Bytes = {
  checksum: (data) => crc32(typeof data === "string" ? Buffer.from(data, "latin1") : data),
  toText: (bytes) => Buffer.from(bytes).toString("latin1"),
  toBuffer: (text) => new Uint8Array(Buffer.from(text, "latin1")).buffer,
};

export interface WireMessage {
  /** Counts from 0 for each sender, and wraps at 65,536. */
  id: number;
  kind: Message;
  value: number;
}

export interface DecodedPacket {
  kind: PacketKind;
  version: number;
  session: number;
  /** Empty unless it is a snapshot. */
  messages: WireMessage[];
  /** `ack` is the id of the message that the sender wants next. `picture` is empty if `pictureNumber` is 0. */
  snapshot?: { sequence: number; ack: number; pictureNumber: number; picture: number[] };
}

/** Undefined for anything but a sound packet. A text has a byte in each character. */
export function decodePacket(bytes: Uint8Array | string): DecodedPacket | undefined {
  const words = unseal(nodeBytes, typeof bytes === "string" ? bytes : nodeBytes.toText(bytes));
  if (!words) return undefined;
  const head = { kind: kindOf(words), version: versionOf(words), session: words[Word.Id]! };
  const isSnapshot = head.kind === PacketKind.HostSnapshot || head.kind === PacketKind.GuestSnapshot;
  if (!isSnapshot || head.version !== PROTOCOL_VERSION) return { ...head, messages: [] };
  const first = messagesAt(words);
  if (words.length <= first) return undefined;
  const numbers = words[SnapshotWord.Sequence]!;
  const ids = words[SnapshotWord.FirstId]!;
  return {
    ...head,
    messages: Array.from(words.subarray(first, -1), (word, place) => ({
      id: (ids + place) & 0xffff,
      kind: word >>> 24,
      value: word & 0xffffff,
    })),
    snapshot: {
      sequence: numbers & 0xffff,
      ack: numbers >>> 16,
      pictureNumber: ids >>> 16,
      picture: Array.from(words.subarray(SnapshotWord.Picture, first)),
    },
  };
}

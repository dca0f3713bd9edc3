// A connection after its handshake: snapshots out and in. It knows no socket, only a `Line`.
// Ids and numbers have 16 bits and wrap, so only their differences are compared.
import { LAST_MESSAGE, LinkStatus, Message, PictureWord, type Rival, type RivalListener } from "../rival.ts";
import {
  type Bytes,
  headOf,
  MAX_MESSAGES,
  MESSAGES_BESIDE_PICTURE,
  messagesAt,
  PacketKind,
  seal,
  SnapshotWord,
  Word,
} from "./packet.ts";

export const RECONNECTING_MS = 5000;
export const LOST_MS = 20000;
export const LINGER_MS = 1500;
/** Lets a lock be drawn first, and its picture and attack share a packet. */
const PROMPT_MS = 20;
const COPY_MS = 5;
const RESEND_MS = 120;
const LINGER_RESEND_MS = 60;
/** A new picture waits for the next of these. It is under a fifth of a second, since each wait starts a little late. */
export const GLANCE_MS = 180;
/** With nothing new, this many glances pass between two snapshots. */
const QUIET_GLANCES = 4;
/** Between snapshots if either side is slow, or the rival has gone silent. */
export const SLOW_MS = 1000;

/** What carries a session. It may lose, repeat and reorder packets. */
export interface Line {
  bytes: Bytes;
  /** This side runs the fallback, on which five pictures a second would take half of a chip's time. */
  isSlow: boolean;
  now: () => number;
  /** Calls the session's `onWake` once, in `ms` or sooner if that is asked for already. */
  wake: (ms: number) => void;
  transmit: (packet: string) => void;
  /** Nothing more will be sent. `closed` is false while the rival has yet to be closed. */
  end: (closed: boolean) => void;
}

export interface Session {
  rival: Rival;
  /** Takes an unsealed packet, and says whether it was the other side's newest. */
  receive: (words: Int32Array) => boolean;
  onWake: () => void;
  /** Until the next `listen`, packets are left for the other side to send again. */
  forgetListener: () => void;
  /** The line is gone for good. */
  lose: () => void;
}

export function startSession(line: Line, id: number, isHost: boolean, spam: number): Session {
  const out = new Int32Array(SnapshotWord.Messages + 1);
  // Most snapshots carry no message. For those the views are ready, and one of a whole buffer is text without a copy.
  const plainBody = new Uint8Array(out.buffer, 0, SnapshotWord.Messages * 4);
  const plainPacket = new Uint8Array(out.buffer);
  const rivalHead = headOf(isHost ? PacketKind.GuestSnapshot : PacketKind.HostSnapshot);
  const unacknowledged: number[] = [];
  /** Its length, which as a property takes a search of the built-ins. */
  let unacknowledgedCount = 0;
  let listener: RivalListener | undefined;
  let picture: Int32Array | undefined;
  let pictureNumber = 0;
  let sentPictureNumber = 0;
  /** The wakes that may yet pass without a snapshot. */
  let quietGlances = 0;
  let isSlowPace = line.isSlow;
  let rivalPictureNumber = 0;
  let sequence = 0;
  let rivalSequence = 0;
  let firstId = 0;
  let wantedId = 0;
  /** The other side has yet to get something other than a message. */
  let hasNews = false;
  let packet = "";
  let copiesLeft = 0;
  let heardAt = line.now();
  let status = LinkStatus.Connected;
  let isOver = false;
  let closesAt = 0;
  out[Word.Head] = headOf(isHost ? PacketKind.HostSnapshot : PacketKind.GuestSnapshot);
  out[Word.Id] = id;
  out[SnapshotWord.IsSlow] = line.isSlow ? 1 : 0;

  function sendSoon(): void {
    hasNews = true;
    quietGlances = 0;
    line.wake(PROMPT_MS);
  }

  function sealWithMessages(): string {
    const at = messagesAt(out);
    const messages = unacknowledged.slice(0, MAX_MESSAGES);
    const words = new Int32Array(at + messages.length + 1);
    words.set(out.subarray(0, at));
    words.set(messages, at);
    return seal(line.bytes, words);
  }

  function writeSnapshot(): void {
    out[SnapshotWord.Sequence] = (sequence = (sequence + 1) & 0xffff) | (wantedId << 16);
    sentPictureNumber = unacknowledgedCount > MESSAGES_BESIDE_PICTURE ? 0 : pictureNumber;
    out[SnapshotWord.FirstId] = firstId | (sentPictureNumber << 16);
    if (picture) out.set(picture, SnapshotWord.Picture);
    if (unacknowledgedCount || !picture) {
      packet = sealWithMessages();
    } else {
      out[SnapshotWord.Messages] = line.bytes.checksum(plainBody) | 0;
      packet = line.bytes.toText(plainPacket);
    }
    copiesLeft = spam;
    hasNews = false;
  }

  function setStatus(next: LinkStatus): void {
    if (status === next) return;
    status = next;
    isOver = next === LinkStatus.Lost;
    if (isOver) line.end(closesAt > 0);
    if (listener) listener.onStatus(next);
  }

  /** The rare ends of a wait. Returns true once the session is over. */
  function checkTime(): boolean {
    const now = line.now();
    const hasLingered = closesAt && (now >= closesAt || !(hasNews || unacknowledgedCount));
    if (isOver || hasLingered || now - heardAt >= LOST_MS) setStatus(LinkStatus.Lost);
    else if (now - heardAt >= RECONNECTING_MS) setStatus(LinkStatus.Reconnecting);
    return isOver;
  }

  function onWake(): void {
    if (!copiesLeft && listener && listener.onGlance) listener.onGlance();
    if (quietGlances && pictureNumber === sentPictureNumber) {
      quietGlances--;
      return line.wake(GLANCE_MS);
    }
    if ((closesAt || status || isOver || line.now() - heardAt >= RECONNECTING_MS) && checkTime()) return;
    if (hasNews || !copiesLeft) writeSnapshot();
    line.transmit(packet);
    quietGlances = 0;
    if (--copiesLeft) return line.wake(COPY_MS);
    // A host takes its seat when it hears a snapshot, so the first ones are repeated like a message.
    if (closesAt || status || unacknowledgedCount || !(isHost || rivalSequence))
      return line.wake(closesAt ? LINGER_RESEND_MS : status ? SLOW_MS : RESEND_MS);
    if (isSlowPace) return line.wake(SLOW_MS);
    quietGlances = QUIET_GLANCES;
    line.wake(GLANCE_MS - (spam - 1) * COPY_MS);
  }

  function hasKnownMessages(words: Int32Array, first: number): boolean {
    for (let at = words.length - 2; at >= first; at--) {
      const kind = words[at]! >> 24;
      if (kind < Message.Garbage || kind > LAST_MESSAGE) return false;
    }
    return true;
  }

  function deliver(words: Int32Array, from: number): void {
    // A listener may leave its screen half-way, and the next one then gets the rest.
    for (let at = from; at < words.length - 1 && (listener || closesAt); at++) {
      wantedId = (wantedId + 1) & 0xffff;
      if (listener) listener.onMessage(words[at]! >> 24, words[at]! & 0xffffff);
    }
    sendSoon();
  }

  function receive(words: Int32Array): boolean {
    const first = messagesAt(words);
    const count = words.length - 1 - first;
    if (count < 0 || words[Word.Head] !== rivalHead || words[Word.Id] !== id) return false;
    const numbers = words[SnapshotWord.Sequence]!;
    const ids = words[SnapshotWord.FirstId]!;
    const acknowledged = ((numbers >> 16) - firstId) & 0xffff;
    const known = (wantedId - ids) & 0xffff;
    if (
      (numbers - rivalSequence) << 16 <= 0 ||
      acknowledged > unacknowledgedCount ||
      known > count ||
      (ids >> 16 &&
        (words[SnapshotWord.Picture + PictureWord.Lines]! |
          words[SnapshotWord.Picture + PictureWord.WaitingRows]! |
          words[SnapshotWord.Picture + PictureWord.Coins]! |
          words[SnapshotWord.Picture + PictureWord.SentRows]!) <
          0) ||
      isOver ||
      !(listener || closesAt) ||
      (count && !hasKnownMessages(words, first))
    )
      return false;
    rivalSequence = numbers & 0xffff;
    heardAt = line.now();
    if (words[SnapshotWord.IsSlow]) isSlowPace = true;
    if (acknowledged) {
      unacknowledged.splice(0, acknowledged);
      unacknowledgedCount -= acknowledged;
      firstId = numbers >>> 16;
      // More messages, or the picture, may have found no room.
      if (acknowledged > MESSAGES_BESIDE_PICTURE) sendSoon();
    }
    if (status) setStatus(LinkStatus.Connected);
    if (count) deliver(words, first + known);
    if (ids >>> 16 !== rivalPictureNumber && ids >> 16 && listener) {
      rivalPictureNumber = ids >>> 16;
      listener.onPicture(words.subarray(SnapshotWord.Picture, SnapshotWord.Messages));
    }
    return true;
  }

  return {
    rival: {
      listen: function (next: RivalListener): void {
        if (closesAt) return;
        listener = next;
        rivalPictureNumber = 0;
        // The next wake tells the new listener of a silence that its forerunner knew of.
        status = LinkStatus.Connected;
        sendSoon();
      },
      send: function (message: Message, value: number): void {
        if (closesAt || isOver) return;
        unacknowledgedCount = unacknowledged.push((message << 24) | (value & 0xffffff));
        sendSoon();
      },
      show: function (next: Int32Array): void {
        picture = next;
        pictureNumber = (pictureNumber % 0xffff) + 1;
      },
      close: function (): void {
        if (closesAt) return;
        listener = undefined;
        closesAt = line.now() + LINGER_MS;
        if (isOver) line.end(true);
        else sendSoon();
      },
    },
    receive: receive,
    onWake: onWake,
    forgetListener: function (): void {
      listener = undefined;
    },
    lose: function (): void {
      isOver = true;
      quietGlances = 0;
      line.wake(0);
    },
  };
}

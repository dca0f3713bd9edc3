// Hello, Welcome, and then the guest's first snapshot, which shows the host that it was heard.
import type { Terms } from "../rival.ts";
import {
  type Bytes,
  compose,
  GreetingWord,
  headOf,
  kindOf,
  NAME_LENGTH,
  PacketKind,
  PROTOCOL_VERSION,
  SnapshotWord,
  versionOf,
  Word,
} from "./packet.ts";

export const JOIN_MS = 10000;
const HELLO_MS = 200;
/** A guest that has gone quiet keeps its seat this long. */
const SEAT_MS = 5000;

export const NO_ANSWER = "No answer from the host";
export const SEAT_TAKEN = "The seat is taken";
export const OTHER_VERSION = "The other side has another version";
export const OTHER_POWERUPS = "The other side has other powerups";

export interface Peer {
  address: string;
  port: number;
}

export interface Doorway {
  bytes: Bytes;
  listHash: number;
  now: () => number;
  random: () => number;
  wake: (ms: number) => void;
  sendTo: (packet: string, peer: Peer) => void;
  onConnected: (peer: Peer, sessionId: number, terms: Terms) => void;
  onRefused: (reason: string) => void;
}

export interface Handshake {
  receive: (words: Int32Array, from: Peer) => void;
  onWake: () => void;
}

/** Whether a Hello or a Refusal is whole. Another version's may have any body. */
function isGreeting(words: Int32Array, kind: PacketKind): boolean {
  if (kindOf(words) !== kind) return false;
  return versionOf(words) !== PROTOCOL_VERSION || words.length === GreetingWord.ListHash + 2;
}

/** Why the sender of a Hello or a Refusal cannot play this side, or "". */
function mismatch(words: Int32Array, listHash: number): string {
  if (versionOf(words) !== PROTOCOL_VERSION) return OTHER_VERSION;
  return words[GreetingWord.ListHash] === (listHash | 0) ? "" : OTHER_POWERUPS;
}

export function joinHost(door: Doorway, host: Peer): Handshake {
  const nonce = door.random() | 0;
  const givesUpAt = door.now() + JOIN_MS;

  function takeWelcome(words: Int32Array, from: Peer): void {
    const packed = words[GreetingWord.Terms]!;
    const terms = {
      rounds: packed & 255,
      roundSeconds: (packed >> 8) & 255,
      locked: packed >> 16 !== 0,
      seed: words[GreetingWord.Seed]!,
    };
    if (terms.rounds > 9 || (terms.rounds && !terms.roundSeconds) || mismatch(words, door.listHash)) return;
    door.onConnected(from, words[GreetingWord.Session]!, terms);
  }

  door.wake(0);
  return {
    receive: function (words: Int32Array, from: Peer): void {
      if (words[Word.Id] !== nonce) return;
      if (isGreeting(words, PacketKind.Refusal)) door.onRefused(mismatch(words, door.listHash) || SEAT_TAKEN);
      else if (kindOf(words) === PacketKind.Welcome && words.length === GreetingWord.End + 1)
        takeWelcome(words, from);
    },
    onWake: function (): void {
      if (door.now() >= givesUpAt) return door.onRefused(NO_ANSWER);
      door.sendTo(compose(door.bytes, PacketKind.Hello, nonce, [door.listHash]), host);
      door.wake(HELLO_MS);
    },
  };
}

export function awaitGuest(door: Doorway, terms: Terms, name: string): Handshake {
  let guest: Peer | undefined;
  let guestNonce = 0;
  let seatFreeAt = 0;
  let sessionId = 0;

  function takeHello(words: Int32Array, from: Peer): void {
    const nonce = words[Word.Id]!;
    if (mismatch(words, door.listHash))
      return door.sendTo(compose(door.bytes, PacketKind.Refusal, nonce, [door.listHash]), from);
    if (!guest || nonce !== guestNonce || from.address !== guest.address) {
      // It will ask again, and by then the seat is either free or taken for good.
      if (door.now() < seatFreeAt) return;
      guest = from;
      guestNonce = nonce;
      sessionId = door.bytes.checksum([door.random(), nonce, from.address, from.port].join()) | 0;
    }
    seatFreeAt = door.now() + SEAT_MS;
    const packed = terms.rounds | (terms.roundSeconds << 8) | (terms.locked ? 1 << 16 : 0);
    const body = [door.listHash, sessionId, packed, terms.seed];
    door.sendTo(compose(door.bytes, PacketKind.Welcome, nonce, body), from);
  }

  function offer(nonce: number, seeker: Peer): void {
    const body = new Int32Array(door.bytes.toBuffer(name.padEnd(NAME_LENGTH, " ").substr(0, NAME_LENGTH)));
    door.sendTo(compose(door.bytes, PacketKind.Offer, nonce, body), seeker);
  }

  return {
    receive: function (words: Int32Array, from: Peer): void {
      if (isGreeting(words, PacketKind.Hello)) takeHello(words, from);
      else if (kindOf(words) === PacketKind.Seek) offer(words[Word.Id]!, from);
      else if (
        guest &&
        from.address === guest.address &&
        words[Word.Head] === headOf(PacketKind.GuestSnapshot) &&
        words[Word.Id] === sessionId &&
        words.length > SnapshotWord.Picture
      )
        door.onConnected(from, sessionId, terms);
    },
    onWake: function (): void {},
  };
}

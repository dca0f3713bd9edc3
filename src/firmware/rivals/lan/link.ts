// The overlay that connects two sides over UDP. It lives through changes of screen, until it is closed.
import { POWERUP_LIST_HASH } from "../../versus/powerups.table.ts";
import type { Peer } from "../../versus/wire/handshake.ts";
import { compose, kindOf, PacketKind, unseal, Word } from "../../versus/wire/packet.ts";
import { type Session, startSession } from "../../versus/wire/session.ts";
import { CodeForm } from "../../ports/codeForm.ts";
import { device } from "../../ports/device.ts";
import { loadPart, part } from "../../ports/overlays.ts";
import { closeSocket, end, link, type LinkOptions, transmit, wake } from "./state.ts";

export type { LinkOptions };

export interface Link {
  /** Closes the socket at once, and calls nothing back. */
  cancel: () => void;
  /** WiFi went down, so nothing more may be sent: the wait is refused, or the rival is lost. */
  drop: () => void;
}

function cancel(): void {
  link.session = undefined;
  end(false);
}

function drop(): void {
  const refuse = link.refuse;
  closeSocket();
  if (link.session) link.session.lose();
  else if (refuse) refuse("WiFi went down");
}

/** For a guest who calls a host that has its rival. */
function turnAway(nonce: number, stranger: Peer): void {
  link.udp!.send(compose(link.udp!.bytes, PacketKind.Refusal, nonce, [POWERUP_LIST_HASH]), stranger);
}

// This and `start` are here, since in the handshake's part they would keep that part in RAM.
function onPacket(packet: string, from: Peer): void {
  const words = link.udp && unseal(link.udp.bytes, packet);
  if (!words) return;
  // A guest whose socket had to be opened anew sends from another port.
  if (link.session && from.address === link.peer.address && link.session.receive(words)) link.peer = from;
  else if (link.handshake) link.handshake.receive(words, from);
  else if (link.isHost && kindOf(words) === PacketKind.Hello) turnAway(words[Word.Id]!, from);
}

function start(id: number, spam: number): Session {
  const line = {
    bytes: link.udp!.bytes,
    isSlow: device.codeForm !== CodeForm.Machine,
    now: device.now,
    wake: wake,
    transmit: transmit,
    end: end,
  };
  return startSession(line, id, link.isHost, spam);
}

export default function openLink(options: LinkOptions): Link {
  // A part, so that its RAM is free again by the time of the match.
  loadPart(part(import("./handshake.ts")))(options, onPacket, start);
  return { cancel: cancel, drop: drop };
}

import { nodeBytes } from "../../../../src/formats/packets.ts";
import { seal, unseal } from "../../../../src/firmware/versus/wire/packet.ts";
import { startSession } from "../../../../src/firmware/versus/wire/session.ts";

export const SESSION_ID = 0x1234abcd;

/** A virtual clock with one queue. */
export function makeClock() {
  const due = [];
  const clock = {
    now: 0,
    after(ms, run) {
      const entry = { at: clock.now + ms, run };
      due.splice(due.findLastIndex(({ at }) => at <= entry.at) + 1, 0, entry);
    },
    advance(ms) {
      const end = clock.now + ms;
      while (due.length > 0 && due[0].at <= end) {
        const { at, run } = due.shift();
        clock.now = at;
        run();
      }
      clock.now = end;
    },
    /** A `wake` as the link gives it: one timer, of which the soonest wins. */
    waker(onWake) {
      let pending;
      return (ms) => {
        if (pending && pending.at <= clock.now + ms) return;
        const mine = (pending = { at: clock.now + ms });
        clock.after(ms, () => {
          if (pending !== mine) return;
          pending = undefined;
          onWake();
        });
      };
    },
  };
  return clock;
}

/** Two sessions on a line with no socket. `rig.delays()` says when each copy of a packet arrives. */
export function connectedPair({ spam = 1, delays = () => [2], hostIsSlow = false } = {}) {
  const clock = makeClock();
  const rig = { clock, delays, host: makeSide(true), guest: makeSide(false) };

  function makeSide(isHost) {
    const side = { sent: [], messages: [], pictures: [], statuses: [], ends: [] };
    const line = {
      bytes: nodeBytes,
      isSlow: isHost && hostIsSlow,
      now: () => clock.now,
      wake: clock.waker(() => session.onWake()),
      transmit(packet) {
        side.sent.push(packet);
        const other = isHost ? rig.guest : rig.host;
        for (const ms of rig.delays(isHost)) clock.after(ms, () => other.take(packet));
      },
      end: (closed) => side.ends.push(closed),
    };
    const session = startSession(line, SESSION_ID, isHost, spam);
    const listener = {
      onMessage: (kind, value) => side.messages.push([kind, value]),
      onPicture: (picture) => side.pictures.push([...picture]),
      onStatus: (status) => side.statuses.push(status),
    };
    session.rival.listen(listener);
    function take(packet) {
      const words = unseal(nodeBytes, packet);
      return words !== undefined && session.receive(words);
    }
    return Object.assign(side, { session, rival: session.rival, listener, take });
  }
  return rig;
}

export const wordsOf = (packet) => [...new Int32Array(nodeBytes.toBuffer(packet))].slice(0, -1);

/** Any words at all, with a sound checksum. */
export const sealed = (words) => seal(nodeBytes, Int32Array.from([...words, 0]));

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { decodePacket } from "../../../../src/formats/packets.ts";
import { LAST_MESSAGE, LinkStatus, Message, PictureWord } from "../../../../src/firmware/versus/rival.ts";
import { MAX_WORDS, SnapshotWord, Word } from "../../../../src/firmware/versus/wire/packet.ts";
import { GLANCE_MS, LINGER_MS } from "../../../../src/firmware/versus/wire/session.ts";
import { connectedPair, sealed, wordsOf } from "./rig.ts";

const pictureOf = (number) => new Int32Array(PictureWord.Count).fill(number);
const aMessage = fc.tuple(fc.integer({ min: Message.Garbage, max: LAST_MESSAGE }), fc.nat(0xffffff));
/** For each packet in turn, when its copies arrive. No copy is a loss. */
const someFates = fc.array(fc.array(fc.nat(900), { maxLength: 3 }), { minLength: 1, maxLength: 40 });
const cycleThrough = (fates) => {
  const turns = [0, 0];
  return (isHost) => [...fates, [2]][turns[+isHost]++ % (fates.length + 1)];
};

describe("messages", () => {
  it("arrive once and in order, both ways, whatever is lost, repeated or reordered", () => {
    const script = fc.array(fc.tuple(fc.boolean(), aMessage, fc.nat(200)), { maxLength: 120, size: "max" });
    fc.assert(
      fc.property(script, someFates, fc.integer({ min: 1, max: 4 }), (steps, fates, spam) => {
        const rig = connectedPair({ spam, delays: cycleThrough(fates) });
        for (const [byHost, message, ms] of steps) {
          (byHost ? rig.host : rig.guest).rival.send(...message);
          rig.clock.advance(ms);
        }
        rig.clock.advance(5000);
        rig.delays = () => [2];
        rig.clock.advance(3000);
        const sentBy = (isHost) => steps.filter(([byHost]) => byHost === isHost).map((step) => step[1]);
        expect(rig.guest.messages).toEqual(sentBy(true));
        expect(rig.host.messages).toEqual(sentBy(false));
      }),
    );
  });

  it("keep their order when ids, packet numbers and picture numbers wrap on a bad line", () => {
    const { clock, host, guest } = connectedPair({ delays: cycleThrough([[], [3, 70], [45], [], [2], [9]]) });
    const count = 70_000;
    for (let value = 0; value < count; value++) {
      host.rival.send(Message.Garbage, value);
      host.rival.show(pictureOf(value));
      clock.advance(25);
    }
    clock.advance(3000);
    expect(host.sent.length).toBeGreaterThan(0x10000);
    expect(guest.messages.length).toBe(count);
    expect(guest.messages.findIndex(([, value], at) => value !== at)).toBe(-1);
    expect(guest.pictures.findIndex(([first], at) => first <= guest.pictures[at - 1]?.[0])).toBe(-1);
    expect(guest.pictures.at(-1)[0]).toBe(count - 1);
  });

  it("come in packets of under 256 bytes, however many wait", () => {
    const { clock, host, guest } = connectedPair();
    for (let value = 0; value < 500; value++) host.rival.send(Message.Powerup, value);
    clock.advance(4000);
    expect(guest.messages.length).toBe(500);
    expect(Math.max(...host.sent.map(({ length }) => length))).toBe(244);
    expect(decodePacket(host.sent.at(-1)).messages).toEqual([]);
  });

  it("wait for the next listener when a screen is left half-way through a packet", () => {
    const { clock, host, guest } = connectedPair();
    guest.rival.listen({ ...guest.listener, onMessage: guest.session.forgetListener });
    for (const value of [1, 2, 3]) host.rival.send(Message.Garbage, value);
    clock.advance(1000);
    guest.rival.listen(guest.listener);
    clock.advance(1000);
    expect(guest.messages.map(([, value]) => value)).toEqual([2, 3]);
  });

  it("are still delivered after the sender has closed", () => {
    const rig = connectedPair({ delays: () => [] });
    rig.host.rival.send(Message.Leave, 0);
    rig.host.rival.close();
    rig.clock.advance(LINGER_MS / 2);
    expect(rig.host.ends).toEqual([]);
    rig.delays = () => [2];
    rig.clock.advance(LINGER_MS / 4);
    expect(rig.guest.messages).toEqual([[Message.Leave, 0]]);
    expect(rig.host.ends).toEqual([true]);
  });
});

it("has room for a whole picture before the messages", () => {
  expect(SnapshotWord.Messages - SnapshotWord.Picture).toBe(PictureWord.Count);
});

describe("pictures", () => {
  it.each([1, 10])("come at least five times a second while they change, with %i copies of each", (spam) => {
    const { clock, host, guest } = connectedPair({ spam });
    const times = [];
    host.rival.listen({ ...host.listener, onGlance: () => host.rival.show(pictureOf(clock.now)) });
    guest.rival.listen({ ...guest.listener, onPicture: () => times.push(clock.now) });
    clock.advance(10_000);
    expect(times.slice(1).map((time, at) => time - times[at])).toEqual(Array(55).fill(GLANCE_MS));
  });

  it("come once a second, both ways, if one side is slow", () => {
    const { clock, host, guest } = connectedPair({ hostIsSlow: true });
    for (const side of [host, guest])
      side.rival.listen({ ...side.listener, onGlance: () => side.rival.show(pictureOf(clock.now)) });
    clock.advance(1500);
    host.pictures.length = guest.pictures.length = 0;
    clock.advance(10_000);
    expect([host.pictures.length, guest.pictures.length]).toEqual([10, 10]);
  });

  it("cost no more packets for being shown more often, and one in 900 ms while they stand still", () => {
    const { clock, host, guest } = connectedPair();
    for (let number = 1; number <= 180; number++) {
      host.rival.show(pictureOf(number));
      clock.advance(10);
    }
    clock.advance(GLANCE_MS);
    expect([host.sent.length, guest.pictures.at(-1)]).toEqual([11, [...pictureOf(180)]]);
    clock.advance(9000);
    expect(host.sent).toHaveLength(21);
  });

  it.each([
    [3, 50],
    [4, 100],
    [53, 100],
    [106, 150],
  ])("and %i messages at once are through within %i ms, in packets that keep the guard", (count, ms) => {
    const { clock, host, guest } = connectedPair();
    clock.advance(1000);
    host.rival.show(pictureOf(9));
    for (let value = 0; value < count; value++) host.rival.send(Message.Powerup, value);
    clock.advance(ms);
    expect([guest.messages.length, guest.pictures]).toEqual([count, [[...pictureOf(9)]]]);
    expect(host.sent.filter((packet) => packet.length > 244 || !packet.startsWith("\0".repeat(8)))).toEqual(
      [],
    );
  });
});

it("carries every kind of message", () => {
  const { clock, host, guest } = connectedPair();
  const kinds = Object.values(Message).filter((kind) => typeof kind === "number");
  for (const kind of kinds) host.rival.send(kind, 0);
  clock.advance(100);
  expect(kinds).toContain(Message.Leave);
  expect(guest.messages.map(([kind]) => kind)).toEqual(kinds);
});

it("sends each snapshot `spam` times, and applies it once", () => {
  const { clock, host, guest } = connectedPair({ spam: 5 });
  host.rival.send(Message.Garbage, 4);
  clock.advance(100);
  expect(host.sent.filter((packet) => packet === host.sent[0])).toHaveLength(5);
  expect(guest.messages).toEqual([[Message.Garbage, 4]]);
});

describe("a bad packet", () => {
  /** Gives the guest what `forge` makes of the host's next packet, and then that packet itself. */
  function expectNoEffect(forge) {
    const rig = connectedPair();
    const { clock, host, guest } = rig;
    host.rival.send(Message.Garbage, 1);
    guest.rival.send(Message.Garbage, 9);
    clock.advance(1000);
    rig.delays = () => [];
    host.rival.send(Message.Garbage, 2);
    host.rival.show(pictureOf(7));
    clock.advance(30);
    const next = host.sent.at(-1);
    const forged = forge(next, rig);
    fc.pre(forged !== next);
    const seen = () => structuredClone([guest.messages, guest.pictures, guest.statuses]);
    const before = seen();
    expect(guest.take(forged)).toBe(false);
    expect(seen()).toEqual(before);
    expect(guest.take(next)).toBe(true);
    expect(guest.messages.map(([, value]) => value)).toEqual([1, 2]);
    expect(guest.pictures).toEqual([[...pictureOf(7)]]);
  }
  const changing = (at, change) => (packet) => {
    const words = wordsOf(packet);
    return sealed(words.with(at, change(words[at])));
  };
  const textOf = (bytes) => String.fromCharCode(...bytes);

  /* oxlint-disable vitest/expect-expect -- expectNoEffect asserts */
  it.each([
    ["is stale", (_, { host }) => host.sent[0]],
    ["is this side's own", (_, { guest }) => guest.sent.at(-1)],
    ["is empty", () => ""],
    ["is another session's", changing(Word.Id, (id) => id + 1)],
    ["is another version's", changing(Word.Head, (head) => head + 0x10000)],
    ["acknowledges what was never sent", changing(SnapshotWord.Sequence, (word) => word + 0x10000)],
    ["skips a message", changing(SnapshotWord.FirstId, (word) => word + 1)],
    ["holds an unknown message", changing(SnapshotWord.Messages, () => 99 << 24)],
    ["counts negative rows", changing(SnapshotWord.Picture + PictureWord.WaitingRows, () => -1)],
    ["counts negative coins", changing(SnapshotWord.Picture + PictureWord.Coins, () => -1)],
    ["is oversized", (packet) => sealed([...wordsOf(packet), ...Array(MAX_WORDS).fill(1 << 24)])],
    ["is short of a picture", (packet) => sealed(wordsOf(packet).slice(0, SnapshotWord.Messages - 1))],
  ])("changes nothing if it %s", (_, forge) => expectNoEffect(forge));

  it("changes nothing if it is noise, is cut or lengthened, or has a byte wrong", () => {
    const noise = fc.uint8Array({ maxLength: 600, size: "max" }).map(textOf);
    const flip =
      ([place, bits]) =>
      (packet) =>
        textOf(
          Buffer.from(packet, "latin1").map((byte, at) =>
            at === place % packet.length ? byte ^ bits : byte,
          ),
        );
    const forgery = fc.oneof(
      noise.map((text) => () => text),
      noise.map((text) => (packet) => packet + text),
      fc.nat(235).map((length) => (packet) => packet.slice(0, length)),
      fc.tuple(fc.nat(), fc.integer({ min: 1, max: 255 })).map(flip),
    );
    fc.assert(fc.property(forgery, expectNoEffect), { numRuns: 1500 });
  });

  it("changes nothing if it has a sound checksum but not this session's first four words", () => {
    const body = fc.array(fc.integer(), { maxLength: 130, size: "max" });
    const forgery = fc.oneof(
      fc.tuple(fc.nat(Word.Id), body).map(([kept, rest]) => (packet) => {
        const words = wordsOf(packet);
        return sealed([
          ...words.slice(0, kept),
          ...rest.map((word, at) => (word === words[kept + at] ? ~word : word)),
        ]);
      }),
      fc.tuple(fc.nat(Word.Id), fc.nat(31)).map(([at, bit]) => changing(at, (word) => word ^ (1 << bit))),
    );
    fc.assert(fc.property(forgery, expectNoEffect), { numRuns: 1500 });
  });
  /* oxlint-enable vitest/expect-expect */

  it("is taken whole or not at all, even with this session's first words and a sound checksum", () => {
    const half = fc.oneof(fc.nat(2), fc.nat(0xffff));
    const halves = fc.tuple(half, half).map(([low, high]) => low | (high << 16));
    const message = fc.oneof(
      aMessage.map(([kind, value]) => (kind << 24) | value),
      fc.integer(),
    );
    const fates = new Set();
    fc.assert(
      fc.property(halves, halves, fc.array(message, { maxLength: 3 }), (numbers, ids, messages) => {
        const { clock, host, guest } = connectedPair({ delays: () => [] });
        clock.advance(30);
        const head = wordsOf(host.sent[0]).slice(0, Word.Body);
        const isTaken = guest.take(
          sealed([...head, numbers, ids, 0, ...(ids >> 16 ? pictureOf(1) : []), ...messages]),
        );
        fates.add(isTaken);
        const known = -ids & 0xffff;
        const wanted = isTaken ? messages.slice(known).map((word) => [word >> 24, word & 0xffffff]) : [];
        expect(guest.messages).toEqual(wanted);
        expect(guest.messages.filter(([kind]) => kind < Message.Garbage || kind > LAST_MESSAGE)).toEqual([]);
        expect(guest.pictures.length).toBeLessThanOrEqual(+isTaken);
      }),
      { numRuns: 3000 },
    );
    expect(fates.size).toBe(2);
  });
});

describe("silence", () => {
  function silencedPair() {
    const rig = connectedPair();
    rig.clock.advance(30);
    rig.delays = () => [];
    return rig;
  }

  it("never comes from an idle line", () => {
    const { clock, host, guest } = connectedPair();
    clock.advance(120_000);
    expect([...host.statuses, ...guest.statuses]).toEqual([]);
  });

  it("is reconnecting after five seconds, and loses nothing if it ends", () => {
    const rig = silencedPair();
    rig.host.rival.send(Message.Garbage, 3);
    rig.clock.advance(4900);
    expect(rig.guest.statuses).toEqual([]);
    rig.clock.advance(700);
    expect([rig.host.statuses, rig.guest.statuses]).toEqual([
      [LinkStatus.Reconnecting],
      [LinkStatus.Reconnecting],
    ]);
    rig.clock.advance(12_000);
    rig.delays = () => [2];
    rig.clock.advance(1500);
    expect(rig.host.statuses).toEqual([LinkStatus.Reconnecting, LinkStatus.Connected]);
    expect(rig.guest.statuses).toEqual(rig.host.statuses);
    expect(rig.guest.messages).toEqual([[Message.Garbage, 3]]);
  });

  it("ends the session for good after twenty seconds, and stale packets do not put that off", () => {
    const { clock, host, guest } = silencedPair();
    for (let second = 0; second < 21; second++) {
      guest.take(host.sent[0]);
      clock.advance(1000);
    }
    expect(guest.statuses).toEqual([LinkStatus.Reconnecting, LinkStatus.Lost]);
    expect(guest.ends).toEqual([false]);
    const sentSoFar = guest.sent.length;
    guest.rival.send(Message.Leave, 0);
    expect(guest.take(host.sent.at(-1))).toBe(false);
    guest.rival.close();
    clock.advance(5000);
    expect(guest.sent.length).toBe(sentSoFar);
    expect(guest.ends).toEqual([false, true]);
  });

  it("is not waited for when the line is known to be gone, and a later listener hears of that too", () => {
    const { clock, guest } = connectedPair();
    guest.session.lose();
    clock.advance(100);
    guest.rival.listen(guest.listener);
    clock.advance(100);
    expect(guest.statuses).toEqual([LinkStatus.Lost, LinkStatus.Lost]);
    expect(guest.sent).toEqual([]);
  });
});

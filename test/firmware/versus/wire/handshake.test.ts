import fc from "fast-check";
import { expect, it } from "vitest";
import { decodePacket, nodeBytes } from "../../../../src/formats/packets.ts";
import { Message } from "../../../../src/firmware/versus/rival.ts";
import * as handshake from "../../../../src/firmware/versus/wire/handshake.ts";
import { compose, headOf, PacketKind, unseal, Word } from "../../../../src/firmware/versus/wire/packet.ts";
import { connectedPair, makeClock, sealed, wordsOf } from "./rig.ts";

const TERMS = { rounds: 3, roundSeconds: 200, locked: true, seed: -5 };
const LIST = 0x89abcdef;
const HOST = { address: "10.0.0.1", port: 4000 };

/** Doors that reach one another with no socket. `air.change` may alter or lose what is sent. */
function makeAir() {
  const clock = makeClock();
  const sides = new Map();
  const air = { clock, change: (packet) => packet };
  function add(peer, listHash, begin) {
    const side = { peer, sent: [], outcomes: [] };
    const door = {
      bytes: nodeBytes,
      listHash,
      now: () => clock.now,
      random: () => 0xf0000000 + sides.size,
      wake: clock.waker(() => side.outcomes.length || shake.onWake()),
      sendTo(packet, to) {
        side.sent.push(packet);
        const changed = air.change(packet);
        if (changed) clock.after(2, () => sides.get(to.address)?.take(changed, peer));
      },
      onConnected: (other, id, terms) => side.outcomes.push({ other, id, terms }),
      onRefused: (reason) => side.outcomes.push(reason),
    };
    const shake = begin(door);
    side.take = (packet, from) => {
      const words = unseal(nodeBytes, packet);
      if (words && !side.outcomes.length) shake.receive(words, from);
    };
    sides.set(peer.address, side);
    return side;
  }
  return Object.assign(air, {
    host: add(HOST, LIST, (door) => handshake.awaitGuest(door, TERMS, "KITCHEN")),
    join: (listHash = LIST) =>
      add({ address: `10.0.0.${sides.size + 1}`, port: 50_000 }, listHash, (door) =>
        handshake.joinHost(door, HOST),
      ),
  });
}

const firstSnapshot = (id) => compose(nodeBytes, PacketKind.GuestSnapshot, id, [1, 0, 0]);

function expectSeated(air, guest) {
  air.clock.advance(1500);
  expect(guest.outcomes).toEqual([{ other: HOST, id: expect.any(Number), terms: TERMS }]);
  const [{ id }] = guest.outcomes;
  expect(air.host.outcomes).toEqual([]);
  air.host.take(firstSnapshot(id), guest.peer);
  expect(air.host.outcomes).toEqual([{ other: guest.peer, id, terms: TERMS }]);
}

it("agrees on the terms and a session when two packets in three are lost", () => {
  const air = makeAir();
  const counts = {};
  air.change = (packet) => (counts[packet.length] = (counts[packet.length] ?? 0) + 1) % 3 === 0 && packet;
  const guest = air.join();
  air.clock.advance(1000);
  expectSeated(air, guest);
  expect(guest.sent).toHaveLength(9);
});

it("gives up on a host that never answers", () => {
  const air = makeAir();
  air.change = () => undefined;
  const guest = air.join();
  air.clock.advance(handshake.JOIN_MS + 500);
  expect(guest.outcomes).toEqual(["No answer from the host"]);
});

it("tells a guest with other powerups so, and keeps the seat for the next", () => {
  const air = makeAir();
  const odd = air.join(LIST + 1);
  air.clock.advance(100);
  expect(odd.outcomes).toEqual(["The other side has other powerups"]);
  expectSeated(air, air.join());
});

it("tells a guest of another version so, whatever that version's greetings hold", () => {
  const air = makeAir();
  air.change = (packet) => {
    const words = [...wordsOf(packet), 1, 2, 3];
    return sealed(words.with(Word.Head, words[Word.Head] + 0x10000));
  };
  const odd = air.join();
  air.clock.advance(100);
  expect(odd.outcomes).toEqual(["The other side has another version"]);
  air.change = (packet) => packet;
  expectSeated(air, air.join());
});

/** As the released handheld sends them, with the nonce that this rig's first guest has. */
const VERSION_1 = {
  hello: "000000000000000042570101010000f0efcdab89205fd330",
  welcome: "000000000000000042570105010000f0efcdab890c780a4f03c80100fbffffff60d456bc",
  refusal: "000000000000000042570102010000f0efcdab89e5635e09",
};
const fromHex = (hex) => Buffer.from(hex, "hex").toString("latin1");

it("refuses a guest of version 1 in a packet from which that version can tell why", () => {
  const air = makeAir();
  air.host.take(fromHex(VERSION_1.hello), { address: "10.0.0.99", port: 1 });
  expect(air.host.sent.map((packet) => [packet.length, decodePacket(packet)])).toEqual([
    [24, { kind: PacketKind.Refusal, version: 2, session: 0xf0000001 | 0, messages: [] }],
  ]);
  expectSeated(air, air.join());
});

it.each(["refusal", "welcome"])("does not play a host of version 1 that answers with a %s", (kind) => {
  const air = makeAir();
  air.change = () => undefined;
  const guest = air.join();
  guest.take(fromHex(VERSION_1[kind]), HOST);
  expect(guest.outcomes).toEqual(kind === "refusal" ? ["The other side has another version"] : []);
});

it("holds the seat against a third device, even one that knows the session", () => {
  const air = makeAir();
  const [guest, third] = [air.join(), air.join()];
  air.clock.advance(100);
  air.host.take(firstSnapshot(guest.outcomes[0].id), third.peer);
  expectSeated(air, guest);
  expect(third.outcomes).toEqual([]);
});

it("frees a seat that a stale Hello took", () => {
  const air = makeAir();
  air.host.take(compose(nodeBytes, PacketKind.Hello, 77, [LIST]), { address: "10.0.0.99", port: 1 });
  const guest = air.join();
  air.clock.advance(5000);
  expectSeated(air, guest);
  expect(guest.outcomes).toHaveLength(1);
});

it("answers a search with its name", () => {
  const { host } = makeAir();
  host.take(compose(nodeBytes, PacketKind.Seek, 77, []), { address: "10.0.0.99", port: 1 });
  expect(decodePacket(host.sent[0])).toMatchObject({ kind: PacketKind.Offer, session: 77 });
  expect(host.sent[0].slice(16, 32)).toBe("KITCHEN         ");
});

it("is not thrown by sound packets of any kind, version and length from a stranger", () => {
  const stray = fc
    .tuple(fc.nat(9), fc.constantFrom(0, 0, 0x10000), fc.nat(), fc.array(fc.integer(), { maxLength: 20 }))
    .map(([kind, version, id, body]) => sealed([0, 0, headOf(kind) + version, id, ...body]));
  fc.assert(
    fc.property(fc.array(stray), (packets) => {
      const air = makeAir();
      const guest = air.join();
      for (const packet of packets)
        for (const side of [air.host, guest]) side.take(packet, { address: "10.0.0.99", port: 1 });
      expect(guest.outcomes).toEqual([]);
      expectSeated(air, guest);
    }),
    { numRuns: 500 },
  );
});

it("keeps the bytes of version 2, as docs/formats.md shows them", () => {
  const air = makeAir();
  const guest = air.join();
  air.clock.advance(10);
  const { clock, host } = connectedPair();
  host.rival.send(Message.Garbage, 4);
  clock.advance(30);
  const packets = [guest.sent[0], air.host.sent[0], host.sent[0]];
  expect(packets.map((packet) => Buffer.from(packet, "latin1").toString("hex"))).toMatchInlineSnapshot(`
    [
      "000000000000000042570201010000f0efcdab8923e4e4db",
      "000000000000000042570205010000f0efcdab890c780a4f03c80100fbffffff20792e85",
      "000000000000000042570206cdab341201000000000000000000000004000001b877965f",
    ]
  `);
});

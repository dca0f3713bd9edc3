// Packets that pass every check of the wire, with contents that no sound rival would send.
import fc from "fast-check";
import { expect, it } from "vitest";
import { advanceTogether, SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { decodePacket, nodeBytes } from "../../../src/formats/packets.ts";
import { Message, PictureWord } from "../../../src/firmware/versus/rival.ts";
import { compose, PacketKind } from "../../../src/firmware/versus/wire/packet.ts";
import { bootToTitle, screenOf } from "../../support/handheld.ts";

const value = fc.oneof(
  fc.nat(20),
  fc.nat(0xffffff),
  fc.tuple(fc.nat(20), fc.nat(0xffff)).map(([place, own]) => place | (own << 8)),
);
const messageUpTo = (last) =>
  fc.tuple(fc.integer({ min: Message.Garbage, max: last }), value).map(([kind, low]) => (kind << 24) | low);
const snapshot = fc.record({
  picture: fc.tuple(
    ...Array(PictureWord.Lines).fill(fc.integer()),
    fc.nat(),
    fc.nat(),
    fc.integer(),
    fc.integer(),
    fc.nat(),
    fc.nat(),
    ...Array(PictureWord.Count - PictureWord.Height).fill(fc.integer()),
  ),
  messages: fc.array(
    fc.oneof({ arbitrary: messageUpTo(Message.Ready), weight: 20 }, messageUpTo(Message.Leave)),
    { maxLength: 3 },
  ),
});

async function hostInPlay(rounds) {
  let last;
  const network = new SimulatedNetwork({
    onPacket(packet) {
      if (packet.from.address === "192.168.1.3") last = packet;
    },
  });
  const host = await bootToTitle({ network, address: "192.168.1.2" });
  const guest = await bootToTitle({ network, address: "192.168.1.3" });
  host.evaluate(`blockwell.versus({ host: true, online: true, terms: { rounds: ${rounds} } })`);
  guest.evaluate(`blockwell.versus({ join: "192.168.1.2", online: true })`);
  advanceTogether([host, guest], 5000);
  expect(screenOf(host)).toBe("play");
  network.loss = 1;
  return { host, network, last };
}

it.each([0, 3])("no picture or message crashes a match of %i rounds", async (rounds) => {
  const property = fc.asyncProperty(
    fc.array(snapshot, { minLength: 12, maxLength: 12 }),
    async (snapshots) => {
      const { host, network, last } = await hostInPlay(rounds);
      const { session, snapshot: real } = decodePacket(last.bytes);
      let nextId = 0;
      snapshots.forEach(({ picture, messages }, at) => {
        const body = [real.sequence + 1 + at, nextId | ((at + 100) << 16), 0, ...picture, ...messages];
        nextId += messages.length;
        const bytes = Buffer.from(compose(nodeBytes, PacketKind.GuestSnapshot, session, body), "latin1");
        network.inject({ ...last, bytes });
        host.advance(400);
        if (at % 2) host.setButton("hard", at % 4 === 1);
      });
      expect(["play", "verdict"]).toContain(screenOf(host));
      // The link is closed once the rival has left.
      const parting = snapshots.findIndex(({ messages }) =>
        messages.some((word) => word >> 24 === Message.Leave),
      );
      expect(host.evaluate("blockwell.state().match.rivalLines")).toBe(
        snapshots.at(parting).picture[PictureWord.Lines],
      );
    },
  );
  await fc.assert(property, { numRuns: 20, endOnFailure: true });
});

// A whole Battle with the real interpreter as the host, behind its own access point.
import { bootEspruino, type EspruinoHandheld } from "../../../sim/espruino/engine.ts";
import type { Handheld } from "../../../sim/handheld.ts";
import { reachTitle } from "../../../sim/headless/play.ts";
import { ADDRESSES } from "../../../sim/match/battle.ts";
import { Bot, playBots, type Style } from "../../../sim/match/bot.ts";
import { type Datagram, SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import type { Terms } from "../../firmware/versus/rival.ts";
import type { Firmware } from "../../compiler/firmware.ts";
import { fakeDgram } from "./sockets.ts";

const TERMS = { rounds: 2, roundSeconds: 10, locked: true, seed: 1 };
const PORT = 4000;
const LONGEST_MS = 200_000;
/** Careful until it has shopped and had time to use what it bought, and then careless, so that the match ends. */
const STYLE: Style = { tapMs: 20, pieceMs: 200, blunderChance: ({ pieces }) => (pieces - 70) / 20 };

const CONNECT_FAKES = `fakes.sent = [];
fakes.modules.dgram = ${fakeDgram("fakes", "function (text, port, address) { fakes.sent.push([btoa(text), port, address]); }")};
fakes.modules.Wifi.startAP = function (name, options, done) { fakes.soon(done); }; 0`;

/** Puts the interpreter's faked socket on a network. What it returns carries the datagrams that wait, both ways. */
export function plugIn(handheld: EspruinoHandheld, network: SimulatedNetwork): () => void {
  const inbox: Datagram[] = [];
  const lease = network
    .attach({ receive: (datagram) => inbox.push(datagram), loseAccessPoint() {}, noticeStation() {} })
    .plugIn(ADDRESSES[0]);
  handheld.evaluate(CONNECT_FAKES);
  return () => {
    for (const { from, bytes } of inbox.splice(0)) {
      const text = `atob("${Buffer.from(bytes).toString("base64")}")`;
      handheld.evaluate(`fakes.onMessage && fakes.onMessage(${text}, ${JSON.stringify(from)})`);
    }
    for (const [text, port, address] of handheld.evaluate("fakes.sent.splice(0, 99)") as [
      string,
      number,
      string,
    ][])
      lease.send(PORT, { address, port }, Buffer.from(text, "base64"));
  };
}

/** Asks both sides for the match. `advance` lets time pass for them and the network. */
export type Opening = (sides: {
  host: Handheld;
  guest: Handheld;
  network: SimulatedNetwork;
  terms: Terms;
  advance: (ms: number) => void;
}) => void;

const openLocally: Opening = ({ host, guest, terms }) => {
  host.evaluate(`blockwell.versus(${JSON.stringify({ host: true, direct: true, terms })})`);
  guest.evaluate(`blockwell.versus(${JSON.stringify({ join: ADDRESSES[0], online: true })})`);
};

/** The most RAM in use from boot to the verdict. */
export function measureVersusPeak(firmware: Firmware, open = openLocally): number {
  const network = new SimulatedNetwork({ seed: TERMS.seed });
  const guest = bootMachine(firmware, { network, address: ADDRESSES[1] });
  const host = bootEspruino(firmware, { trackPeak: true });
  try {
    const handhelds = [host, guest];
    handhelds.forEach(reachTitle);
    const before = host.usedBlocks();
    const carry = plugIn(host, network);
    const fakesBlocks = host.usedBlocks() - before;
    const advance = (ms: number): void => {
      for (const handheld of handhelds) handheld.advance(ms);
      carry();
    };
    open({ host, guest, network, terms: TERMS, advance });
    playBots(
      handhelds.map((handheld, seat) => ({ handheld, bot: new Bot(handheld, seat, STYLE) })),
      advance,
      () => {
        if (host.now > LONGEST_MS) throw new Error("The benchmark's Battle did not end");
        return host.evaluate("blockwell.screen") === "verdict";
      },
    );
    host.advance(1000);
    return host.peakBlocks() - fakesBlocks;
  } finally {
    host.close();
    guest.close();
  }
}

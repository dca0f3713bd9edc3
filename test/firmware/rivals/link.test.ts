import { join } from "node:path";
import { expect, it, onTestFinished, vi } from "vitest";
import { NetworkedEspruino } from "../../../sim/espruino/networked.ts";
import { advanceTogether, SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import { DEFAULT_BOARD, loadBoard } from "../../../src/boards/load.ts";
import { buildFirmware } from "../../../src/compiler/build.ts";
import { itIsolatedOnEspruino } from "../../support/isolation.ts";

const entry = join(import.meta.dirname, "link-probe", "boot.ts");
const firmware = await buildFirmware({ board: loadBoard(DEFAULT_BOARD), entry, check: false });
const TERMS = { rounds: 3, roundSeconds: 200, locked: true, seed: -5 };
const HOSTING = { host: true, port: 4000, spam: 1, terms: TERMS, name: "KITCHEN" };
const joining = (address) => ({ host: false, address, port: 4000, spam: 2 });
const open = (side, options) => side.evaluate(`void probe.open(${JSON.stringify(options)})`);
const logOf = (side) => JSON.parse(side.evaluate("JSON.stringify(probe.log)"));
const takeLog = (side) => JSON.parse(side.evaluate("JSON.stringify(probe.log.splice(0))"));

function threeMachines(options = {}) {
  const packets = [];
  const network = new SimulatedNetwork({ ...options, onPacket: (packet) => packets.push(packet) });
  const machines = [2, 3, 4].map((last) => bootMachine(firmware, { network, address: `192.168.1.${last}` }));
  const [host, guest, third] = machines;
  open(host, HOSTING);
  return { network, packets, host, guest, third, wait: (ms) => advanceTogether(machines, ms) };
}

function connected(options) {
  const rig = threeMachines(options);
  open(rig.guest, joining("192.168.1.2"));
  rig.wait(4000);
  expect([takeLog(rig.host), takeLog(rig.guest)]).toEqual([[TERMS], [TERMS]]);
  return rig;
}

it("delivers through a change of screen on a bad network, and frees the socket at the end", () => {
  const { host, guest, wait } = connected({ loss: 0.3, repeat: 0.2, reorder: 0.2 });
  host.evaluate("probe.rival.send(1, 4), probe.leaveScreen()");
  guest.evaluate("probe.leaveScreen()");
  wait(1000);
  expect(logOf(guest)).toEqual([]);
  guest.evaluate("probe.listen()");
  host.evaluate("probe.rival.send(11, 0), probe.rival.close(), probe.leaveScreen()");
  wait(2000);
  expect(logOf(guest).join(" ")).toBe("1,4 11,0");
  expect([logOf(host), host.radio.openPorts, host.nextDue]).toEqual([["closed"], [], Infinity]);
});

it("lists a waiting host once, and not a busy one", () => {
  const { guest, third, wait } = threeMachines();
  guest.evaluate(`void probe.seek(4000, "192.168.1.255")`);
  wait(2000);
  expect(takeLog(guest)).toEqual(["KITCHEN at 192.168.1.2"]);
  guest.evaluate("probe.stop()");
  open(guest, joining("192.168.1.2"));
  wait(500);
  third.evaluate(`void probe.seek(4000, "192.168.1.255")`);
  wait(2000);
  expect(logOf(third)).toEqual([]);
});

it("turns a third device away, and takes no effect from its address", () => {
  const { network, packets, host, guest, third, wait } = connected();
  open(third, joining("192.168.1.2"));
  wait(500);
  expect([logOf(third), third.radio.openPorts]).toEqual([["The seat is taken"], []]);
  network.loss = 1;
  guest.evaluate("probe.rival.send(1, 4)");
  wait(100);
  const attack = packets.findLast(({ from }) => from.address === "192.168.1.3");
  network.inject({ ...attack, from: { ...attack.from, address: "192.168.1.4" } });
  wait(100);
  expect(logOf(host)).toEqual([]);
  network.inject(attack);
  wait(100);
  expect(logOf(host)).toEqual([[1, 4]]);
});

it("outlives empty and oversized datagrams on both sides", () => {
  const { network, packets, host, guest, wait } = connected();
  const { from, to } = packets.at(-1);
  for (const bytes of [new Uint8Array(2000), new Uint8Array(0)]) {
    network.inject({ from, to, bytes });
    network.inject({ from: to, to: from, bytes });
  }
  for (const side of [host, guest]) side.evaluate("probe.rival.send(1, 4)");
  wait(8000);
  expect([logOf(host), logOf(guest)]).toEqual([[[1, 4]], [[1, 4]]]);
});

it("sends nothing more once WiFi is down", () => {
  const { packets, guest, wait } = connected();
  packets.length = 0;
  guest.evaluate("probe.link.drop(), probe.rival.send(1, 4)");
  wait(2000);
  expect(logOf(guest)).toEqual(["status 2"]);
  expect(packets.filter(({ from }) => from.address === "192.168.1.3")).toEqual([]);
});

it.each([
  [joining("kitchen"), "Not an IPv4 address: kitchen"],
  [{ ...HOSTING, port: 0 }, "The port must be 1 to 65535"],
  [HOSTING, "Cannot open port 4000"],
])("refuses %j", (options, reason) => {
  const { host, wait } = threeMachines();
  open(host, options);
  wait(100);
  expect(logOf(host)).toEqual([reason]);
});

itIsolatedOnEspruino("finds, joins and talks between two real interpreters", async () => {
  const [host, guest] = [0, 1].map(() => new NetworkedEspruino(firmware));
  onTestFinished(() => [host, guest].forEach((side) => side.close()));
  const logBecomes = async (side, log) => {
    await vi.waitFor(() => expect(logOf(side)).toEqual(log), 20_000);
    takeLog(side);
  };
  open(host, HOSTING);
  guest.evaluate(`void probe.seek(4000, "127.255.255.255")`);
  await logBecomes(guest, ["KITCHEN at 127.0.0.1"]);
  guest.evaluate("probe.stop()");
  open(guest, joining("127.0.0.1"));
  for (const side of [host, guest]) await logBecomes(side, [TERMS]);
  const values = Array.from({ length: 45 }, (_, at) => 0xffffff - at);
  for (const side of [host, guest]) {
    side.evaluate(
      `probe.rival.show(new Int32Array(50).fill(-7).fill(0, 10, 12).fill(0, 14, 16)), probe.leaveScreen(), probe.listen()`,
    );
  }
  for (const side of [host, guest])
    await vi.waitFor(() => expect(takeLog(side)).toContain("picture -7 -7"), 20_000);
  for (const side of [host, guest])
    side.evaluate(`[${values.join()}].forEach(function (value) { probe.rival.send(2, value); })`);
  for (const side of [host, guest])
    await logBecomes(
      side,
      values.map((value) => [2, value]),
    );
  host.evaluate("probe.rival.send(11, 0), probe.rival.close()");
  await logBecomes(guest, [[11, 0]]);
  await logBecomes(host, ["closed"]);
  open(host, HOSTING);
  guest.evaluate("probe.link.cancel()");
  open(guest, joining("127.0.0.1"));
  await logBecomes(host, [TERMS]);
});

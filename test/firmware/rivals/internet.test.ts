// The screens of a match across the internet.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { bootEspruino } from "../../../sim/espruino/engine.ts";
import { reachTitle } from "../../../sim/headless/play.ts";
import { advanceTogether, SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import { planScreen } from "../../../src/art/plan.ts";
import { planVersus } from "../../../src/art/versusPlan.ts";
import { packRelay, RELAY_SAVE as SAVE_NAME } from "../../../src/cli/flash/relay.ts";
import { packSave } from "../../../src/formats/saves.ts";
import { LinkStatus, Message } from "../../../src/firmware/versus/rival.ts";
import { CODE_ALPHABET, makeCode } from "../../../src/firmware/versus/relay/code.ts";
import { COUNTDOWN_MS, RESULTS_MS } from "../../../src/firmware/versus/state.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import { attackWith, say, SCRIPTED_RIVAL, setStatus } from "../../support/match.ts";
import { firmwareFor } from "../../support/firmware.ts";
import { bootToTitle, pictureHash, screenOf, stateOf } from "../../support/handheld.ts";
import { back, choose, labelsOf, menuOf, tap } from "../../support/menus.ts";
import { RELAY as MODEL_RELAY, TurnServer } from "../../support/turn-server.ts";

const HOME = { ssid: "Attic", password: "correct horse" };
const HOME_SAVE = ["save.wifi.0", readFileSync(new URL("wifi-v1.bin", import.meta.url))];
/** `RELAY` as version 1 stored it. */
const RELAY_SAVE = ["save.relay.0", readFileSync(new URL("relay-v1.bin", import.meta.url))];
const RELAY = {
  address: "127.0.0.1",
  port: 3478,
  user: "ada",
  realm: "attic",
  key: "7922e3549cb6111f5ffd05099b65227b",
};
const CODE = makeCode(49_200, 0x5a5a5);
const MISTYPED = CODE.slice(0, 2) + (CODE[2] === "7" ? "8" : "7") + CODE.slice(3);

/** Turns each character the short way round, and goes on to the next. */
function enterCode(handheld, code) {
  for (const character of code) {
    const { code: shown, place } = stateOf(handheld);
    const turns = (CODE_ALPHABET.indexOf(character) - CODE_ALPHABET.indexOf(shown[place]) + 32) % 32;
    for (let left = Math.min(turns, 32 - turns); left > 0; left--)
      tap(handheld, turns > 16 ? "left" : "right");
    tap(handheld, "cw");
  }
}

async function bootAtHome(board, files = [HOME_SAVE, RELAY_SAVE]) {
  const packets = [];
  const network = new SimulatedNetwork({ home: HOME, onPacket: (packet) => packets.push(packet) });
  return { machine: await bootToTitle({ board, network, files }), packets };
}

/** As behind a symmetric NAT. */
const onlyToRelay = (network) => ({
  attach: (adapter) =>
    network.attach({
      receive: (datagram, afterMs) =>
        datagram.from.address === MODEL_RELAY.address && adapter.receive(datagram, afterMs),
      loseAccessPoint: () => adapter.loseAccessPoint(),
      noticeStation() {},
    }),
});

/** The pixels of the well's upper half, which holds the verdict's heading. */
function headingOf(handheld) {
  const { width, rgba } = handheld.picture();
  const { stage } = planVersus(planScreen(handheld.board.display));
  const rows = Array.from({ length: stage.height >> 1 }, (_, row) => stage.y + row);
  return rows.map((y) =>
    rgba.subarray(4 * (y * width + stage.x), 4 * (y * width + stage.x + stage.width)).join(),
  );
}

async function lostHeading(board, failure) {
  const handheld = await bootToRoute(board);
  pictureWith(handheld, { failure });
  setStatus(handheld, LinkStatus.Lost);
  return headingOf(handheld);
}

describe.each(["devkit-240", "t-display"])("on %s", (board) => {
  it.each([
    ["NO RELAY OR HOME NETWORK IS STORED. FLASH WITH --RELAY --WIFI", []],
    ["NO RELAY IS STORED. FLASH WITH --RELAY", [HOME_SAVE]],
    ["NO HOME NETWORK IS STORED. FLASH WITH --WIFI", [RELAY_SAVE]],
  ])("says %s", async (reason, files) => {
    const { machine } = await bootAtHome(board, files);
    choose(machine, "VERSUS");
    for (const label of ["HOST ONLINE", "JOIN ONLINE"]) {
      choose(machine, label);
      expect(menuOf(machine).notes.join(" ").trim()).toBe(reason);
      expect(machine.radio.stationOn).toBe(false);
      choose(machine, "CONTINUE");
    }
  });

  it("catches a mistyped code with the radio off, and keeps it for correction", async () => {
    const { machine, packets } = await bootAtHome(board);
    choose(machine, "VERSUS", "JOIN ONLINE");
    enterCode(machine, MISTYPED);
    machine.advance(3000);
    expect(stateOf(machine)).toMatchObject({ code: MISTYPED, place: 0, note: "MISTYPED: CHECK IT" });
    expect([machine.radio.stationOn, packets]).toEqual([false, []]);
    enterCode(machine, CODE.slice(0, 4));
    back(machine);
    expect(stateOf(machine)).toMatchObject({ code: CODE, place: 3 });
    enterCode(machine, CODE.slice(3));
    machine.advance(2000);
    expect([screenOf(machine), machine.radio.joined]).toEqual(["lobby", HOME]);
    expect(packets).not.toEqual([]);
    back(machine);
    machine.advance(3000);
    expect(machine.radio.stationOn).toBe(false);
  });

  it("plays from the host's code to a relay that dies, by the buttons alone", async () => {
    const network = new SimulatedNetwork({ home: HOME, delayMs: 10 });
    const files = [HOME_SAVE, packSave(SAVE_NAME, packRelay(MODEL_RELAY))];
    const machines = [];
    for (const _ of ["host", "guest"])
      machines.push(await bootToTitle({ board, network: onlyToRelay(network), files }));
    const server = new TurnServer(network, () => machines[0].now);
    const [host, guest] = machines.map((machine) => ({
      board: machine.board,
      evaluate: (source) => machine.evaluate(source),
      setButton: (name, down) => machine.setButton(name, down),
      advance: (ms) => advanceTogether(machines, ms),
    }));
    choose(host, "VERSUS", "HOST ONLINE", "START");
    host.advance(5000);
    const shown = menuOf(host).notes.find((note) => note.startsWith("#"));
    choose(guest, "VERSUS", "JOIN ONLINE");
    enterCode(guest, shown.replace(/[#-]/g, ""));
    guest.advance(10_000);
    for (const side of [host, guest])
      expect([screenOf(side), stateOf(side).match.path]).toEqual(["play", "relay"]);
    server.isDead = true;
    guest.advance(40_000);
    for (const machine of machines) {
      expect([stateOf(machine).match.verdict, machine.radio.stationOn]).toEqual(["connection lost", false]);
      expectFullRedrawToMatch(machine);
      expect(headingOf(machine)).toEqual(await lostHeading(board, "THE RELAY STOPPED"));
    }
  });

  it("leaves nothing of one character under the next", async () => {
    const { machine } = await bootAtHome(board);
    choose(machine, "VERSUS", "JOIN ONLINE");
    enterCode(machine, "WW");
    back(machine);
    const before = pictureHash(machine);
    for (let turns = 0; turns < CODE_ALPHABET.length; turns++) tap(machine, "right");
    expect(pictureHash(machine)).toBe(before);
  });

  it("offers a host's terms, and takes no relay along to a local match", async () => {
    const { machine } = await bootAtHome(board);
    choose(machine, "VERSUS", "HOST ONLINE");
    expect(labelsOf(machine)).toEqual(["START", "GAME", "ROUNDS", "TIME", "LOCKED"]);
    back(machine);
    choose(machine, "COMPUTER", "START");
    expect(screenOf(machine)).toBe("countdown");
  });
});

it("turns a character for as long as a pad's button is held", async () => {
  const { machine } = await bootAtHome("devkit-240");
  choose(machine, "VERSUS", "JOIN ONLINE");
  machine.setButton("right", true);
  machine.advance(1000);
  machine.setButton("right", false);
  machine.advance(1000);
  expect(stateOf(machine).code).toBe("90000000");
});

const REFUSED = [
  [{ code: CODE }, "NO RELAY WAS GIVEN"],
  [{ host: true, relayOnly: true }, "NO RELAY WAS GIVEN"],
  [{ code: MISTYPED, relay: RELAY }, "THE CODE IS MISTYPED"],
  [{ code: 12, relay: RELAY }, "THE CODE IS MISTYPED"],
  [{ join: "127.0.0.1", relay: RELAY }, "A RELAY NEEDS HOST OR CODE"],
  [{ host: true, relay: "turn:ada:secret@attic" }, "THE RELAY NEEDS AN IPV4 ADDRESS"],
  [{ host: true, relay: { ...RELAY, port: undefined } }, "THE RELAY'S PORT MUST BE 1 TO 65535"],
  [{ host: true, relay: { ...RELAY, key: "g".repeat(32) } }, "THE RELAY NEEDS A USER, A REALM AND A KEY"],
  [{ host: true, relay: RELAY }, "NO HOME NETWORK IS STORED"],
];

function reasonsFrom(handheld) {
  return REFUSED.map(([request]) => {
    handheld.evaluate(`blockwell.versus(${JSON.stringify(request)})`);
    handheld.advance(50);
    return [request, stateOf(handheld).reason];
  });
}

it("refuses the console's bad requests", async () => {
  expect(reasonsFrom(await bootToTitle({ board: "devkit-240" }))).toEqual(REFUSED);
});

/** A round against a scripted rival, on a line whose route is the global `route`. */
async function bootToRoute(board, boot = bootMachine, roundSeconds = 60) {
  const firmware = await firmwareFor(board);
  const openLine = Buffer.from(firmware.files.get("lobby.wifi.line")).toString("latin1").replace(/;$/, "");
  const files = new Map([
    ...firmware.files,
    [
      "lobby.wifi.line",
      Buffer.from(
        `(function (radio) { return Object.assign(${openLine}(radio), { route: route }); });`,
        "latin1",
      ),
    ],
    [
      "rivals.lan.link",
      Buffer.from("(function (to) { setTimeout(to.onConnected, 0, rival, to.terms); return {}; });"),
    ],
  ]);
  const handheld = boot({ ...firmware, files });
  reachTitle(handheld);
  handheld.evaluate(SCRIPTED_RIVAL);
  handheld.evaluate('global.route = { path: "relay" }');
  handheld.evaluate(
    `blockwell.versus({ host: true, online: true, terms: { seed: 1, roundSeconds: ${roundSeconds} } })`,
  );
  handheld.advance(COUNTDOWN_MS + 100);
  return handheld;
}

/** The picture a second after the route became this. */
function pictureWith(handheld, route) {
  handheld.evaluate(`Object.assign(route, ${JSON.stringify(route)})`);
  handheld.advance(1000);
  return pictureHash(handheld);
}

function expectFullRedrawToMatch(handheld) {
  const before = pictureHash(handheld);
  handheld.evaluate("blockwell.state(true)");
  expect(pictureHash(handheld)).toBe(before);
}

describe.each(["devkit-240", "devkit-320", "t-display"])("the route on %s", (board) => {
  it("shows each change of the path or the round trip, and leaves nothing of the last", async () => {
    const [steady, changing] = [await bootToRoute(board), await bootToRoute(board)];
    const usual = { path: "relay", ms: 85 };
    for (const route of [{ ms: 4000 }, { ms: 7 }, { path: "direct" }]) {
      expect(pictureWith(changing, route)).not.toBe(pictureWith(steady, usual));
      expectFullRedrawToMatch(changing);
      expect(pictureWith(changing, usual)).toBe(pictureWith(steady, usual));
    }
    attackWith(changing, "Mirror");
    pictureWith(changing, { ms: 120 });
    expectFullRedrawToMatch(changing);
  });

  it("stays off the store", async () => {
    const handheld = await bootToRoute(board, bootMachine, 10);
    handheld.advance(10_000);
    say(handheld, Message.RoundOver, 1);
    handheld.advance(RESULTS_MS + 100);
    expect(screenOf(handheld)).toBe("store");
    pictureWith(handheld, { path: "direct", ms: 30 });
    expectFullRedrawToMatch(handheld);
  });

  it("tells a relay that died from a rival who was lost", async () => {
    expect(await lostHeading(board, "THE RELAY STOPPED")).not.toEqual(await lostHeading(board));
  });
});

it("sends the display nothing for a route that has not changed", async () => {
  const [steady, changing] = [await bootToRoute("devkit-240"), await bootToRoute("devkit-240")];
  for (const handheld of [steady, changing]) {
    setStatus(handheld, LinkStatus.Lost);
    pictureWith(handheld, { ms: 85 });
  }
  const sentDuring = (handheld, route) => {
    const before = handheld.spi.total.bytes;
    pictureWith(handheld, route);
    return handheld.spi.total.bytes - before;
  };
  expect(sentDuring(steady, { ms: 85 })).toBe(0);
  expect(sentDuring(changing, { ms: 86 })).toBeGreaterThan(0);
});

itOnEspruino("draws the route, and refuses, on the real interpreter as on Node", async () => {
  const [real, node] = [await bootToRoute("t-display", bootEspruino), await bootToRoute("t-display")];
  try {
    for (const route of [{}, { path: "direct", ms: 123 }])
      expect(pictureWith(real, route)).toBe(pictureWith(node, route));
    expect(reasonsFrom(real)).toEqual(REFUSED);
  } finally {
    real.close();
  }
});

itOnEspruino("takes a code on the real interpreter as on Node, within 3,200 blocks", async () => {
  const files = [HOME_SAVE, RELAY_SAVE];
  const firmware = await firmwareFor("t-display");
  const real = bootEspruino(
    { ...firmware, files: new Map([...firmware.files, ...files]) },
    { trackPeak: true },
  );
  try {
    reachTitle(real);
    const pictures = [real, await bootToTitle({ board: "t-display", files })].map((handheld) => {
      choose(handheld, "VERSUS", "JOIN ONLINE");
      enterCode(handheld, "1Z2Y0003");
      expect(stateOf(handheld).note).toBe("MISTYPED: CHECK IT");
      return pictureHash(handheld);
    });
    expect(pictures[0]).toBe(pictures[1]);
    expect(real.blocksize === 14 ? real.peakBlocks() : 0).toBeLessThanOrEqual(3200);
  } finally {
    real.close();
  }
});

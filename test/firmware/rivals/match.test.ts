import { readFileSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, it } from "vitest";
import { bootEspruino } from "../../../sim/espruino/engine.ts";
import { reachTitle } from "../../../sim/headless/play.ts";
import { advanceTogether, SimulatedNetwork } from "../../../sim/machine/radio/network.ts";
import { bootMachine } from "../../../sim/machine/node.ts";
import { bootPair, openingLines } from "../../../sim/match/battle.ts";
import { Look } from "../../../src/firmware/versus/powerup.ts";
import { LinkStatus, Message } from "../../../src/firmware/versus/rival.ts";
import { COUNTDOWN_MS, RESULTS_MS, STORE_MS } from "../../../src/firmware/versus/state.ts";
import { itOnEspruino } from "../../support/espruino.ts";
import {
  attackWith,
  bootToMatch,
  bootToRound,
  placeOf,
  say,
  setStatus,
  showRival,
} from "../../support/match.ts";
import { firmwareFor } from "../../support/firmware.ts";
import { pictureHash, press, screenOf, stateOf } from "../../support/handheld.ts";
import { tap } from "../../support/menus.ts";
import { writeSources } from "../../compiler/programs.ts";
import { testMatchOn } from "./matchOnBoard.ts";
import {
  SLOW,
  HEIGHTS,
  advanceTo,
  aimPiece,
  bootToStore,
  expectFullRedrawToMatch,
  leaveStore,
  matchOf,
  messagesOf,
  placePiece,
  tapAll,
} from "./matchSteps.ts";

describe("the course of a match", { timeout: SLOW }, () => {
  it("counts down, after a key if asked to, and holds the game still meanwhile", async () => {
    const pair = bootPair(await firmwareFor(), new SimulatedNetwork({ seed: 1 }), () => ({}));
    const [handheld, guest] = pair;
    handheld.evaluate("blockwell.versus({ host: true, online: true, waitsForKey: true })");
    guest.evaluate(openingLines({})[1].replace("{", "{ waitsForKey: true, "));
    advanceTogether(pair, 10_000);
    const { piece } = stateOf(handheld);
    press(handheld, "hard");
    const beats = [0, 1, 2, 3].map(() => {
      expect([screenOf(handheld), stateOf(handheld).piece]).toEqual(["countdown", piece]);
      const picture = pictureHash(handheld);
      handheld.advance(COUNTDOWN_MS / 4 + 1);
      return picture;
    });
    expect(new Set(beats).size).toBe(4);
    expect(screenOf(handheld)).toBe("play");
  });

  it("goes through the results and a store that nobody can pause, and lets go of held buttons", async () => {
    const handheld = await bootToRound({ roundSeconds: 10 });
    press(handheld, "wait:9800 +left wait:300 -left");
    const { piece } = stateOf(handheld);
    expect([screenOf(handheld), messagesOf(handheld)]).toEqual(["round", [Message.RoundOver]]);
    handheld.advance(60_000);
    say(handheld, Message.RoundOver, 3);
    handheld.advance(RESULTS_MS);
    expect(screenOf(handheld)).toBe("store");
    tapAll(handheld, "pause");
    handheld.advance(STORE_MS - 200);
    expect(messagesOf(handheld)).not.toContain(Message.Ready);
    handheld.advance(200);
    expect(messagesOf(handheld)).toContain(Message.Ready);
    say(handheld, Message.Ready);
    expect(stateOf(handheld)).toMatchObject({ piece, level: 3, match: { round: 2 } });
    advanceTo(handheld, "play");
    handheld.advance(300);
    expect(stateOf(handheld).piece.cells[0][0]).toBe(piece.cells[0][0]);
  });

  it.each([
    ["lost", Message.Survived],
    ["draw", Message.ToppedOut],
  ])("shows %s only once the rival has answered a top-out", async (verdict, answer) => {
    const handheld = await bootToRound({ rounds: 0 });
    while (screenOf(handheld) === "play") tap(handheld, "hard");
    expect([screenOf(handheld), matchOf(handheld).verdict]).toEqual(["verdict", null]);
    say(handheld, answer);
    expect(matchOf(handheld).verdict).toBe(verdict);
    expectFullRedrawToMatch(handheld);
  });

  it("corrects the rival's lines in the verdict when the last picture comes after it", async () => {
    const [early, late] = [await bootToRound(), await bootToRound()];
    showRival(early, { heights: HEIGHTS, lines: 7 });
    for (const side of [early, late]) say(side, Message.ToppedOut);
    showRival(late, { heights: HEIGHTS, lines: 7 });
    expect(pictureHash(late)).toBe(pictureHash(early));
    press(late, "wait:1000 cw wait:50");
    expect(messagesOf(late)).toEqual([Message.Survived, Message.Rematch]);
  });

  it("ends when the rival leaves or the link is lost, and offers no rematch", async () => {
    const [left, lost] = [await bootToMatch(), await bootToStore()];
    say(left, Message.Leave);
    setStatus(lost, LinkStatus.Lost);
    expect([left, lost].map((side) => matchOf(side).verdict)).toEqual(["rival left", "connection lost"]);
    for (const side of [left, lost]) {
      expect(side.evaluate("rival.closes")).toBe(1);
      expectFullRedrawToMatch(side);
      press(side, "wait:1100 cw wait:50 hold wait:50");
      expect(messagesOf(side)).not.toContain(Message.Rematch);
      expect(screenOf(side)).toBe("menu");
    }
  });

  it("starts a rematch on the next seed once both have asked, and ignores presses meant for the game", async () => {
    const handheld = await bootToRound();
    attackWith(handheld, "Mirror");
    press(handheld, "hard");
    say(handheld, Message.ToppedOut);
    tapAll(handheld, "cw hold");
    expect([matchOf(handheld).verdict, messagesOf(handheld)]).toEqual(["won", [Message.Survived]]);
    press(handheld, "wait:1000 cw");
    say(handheld, Message.Rematch);
    expect(handheld.evaluate("[rival.listens, rival.closes]")).toEqual([2, 0]);
    expect(pictureHash(handheld)).toBe(pictureHash(await bootToMatch({ seed: 2 })));
  });

  it("counts down to the next round when DONE is pressed as the store's time runs out", async () => {
    for (const msEarly of [2, 6]) {
      const cost = {};
      const handheld = await bootToRound({ roundSeconds: 10, options: { cost } });
      advanceTo(handheld, "round");
      say(handheld, Message.RoundOver);
      while (screenOf(handheld) !== "store") handheld.advance(1);
      const closesAt = handheld.now + STORE_MS;
      say(handheld, Message.Ready);
      handheld.advance(closesAt - msEarly - handheld.now);
      // At this speed the store's last timer is due before the press has been dealt with.
      Object.assign(cost, { perHandler: 4, perTransaction: 0.25, perByte: 0.002 });
      press(handheld, "+hold wait:1500");
      expect(screenOf(handheld)).toBe("countdown");
    }
  });

  it("logs the piece of each lock, on a hidden stack too", async () => {
    const handheld = await bootToMatch({
      boot(firmware, options) {
        const machine = bootMachine(firmware, options);
        reachTitle(machine);
        machine.evaluate(`(locks = [], blockwell.log = function (kind, what) {
          if (kind === "lock") locks.push(what.piece);
        }, 0)`);
        return machine;
      },
    });
    advanceTo(handheld, "play");
    const dropped = [false, true].map((isHidden) => {
      if (isHidden) attackWith(handheld, "Invisible");
      const { type } = stateOf(handheld).piece;
      tap(handheld, "hard");
      return type;
    });
    expect(handheld.evaluate("locks")).toEqual(dropped);
  });

  it("gives up by choice, and never stops the game", async () => {
    const handheld = await bootToRound();
    const { piece } = stateOf(handheld);
    tapAll(handheld, "pause pause left pause pause");
    handheld.advance(3100);
    tapAll(handheld, "pause");
    expect(stateOf(handheld).piece.cells[0]).toEqual([piece.cells[0][0] - 1, piece.cells[0][1] - 3]);
    press(handheld, "choose:GIVE_UP");
    expect([screenOf(handheld), messagesOf(handheld)]).toEqual(["menu", [Message.Leave]]);
    expect(handheld.evaluate("[rival.closes, typeof blockwell.tool]")).toEqual([1, "undefined"]);
  });

  it("shows the rival its well and its waiting rows", async () => {
    const handheld = await bootToRound();
    press(handheld, "hard wait:10");
    say(handheld, Message.Garbage, 3);
    const words = handheld.evaluate("[].slice.call(rival.picture)");
    const floor = words.slice(0, 10).map((column) => ((column >> 27) & 1 ? "#" : "."));
    expect(floor.join("")).toBe(stateOf(handheld).well.at(-1).replace(/\w/g, "#"));
    expect(words[11]).toBe(3);
  });

  it("shows the rival a clear whose flash is over before it could be drawn", async () => {
    const cost = { perHandler: 0 };
    const handheld = await bootToRound({ options: { cost } });
    while (!stateOf(handheld).lines) {
      aimPiece(handheld);
      cost.perHandler = 250;
      press(handheld, "hard wait:1500");
      cost.perHandler = 0;
      handheld.advance(500);
    }
    expect(handheld.evaluate("rival.picture[10]")).toBe(stateOf(handheld).lines);
  });

  it.each([
    ["verdict", (handheld) => say(handheld, Message.ToppedOut)],
    ["round", (handheld) => handheld.advance(200)],
  ])("shows the rival a clear whose flash is cut short by the %s", async (screen, cutShort) => {
    const handheld = await bootToRound({ roundSeconds: 20 });
    const endsAt = handheld.now + 20_000;
    const rehearsal = await bootToRound();
    while (!stateOf(rehearsal).lines) placePiece(rehearsal);
    while (stateOf(handheld).pieces < stateOf(rehearsal).pieces - 1) placePiece(handheld);
    aimPiece(handheld);
    if (screen === "round") handheld.advance(endsAt - 100 - handheld.now);
    tap(handheld, "hard");
    cutShort(handheld);
    const { lines, well } = stateOf(handheld);
    expect([screenOf(handheld), well.some((row) => !row.includes("."))]).toEqual([screen, true]);
    expect(handheld.evaluate("rival.picture[10]")).toBe(lines);
  });
});

describe.each(["devkit-240", "devkit-320", "t-display"])("on %s", { timeout: SLOW }, (board) => {
  testMatchOn(board);
});

describe("the picture", { timeout: SLOW }, () => {
  it("hides the stack wherever the pieces have gone", async () => {
    const sides = [await bootToRound(), await bootToRound()];
    sides.forEach((side, at) => {
      const shifts = at ? "left left left" : "right right right";
      tapAll(side, `${shifts} hard`);
      attackWith(side, "Invisible");
      tapAll(side, `${shifts} hard`);
    });
    expect(stateOf(sides[0]).well).not.toEqual(stateOf(sides[1]).well);
    expect(pictureHash(sides[0])).toBe(pictureHash(sides[1]));
  });

  it("takes attacks in the store, where the well's tiles are out of RAM, and shows them in the next round", async () => {
    const handheld = await bootToStore();
    const store = pictureHash(handheld);
    for (const name of ["Invisible", "Mirror", "Spin", "Swap", "Garbage"]) attackWith(handheld, name);
    showRival(handheld, { heights: HEIGHTS, waiting: 2 });
    expect(pictureHash(handheld)).toBe(store);
    leaveStore(handheld);
    placePiece(handheld);
    expect(matchOf(handheld).looks).toBe(Look.HiddenStack | Look.Mirrored);
    expectFullRedrawToMatch(handheld);
  });

  it("shows a traded well and stolen coins at once", async () => {
    const handheld = await bootToRound();
    press(handheld, "hard wait:50");
    attackWith(handheld, "Trade");
    const halfRows = Array(2 * stateOf(handheld).well.length).fill(Message.Cells);
    expect(messagesOf(handheld)).toEqual([...halfRows, Message.Well]);
    for (const kinds of [0x54321, 0x08876, 0x00003]) say(handheld, Message.Cells, kinds);
    say(handheld, Message.Well, placeOf("Trade"));
    expect(stateOf(handheld).well).toEqual(["T.........", "IOTSZJLXX."]);
    expectFullRedrawToMatch(handheld);
    say(handheld, Message.Coins, 9);
    attackWith(handheld, "Steal");
    expectFullRedrawToMatch(handheld);
    expect([matchOf(handheld).coins, messagesOf(handheld).at(-1)]).toEqual([4, Message.Coins]);
  });

  it("says that it is reconnecting for as long as it is, in the store too", async () => {
    for (const handheld of [await bootToRound(), await bootToStore()]) {
      const before = pictureHash(handheld);
      setStatus(handheld, LinkStatus.Reconnecting);
      expect(pictureHash(handheld)).not.toBe(before);
      setStatus(handheld, LinkStatus.Connected);
      expect(pictureHash(handheld)).toBe(before);
    }
  });

  it("names a user's powerup in the store, the toolbar and the lists", async () => {
    const example = /## A powerup\n.*?```ts\n(.*?)```/s.exec(readFileSync("docs/extending.md", "utf8"))![1];
    const own = placeOf("Invisible") + 1;
    const pictures = [];
    for (const name of ["Drought", "Famine"]) {
      const powerups = dirname(writeSources({ "mine.ts": example.replace("Drought", name) }));
      const handheld = await bootToStore({ powerups });
      tap(handheld, "cw");
      expect(matchOf(handheld).bar[0]).toBe(own);
      leaveStore(handheld);
      handheld.advance(100);
      const inToolbar = pictureHash(handheld);
      tap(handheld, "tool");
      say(handheld, Message.Powerup, own);
      pictures.push(inToolbar, pictureHash(handheld));
    }
    expect(new Set(pictures).size).toBe(4);
  });
});

itOnEspruino("the real interpreter draws each phase of a Battle as Node does", async () => {
  async function watch(boot) {
    const handheld = await bootToRound({ boot, roundSeconds: 10, locked: true });
    const seen = [];
    const look = () => seen.push([screenOf(handheld), pictureHash(handheld), stateOf(handheld)]);
    showRival(handheld, { heights: HEIGHTS, waiting: 2, active: [["Shield", 32]] });
    for (const name of ["Upside down", "Invisible", "Reverse"]) attackWith(handheld, name);
    say(handheld, Message.Garbage, 2);
    press(handheld, "left left ccw wait:600 hard wait:50 pause wait:50");
    look();
    handheld.advance(10_000);
    say(handheld, Message.RoundOver, 4);
    look();
    press(handheld, `wait:${RESULTS_MS} left wait:50 left wait:50 cw wait:50`);
    look();
    leaveStore(handheld);
    say(handheld, Message.ToppedOut);
    look();
    say(handheld, Message.Rematch);
    press(handheld, "wait:1100 cw wait:50");
    look();
    handheld.close();
    return seen;
  }
  const onEspruino = await watch(bootEspruino);
  expect(onEspruino.map(([screen]) => screen)).toEqual(["play", "round", "store", "verdict", "countdown"]);
  expect(onEspruino).toEqual(await watch(undefined));
});

// What a Battle tells its player, read back from the panel's pixels.
import { expect, it } from "vitest";
import { controlsOf, tapFor } from "../../../sim/headless/menus.ts";
import { applyPatch, blankBitmap, pixelOf } from "../../../sim/terminal/bitmap.ts";
import { TextReader } from "../../../sim/terminal/text-reader.ts";
import { iconColours, packIcons, SCREEN_ICONS } from "../../../src/art/icons.ts";
import { toRgb565 } from "../../../src/art/image.ts";
import { planScreen } from "../../../src/art/plan.ts";
import { planStore } from "../../../src/art/storePlan.ts";
import { planVersus } from "../../../src/art/versusPlan.ts";
import { loadBoard } from "../../../src/boards/load.ts";
import { listPowerups } from "../../../src/compiler/powerups.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { pictureHash, press, screenOf } from "../../support/handheld.ts";
import { attackWith, bootToRound, placeOf, say, showRival } from "../../support/match.ts";
import { tap } from "../../support/menus.ts";
import {
  advanceTo,
  bootToStore,
  expectFullRedrawToMatch,
  HEIGHTS,
  leaveStore,
  matchOf,
  messagesOf,
  placePiece,
  tapAll,
} from "./matchSteps.ts";

const POWERUPS = listPowerups();
const COLOURS = iconColours(0).map(toRgb565);
const ICONS = [
  ["Padlock", SCREEN_ICONS[0]],
  ["Eye", SCREEN_ICONS[1]],
  ...POWERUPS.map(({ name, icon }) => [name, icon]),
].map(([name, rows]) => ({
  name,
  inked: [...packIcons([rows])].flatMap((ink, at) =>
    ink ? [[Math.floor(at / 9), at % 9, COLOURS[ink]]] : [],
  ),
}));
const nameOf = (place) => POWERUPS[place].name;

function bitmapOf(handheld) {
  handheld.advance(0);
  const picture = handheld.picture();
  const bitmap = blankBitmap(picture.width, picture.height);
  applyPatch(bitmap, { x: 0, y: 0, ...picture });
  return bitmap;
}

/** The icons in some boxes, at either size, in reading order. */
function iconsIn(handheld, ...boxes) {
  const bitmap = bitmapOf(handheld);
  const found = [];
  for (const box of boxes)
    for (let y = box.y; y <= box.y + box.height - 9; y++)
      for (let x = box.x; x <= box.x + box.width - 9; x++)
        for (const scale of [1, 2])
          for (const { name, inked } of ICONS) {
            const isAt = (corner) =>
              inked.every(
                ([dx, dy, colour]) =>
                  pixelOf(bitmap, x + dx * scale + corner, y + dy * scale + corner) === colour,
              );
            if (isAt(0) && isAt(scale - 1)) found.push(name);
          }
  return found;
}

export function testExplanationsOn(board: string, words: { undo: string; firing: string }): void {
  const screen = planScreen(loadBoard(board).display);
  const [plan, store] = [planVersus(screen), planStore(screen)];
  let reader;

  function textIn(handheld, { x, y, width, height }) {
    reader ??= new TextReader(screen);
    return reader
      .read(bitmapOf(handheld))
      .filter((run) => run.x >= x && run.x < x + width && run.y >= y && run.y < y + height)
      .map((run) => run.text)
      .join(" ");
  }

  it("says in the store what each offer does, and how to fire it", async () => {
    const handheld = await bootToStore({ board, locked: true });
    const { offers } = matchOf(handheld);
    expect(iconsIn(handheld, store.list)).toEqual(offers.map(nameOf));
    expect(textIn(handheld, store.firing)).toBe(words.firing);
    for (const place of offers) {
      const { name, hint, price, pieces, isAttack, unlocks, waitsForStore } = POWERUPS[place];
      const lasts = pieces
        ? `${pieces} PIECES`
        : unlocks
          ? "ALL MATCH"
          : waitsForStore
            ? "NEXT STORE"
            : "INSTANT";
      expect(textIn(handheld, store.list)).toContain(`${name.toUpperCase()} ${price}`);
      expect(textIn(handheld, store.facts)).toBe(`ON ${isAttack ? "RIVAL" : "YOU"} ${lasts}`);
      expect(textIn(handheld, store.hint)).toBe(hint.toUpperCase());
      tap(handheld, "right");
    }
    const { rows, selected } = controlsOf(handheld);
    expect(rows[selected]).toBe("DONE");
    expectFullRedrawToMatch(handheld);
  });

  it("undoes a purchase by the key that it names, by its row and by going back, and says why it refuses one", async () => {
    const handheld = await bootToStore({ board });
    const { coins, offers } = matchOf(handheld);
    const undoings = [
      () => tap(handheld, words.undo === "B" ? "ccw" : "hard"),
      () => tapFor(handheld, controlsOf(handheld).menu.back, controlsOf(handheld)),
      () => press(handheld, "choose:UNDO"),
    ];
    for (const undo of undoings) {
      tap(handheld, "cw");
      expect(iconsIn(handheld, store.toolbar)).toEqual([nameOf(offers[0])]);
      expect(textIn(handheld, store.list)).toContain(`${words.undo}:UNDO`);
      undo();
      expect(matchOf(handheld)).toMatchObject({ coins, bar: [-1, -1, -1, -1, -1] });
      expect(iconsIn(handheld, store.toolbar)).toEqual([]);
      expectFullRedrawToMatch(handheld);
    }
    undoings[0]();
    expect(textIn(handheld, store.footer)).toBe("NOTHING TO UNDO");
    expect(messagesOf(handheld)).not.toContain(Message.Ready);
    tapAll(handheld, "left cw cw cw cw cw");
    expect(textIn(handheld, store.footer)).toBe("NOT ENOUGH COINS");
    expectFullRedrawToMatch(handheld);
  });

  it("shows a padlock until the hold is bought, and names the selected slot", async () => {
    expect(iconsIn(await bootToRound({ board }), plan.hold)).toEqual([]);
    const handheld = await bootToStore({ board, locked: true, rounds: 4, roundSeconds: 45 });
    const [first, second] = matchOf(handheld).offers.slice(-6).map(nameOf);
    press(handheld, [first, second].map((name) => `choose:${name.replaceAll(" ", "_")}`).join(" "));
    leaveStore(handheld);
    placePiece(handheld);
    expect(iconsIn(handheld, plan.hold)).toEqual(["Padlock"]);
    expect(iconsIn(handheld, ...plan.slots)).toEqual([first, second]);
    expect(textIn(handheld, plan.slotName)).toBe(first.toUpperCase());
    tapAll(handheld, "pause right");
    expect(iconsIn(handheld, plan.notice)).toEqual([second]);
    for (const box of [plan.notice, plan.slotName])
      expect(textIn(handheld, box)).toContain(second.toUpperCase());
    expectFullRedrawToMatch(handheld);

    advanceTo(handheld, "round");
    say(handheld, Message.RoundOver);
    advanceTo(handheld, "store");
    say(handheld, Message.Coins, 99);
    press(handheld, "choose:HOLD");
    expect(textIn(handheld, store.list)).toContain("HOLD YOURS");
    tap(handheld, "hold");
    expect(textIn(handheld, store.list)).toContain("HOLD YOURS");
    leaveStore(handheld);
    expect(iconsIn(handheld, plan.hold)).toEqual([]);
  });

  it("tells of each hit in turn, and lists what is in force under its side's name", async () => {
    const handheld = await bootToRound({ board });
    showRival(handheld, {
      heights: HEIGHTS,
      active: [
        ["Spin", 3],
        ["Shield", 132],
      ],
    });
    for (const name of ["Heavy", "Garbage", "Shield", "Swap"]) attackWith(handheld, name);
    const told = new Set();
    for (let second = 0; second < 8; second++) {
      told.add(
        `${iconsIn(handheld, plan.notice).join()} ${/HIT BY|BLOCKED/.exec(textIn(handheld, plan.notice))?.[0] ?? ""}`,
      );
      expectFullRedrawToMatch(handheld);
      handheld.advance(1000);
    }
    expect([...told]).toEqual(["Heavy HIT BY", "Garbage HIT BY", "Shield HIT BY", "Swap BLOCKED", " "]);
    const [, own, rivals] = plan.battleCards;
    expect([iconsIn(handheld, own), textIn(handheld, own)]).toEqual([
      ["Heavy"],
      `YOU Hea${POWERUPS[placeOf("Heavy")].pieces}`,
    ]);
    expect([iconsIn(handheld, rivals), textIn(handheld, rivals)]).toEqual([
      ["Spin", "Shield"],
      "RIVAL Spi3 Shi99",
    ]);
  });

  it("shows the rival's toolbar and coins only to a spy", async () => {
    const handheld = await bootToRound({ board, roundSeconds: 200 });
    const seen = () => [iconsIn(handheld, plan.spy), textIn(handheld, plan.spy)];
    showRival(handheld, { heights: HEIGHTS, coins: 17, tools: ["Mirror", "", "Swap", "", "Heavy"] });
    const unseen = seen();
    attackWith(handheld, "Spy");
    expect(seen()).toEqual([
      ["Eye", "Mirror", "Swap", "Heavy"],
      expect.stringMatching(/^Mir.*Swa.*Hea ?17$/),
    ]);
    showRival(handheld, { heights: HEIGHTS, coins: 4, tools: ["", "", "Swap"] });
    expect(seen()).toEqual([["Eye", "Swap"], expect.stringMatching(/^Swa +4$/)]);
    expectFullRedrawToMatch(handheld);
    for (let piece = 0; piece < POWERUPS[placeOf("Spy")].pieces; piece++) placePiece(handheld);
    expect([screenOf(handheld), ...seen()]).toEqual(["play", ...unseen]);
    expect(unseen[0]).toEqual([]);
    expectFullRedrawToMatch(handheld);
  });

  it("marks the prices that the rival has raised, even while the store is open", async () => {
    const handheld = await bootToStore({ board });
    expect(textIn(handheld, store.list)).not.toContain("↑");
    attackWith(handheld, "Inflation");
    expect(textIn(handheld, store.list).match(/↑/g)).toHaveLength(6);
    expect(textIn(handheld, store.footer)).toContain("RAISED");
    expectFullRedrawToMatch(handheld);
  });

  it("draws icons alike in both forms of the code", async () => {
    const pictures = [];
    for (const code of ["machine", "interpreted"]) {
      const handheld = await bootToRound({ board, locked: true, roundSeconds: 10, options: { code } });
      showRival(handheld, { heights: HEIGHTS, active: [["Shield", 32]], tools: ["Swap"] });
      for (const name of ["Heavy", "Spy"]) attackWith(handheld, name);
      handheld.advance(100);
      const inPlay = pictureHash(handheld);
      advanceTo(handheld, "round");
      say(handheld, Message.RoundOver);
      advanceTo(handheld, "store");
      pictures.push([inPlay, pictureHash(handheld)]);
    }
    expect(pictures[1]).toEqual(pictures[0]);
  });
}

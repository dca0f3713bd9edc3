// The wins against the computer, from the menus through the save and back.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { winsByLevel } from "../../../sim/web/page/connect/scores.ts";
import { LEVEL_COUNT } from "../../../src/firmware/bot/levels.table.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { packRecord, packSave } from "../../../src/formats/saves.ts";
import { readBackupFile } from "../../../src/installer/backup-file.ts";
import { bootToTitle, press, screenOf } from "../../support/handheld.ts";
import { back, choose, labelsOf, menuOf, setValue, tap, valueOf } from "../../support/menus.ts";
import { bootToRound, say, showRival } from "../../support/match.ts";
import { advanceTo, expectFullRedrawToMatch, HEIGHTS } from "./matchSteps.ts";
import { bootToCountedMatch, textOf, topOut } from "./verdictSteps.ts";

const SAMPLE = ["save.wins.0", readFileSync(new URL("../../samples/wins-v1.save", import.meta.url))];
const winsOf = (machine) => Object.fromEntries(winsByLevel(machine.storage.files(), expect.unreachable));
const giveUp = (machine) => press(machine, "pause choose:GIVE_UP");

function playAgain(machine) {
  press(machine, "choose:AGAIN");
  say(machine, Message.Rematch);
  advanceTo(machine, "play");
}

describe("a match against the computer", () => {
  it("counts once, however often its verdict is drawn, and each rematch again", async () => {
    const machine = await bootToCountedMatch();
    advanceTo(machine, "play");
    say(machine, Message.ToppedOut);
    showRival(machine, { heights: HEIGHTS, lines: 7 });
    expectFullRedrawToMatch(machine);
    expect(winsOf(machine)).toEqual({ 2: { won: 1, played: 1 } });
    for (const answer of [Message.Survived, Message.ToppedOut]) {
      playAgain(machine);
      topOut(machine);
      say(machine, answer);
    }
    expect(textOf(machine)).toMatch(/LEVEL 2: WON 1 OF 3/);
    press(machine, "choose:LEAVE reboot choose:VERSUS choose:COMPUTER");
    expect([winsOf(machine), valueOf(machine, "LEVEL")]).toEqual([
      { 2: { won: 1, played: 3 } },
      "2: WON 1/3",
    ]);
    setValue(machine, "LEVEL", "3");
  });

  it.each([
    ["in the first countdown", () => {}, {}],
    ["in play", (machine) => advanceTo(machine, "play"), { 2: { won: 0, played: 1 } }],
  ])("that is given up %s", async (_, play, wins) => {
    const machine = await bootToCountedMatch();
    play(machine);
    giveUp(machine);
    expect([screenOf(machine), winsOf(machine)]).toEqual(["menu", wins]);
  });

  it("counts as played if it is left before a top-out is answered", async () => {
    const machine = await bootToCountedMatch();
    topOut(machine);
    press(machine, "choose:LEAVE");
    expect(winsOf(machine)).toEqual({ 2: { won: 0, played: 1 } });
  });

  it("writes nothing if the console started it", async () => {
    const machine = await bootToRound({ options: { files: [SAMPLE] } });
    const before = machine.storage.stats();
    say(machine, Message.ToppedOut);
    expect(textOf(machine)).not.toContain("WON");
    playAgain(machine);
    giveUp(machine);
    expect(machine.storage.stats()).toEqual(before);
  });

  it("keeps the old wins when Storage is full, and says so", async () => {
    const machine = await bootToCountedMatch({ files: [SAMPLE] });
    const before = winsOf(machine);
    machine.evaluate(`require("Storage").write("filler", "x", 0, require("Storage").getFree() - 100)`);
    say(machine, Message.ToppedOut);
    expect(textOf(machine)).toContain("NOT SAVED");
    press(machine, "choose:LEAVE");
    expect(menuOf(machine).notes.join(" ")).toContain("NOT SAVED: STORAGE IS FULL");
    press(machine, "choose:CONTINUE");
    expect([screenOf(machine), winsOf(machine)]).toEqual(["menu", before]);
  });

  it("leaves a compaction until the match has been left", async () => {
    const machine = await bootToCountedMatch();
    machine.evaluate(`(function (files) {
      files.write("filler", "x", 0, files.getFree() - 1000);
      files.erase("filler");
    })(require("Storage"))`);
    say(machine, Message.ToppedOut);
    expect(machine.storage.stats().freeBytes).toBeLessThan(1000);
    press(machine, "choose:LEAVE wait:1000");
    expect(machine.storage.stats().freeBytes).toBeGreaterThan(50_000);
    expect([screenOf(machine), winsOf(machine)]).toEqual(["menu", { 2: { won: 1, played: 1 } }]);
  });

  it.each([
    [
      '{"level2":{"won":9,"played":4},"level40":{"won":1,"played":1}}',
      { 2: { won: 1, played: 5 }, 40: { won: 1, played: 1 } },
    ],
    ['{"level2":{"won":"all","played":-1},"level3":null}', { 2: { won: 1, played: 1 } }],
    ["[7]", { 2: { won: 1, played: 1 } }],
  ])("is added to %s", async (stored, wins) => {
    const machine = await bootToCountedMatch({ files: [packSave("save.wins", stored)] });
    say(machine, Message.ToppedOut);
    expect(winsOf(machine)).toEqual(wins);
  });

  it("does not replace the wins of newer firmware", async () => {
    const newer = packRecord("?", 1, 2);
    const machine = await bootToCountedMatch({ files: [["save.wins.0", newer]] });
    say(machine, Message.ToppedOut);
    expect(textOf(machine)).toContain("NOT SAVED");
    expect([...machine.storage.files()].filter(([name]) => name.startsWith("save.wins"))).toEqual([
      ["save.wins.0", newer],
    ]);
  });
});

describe("WINS in RECORDS", () => {
  it("shows the sample of version 1, and erases it only after a question", async () => {
    const machine = await bootToTitle({ files: [SAMPLE] });
    choose(machine, "RECORDS", "WINS");
    expect([1, 2, 5].map((level) => valueOf(machine, `LEVEL ${level}`))).toEqual(["3 OF 4", "-", "0 OF 2"]);
    choose(machine, "ERASE");
    tap(machine, "cw");
    expect([screenOf(machine), winsOf(machine)[1]]).toEqual(["wins", { won: 3, played: 4 }]);
    choose(machine, "ERASE", "YES");
    expect([winsOf(machine), valueOf(machine, "LEVEL 1")]).toEqual([{}, "-"]);
    expect(labelsOf(machine)).toHaveLength(LEVEL_COUNT);
    back(machine);
    expect(screenOf(machine)).toBe("records");
  });

  it("is empty after a backup from before there were wins", async () => {
    const files = readBackupFile(new URL("../../samples/saves-v1.bak", import.meta.url).pathname);
    const machine = await bootToTitle({ files });
    choose(machine, "RECORDS", "WINS");
    expect(new Set(menuOf(machine).rows.map(({ value }) => value))).toEqual(new Set(["-"]));
  });

  it("uses the copy before a damaged one, and says so", async () => {
    const damaged = packRecord('{"level1":{"won":4,"played":5}}', 2).with(20, 0);
    const machine = await bootToTitle({ files: [SAMPLE, ["save.wins.1", damaged]] });
    choose(machine, "RECORDS", "WINS");
    expect(valueOf(machine, "LEVEL 1")).toBe("3 OF 4");
    back(machine);
    expect(menuOf(machine).notes.join(" ")).toContain("DAMAGED SAVE: WINS");
  });
});

// The Battle that takes the most RAM: every lasting powerup is in force on both sides, and then all the others come.
// No real Battle has more. The attacks are slipped into the link, so the stores' offers and prices do not matter.
import assert from "node:assert";
import { listPowerups, powerupTable } from "../../../src/compiler/powerups.ts";
import { drawStock } from "../../../src/firmware/versus/battle/stock.ts";
import { Message } from "../../../src/firmware/versus/rival.ts";
import { screenOf } from "../../support/handheld.ts";
import { placeOf } from "../../support/match.ts";
import { tap } from "../../support/menus.ts";

const LIST = listPowerups();
const { STOCK } = powerupTable(LIST);
/** The rest have steps of their own. */
const PLAIN = LIST.filter(({ name }) => name !== "Cleanse" && name !== "Trade");
const LASTING = PLAIN.filter(({ pieces, waitsForStore }) => pieces || waitsForStore).map(({ name }) => name);
const INSTANT = PLAIN.map(({ name }) => name).filter((name) => !LASTING.includes(name));
const TALL_ROWS = 15;

/** Notes the two ends of the next match's link, as `fakes.rival` and `fakes.listener`. */
export function tapLink(handheld): void {
  handheld.evaluate(`(function (storage, read) {
    fakes.modules.Storage = storage;
    storage.read = function (name, offset, length) {
      if (name == "match") return 'fakes.open = eval(require("Storage").read("tapped")); fakes.tap';
      return read.call(storage, name == "tapped" ? "match" : name, offset, length);
    };
    fakes.tap = function (agreed) {
      var show = fakes.open;
      fakes.rival = agreed.rival;
      fakes.open = fakes.rival.listen;
      fakes.rival.listen = fakes.listen;
      show(agreed);
    };
    fakes.listen = function (listener) { fakes.open(fakes.listener = listener); };
  })(require("Storage"), require("Storage").read)`);
}

/** The first store must sell the Shovel, which goes deepest when it is fired from the pause list. */
export function worstTerms() {
  for (let seed = 1; ; seed++) {
    const offers: number[] = [];
    drawStock(STOCK, seed, 1, (place) => offers.push(place));
    if (!offers.includes(placeOf("Shovel"))) continue;
    return {
      terms: { rounds: 3, roundSeconds: 10, locked: false, seed },
      row: offers.indexOf(placeOf("Shovel")),
    };
  }
}

/** Plays from the first countdown to the verdict. `measure` runs each step, and the result has what it gave. */
export function playWorstBattle<Peak>(handheld, measure: (step: () => void) => Peak): Record<string, Peak> {
  const toPlayer = (message: Message, value: number): void => {
    handheld.evaluate(`setTimeout(fakes.listener.onMessage, 0, ${message}, ${value})`);
    handheld.advance(0);
  };
  const toRival = (message: Message, value: number): void =>
    handheld.evaluate(`fakes.rival.send(${message}, ${value})`);
  const toBoth = (message: Message, value: number): void => {
    toRival(message, value);
    toPlayer(message, value);
    handheld.advance(40);
  };
  // One that has been reflected passes any shield.
  const hit = (...names: string[]): void =>
    names.forEach((name) => toBoth(Message.ReflectedPowerup, placeOf(name)));
  const levelWells = (): void => hit(...Array(5).fill("Shovel"));
  const press = (words: string): void => words.split(" ").forEach((button) => tap(handheld, button));
  const waitFor = (screen: string): void => {
    for (let step = 0; step < 100 && screenOf(handheld) !== screen; step++) handheld.advance(500);
    assert.equal(screenOf(handheld), screen);
  };
  const steps = {
    "a round with nothing in force"() {
      waitFor("play");
      press("left hard pause");
      waitFor("store");
    },
    "the first store"() {
      toPlayer(Message.Coins, 99);
      press(`${"right ".repeat(worstTerms().row)}cw cw hold`);
      waitFor("play");
    },
    "the lasting powerups arrive"() {
      press("pause");
      hit(...LASTING);
    },
    "a Shovel from the pause list"() {
      press("pause pause cw");
      handheld.advance(100);
    },
    "locks in the Squeeze"() {
      press("left hard right hard pause");
      handheld.advance(1500);
      levelWells();
    },
    "each other powerup"() {
      for (const name of INSTANT) hit(name, "Shovel");
      levelWells();
      assert.equal(screenOf(handheld), "play");
    },
    "the store with all in force"() {
      // The rival's stack stays low, so that it lives to see the store.
      for (let step = 0; step < 100 && screenOf(handheld) === "play"; step++) {
        hit("Shovel");
        handheld.advance(1000);
      }
      waitFor("store");
      hit(...LASTING);
      press("right cw hold");
      waitFor("play");
    },
    "Trades of tall stacks that cross"() {
      // The first is spent on the shields.
      toBoth(Message.Powerup, placeOf("Trade"));
      levelWells();
      toBoth(Message.ReflectedGarbage, TALL_ROWS);
      handheld.advance(1200);
      press("hard pause");
      assert.equal(screenOf(handheld), "play");
      toBoth(Message.Powerup, placeOf("Trade"));
      handheld.advance(800);
    },
    "the verdict"() {
      for (let drop = 0; drop < 40 && screenOf(handheld) === "play"; drop++) press("hard");
      waitFor("verdict");
    },
    "the rematch"() {
      handheld.advance(1500);
      press("cw");
      waitFor("play");
    },
    "a Cleanse as it comes, and at a lock"() {
      hit(...LASTING, "Cleanse", ...LASTING);
      press("hard");
      handheld.advance(1500);
    },
  };
  return Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, measure(step)]));
}

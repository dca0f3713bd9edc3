// What the arena needs of one computer. computers.ts bundles this file, so that each side has its own copy of the state.
export { clock, game, tally } from "../../src/firmware/game/state.ts";
export { default as computerRival } from "../../src/firmware/rivals/computer/computer.ts";
export { default as shop } from "../../src/firmware/rivals/computer/shopping.ts";
export { buy, offerCount, offers, priceOf } from "../../src/firmware/versus/battle/store.ts";
export { toolbar } from "../../src/firmware/versus/battle/toolbar.ts";
export { garbage } from "../../src/firmware/versus/garbage.ts";
export { driver, match } from "../../src/firmware/versus/state.ts";

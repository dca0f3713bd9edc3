import { eraseWins, loadWins } from "../../saves/wins.ts";
import { idleAtMenu } from "../kit/idle.ts";
import { leaveFor } from "../kit/leave.ts";
import { type MenuItem, openMenu } from "../kit/menu.ts";
import { ask } from "../kit/question.ts";

function back(): void {
  leaveFor(import("./records.ts"), "WINS");
}

function erase(): void {
  eraseWins();
  open(0);
}

function askToErase(_item: MenuItem, index: number): void {
  ask("ERASE?", ["THE WINS AT EVERY", "LEVEL ARE LOST"], erase, open.bind(undefined, index));
}

function open(selected: number): void {
  let played = 0;
  const items = loadWins().map(function (wins, index): MenuItem {
    played += wins.played;
    return { label: "LEVEL " + (index + 1), text: wins.played ? wins.won + " OF " + wins.played : "-" };
  });
  if (played) items.push({ label: "ERASE", act: askToErase });
  openMenu({
    name: "wins",
    heading: "WINS",
    notes: ["VS THE COMPUTER"],
    items: items,
    selected: selected,
    act: back,
    onBack: back,
  });
}

/** The matches won and played at each of the computer's levels. */
export default function showWins(): void {
  open(0);
  idleAtMenu();
}

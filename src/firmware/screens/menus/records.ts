import { type ModeName, RANKED_LABELS, RANKED_MODES } from "../../catalog/modes.table.ts";
import { idleAtMenu } from "../kit/idle.ts";
import { goTo } from "../../ports/screens.ts";
import { leaveFor } from "../kit/leave.ts";
import { indexOfLabel, type MenuItem, openMenu } from "../kit/menu.ts";

function showMode(_item: MenuItem, index: number): void {
  goTo(import("./scores.ts"), { mode: RANKED_MODES.split(",")[index] as ModeName });
}

function showTotals(): void {
  goTo(import("./totals.ts"), undefined);
}

function showWins(): void {
  goTo(import("./wins.ts"), undefined);
}

function back(): void {
  leaveFor(import("./main.ts"), "RECORDS");
}

export default function showRecords(from: string | undefined): void {
  const items = RANKED_LABELS.split(",").map(function (label): MenuItem {
    return { label: label, act: showMode };
  });
  items.push({ label: "WINS", act: showWins }, { label: "TOTALS", act: showTotals });
  openMenu({
    name: "records",
    heading: "RECORDS",
    items: items,
    selected: indexOfLabel(items, from),
    onBack: back,
  });
  idleAtMenu();
}

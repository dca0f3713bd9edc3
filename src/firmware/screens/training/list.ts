// A lesson's choices, as the list of a pause or of the end.
import { clearCaption } from "../../view/well/caption.ts";
import { askOnCard, closeCardList, openCardList } from "../kit/cardList.ts";
import type { Choice } from "./lesson.ts";

export function close(act: () => void): void {
  closeCardList();
  act();
}

function choose(choices: Choice[], row: number): void {
  const take = close.bind(undefined, choices[row].act);
  if (choices[row].asks) askOnCard("SURE?", ["THIS GAME", "IS LOST"], take);
  else take();
}

/** Without `resume` the game is over, and going back takes the last row. */
export function showList(heading: string, notes: string[], rows: Choice[], resume?: () => void): void {
  const choices = resume ? [{ label: "RESUME", act: resume } as Choice].concat(rows) : rows;
  const goBack = close.bind(undefined, resume || rows[rows.length - 1].act);
  let selected = 0;
  const labels = choices.map(function (choice, row): string {
    if (choice.isSelected) selected = row;
    return choice.label;
  });
  // The card would cut it in half.
  clearCaption();
  openCardList({
    name: resume ? "pause" : "trained",
    heading: heading,
    notes: notes,
    rows: labels,
    selected: selected,
    onChoose: choose.bind(undefined, choices),
    onBack: goBack,
    onPause: resume && goBack,
  });
}

import { drawBattery } from "../../view/menus/battery.ts";
import { HEADING_Y } from "../../view/menus/menu.ts";
import { device } from "../../ports/device.ts";
import { modeLabel } from "../../catalog/modeLabel.ts";
import { load, type Overlay } from "../../ports/overlays.ts";
import { idleAtMenu } from "../kit/idle.ts";
import { SUSPENDED } from "../../saves/keptGameNames.ts";
import { type KeptGame, listKeptGames } from "../../saves/keptGames.ts";
import { goTo, type Screen } from "../../ports/screens.ts";
import { leaveFor } from "../kit/leave.ts";
import { indexOfLabel, type MenuItem, openMenu } from "../kit/menu.ts";
import { storage } from "../../ports/storage.ts";
import { readAhead } from "../../saves/slots.ts";
import { CHOICES_SAVE } from "./choices.ts";

interface Link extends MenuItem {
  screen?: Overlay<Screen<undefined>>;
}

function follow(item: Link): void {
  // Asking whether Storage needs tidying is slow, and this menu has written nothing.
  if (storage.problem) leaveFor(item.screen!, undefined);
  else goTo(item.screen!, undefined);
}

function link(label: string, hint: string, screen: Overlay<Screen<undefined>>): Link {
  "inline";
  return { label: label, hint: hint, screen: screen };
}

function openTestCard(): void {
  leaveFor(load(device.panel).testCard, undefined);
}

function resumeRow(kept: KeptGame, index: number): MenuItem {
  const plan = kept.plan;
  const isBetweenTurns = !kept.state && !!plan.firstTurn;
  return {
    label: index ? "RESUME " + (index + 1) : "RESUME",
    text: modeLabel(plan),
    hint: plan.keptIn === SUSPENDED ? "GO ON WITH THE\nSUSPENDED GAME" : "GO ON WITH THE GAME\nTHAT WAS LEFT",
    act: function (): void {
      if (isBetweenTurns) leaveFor(import("../results/handOver.ts"), plan);
      else leaveFor(import("../solo/solo.ts"), { resume: true, keptIn: plan.keptIn });
    },
  };
}

function backToTitle(): void {
  goTo(import("../title/title.ts"), undefined);
}

/** `from` is the label of the row that the player comes back from. */
export default function showMainMenu(from: string | undefined): void {
  const items = listKeptGames()
    .map(resumeRow)
    .concat(
      link("PLAY", "ALONE, OR TAKING\nTURNS", import("./modes.ts")),
      link("VERSUS", "THE COMPUTER, OR\nANOTHER HANDHELD", import("../lobby/menu.ts")),
      link("TRAINING", "PRACTICE, FINESSE\nAND DRILLS", import("./training.ts")),
      link("RECORDS", "THE TEN BEST, WINS\nAND TOTALS", import("./records.ts")),
      link("REPLAYS", "WATCH YOUR LAST\nAND BEST GAMES", import("./replays.ts")),
      link("SETTINGS", "HANDLING, LOOK\nAND SOUND", import("./settings.ts")),
      link("CONTROLS", "SEE AND SWAP\nTHE BUTTONS", import("./controls.ts")),
      link("DIAGNOSTICS", "THIS BOARD'S SPEED\nAND MEMORY", import("../system/diagnostics.ts")),
      { label: "TEST CARD", hint: "CHECK THE SCREEN\nAND THE BUTTONS", act: openTestCard },
    );
  openMenu({
    name: "menu",
    heading: "MENU",
    items: items,
    selected: indexOfLabel(items, from),
    act: follow,
    onBack: backToTitle,
  });
  drawBattery(HEADING_Y + 3);
  idleAtMenu();
  // Now, while the player is looking, so that the list of modes opens sooner.
  readAhead(CHOICES_SAVE);
}

// The VERSUS menu, and the terms behind the rows that set them.
import { leaveFor } from "../kit/leave.ts";
import { indexOfLabel, type MenuItem, openMenu } from "../kit/menu.ts";
import { idleAtMenu } from "../kit/idle.ts";
import { LEVEL_COUNT } from "../../bot/levels.table.ts";
import type { RelaySettings } from "../../versus/relay/settings.ts";
import { loadWins } from "../../saves/wins.ts";
import type { LobbyRequest } from "./lobby.ts";
import { MOST_ROUNDS } from "./terms.ts";
import {
  loadVersusChoices,
  LONGEST_ROUND,
  SHORTEST_ROUND,
  saveVersusChoices,
  type VersusChoices,
} from "./menuChoices.ts";
import { loadRelay } from "../../rivals/relay/saved.ts";
import { loadHomeNetwork } from "./wifi/saved.ts";
import { loadWired } from "./wired.ts";

interface ChoiceItem extends MenuItem {
  field?: keyof VersusChoices;
}

const ROUND_STEP = 15;
/** A narrow screen has no room for a longer count beside LEVEL. */
const MOST_SHOWN_MATCHES = 99;

let choices: VersusChoices;
let hasHome = false;
/** A simulator's, which carries all of its matches. */
let wiredRelay: RelaySettings | undefined;
/** Set while the terms of HOST ONLINE are open. */
let relay: RelaySettings | undefined;
/** The label of the row whose terms are open. */
let way: string | undefined;

function row(
  label: string,
  field: keyof VersusChoices,
  min: number,
  max: number,
  hint: string,
  names?: string,
): ChoiceItem {
  return { label: label, field: field, value: choices[field], min: min, max: max, hint: hint, names: names };
}

/** Each level that has been played, with its wins. */
function levelNames(): string {
  return loadWins()
    .map(function (wins, index): string {
      const played = wins.played > MOST_SHOWN_MATCHES ? "" : "/" + wins.played;
      return wins.played ? index + 1 + ": WON " + wins.won + played : "";
    })
    .join(",");
}

function keep(): void {
  saveVersusChoices(choices);
}

function start(): void {
  const request: LobbyRequest = {
    terms: {
      rounds: choices.battle ? choices.rounds : 0,
      roundSeconds: choices.seconds,
      locked: !!(choices.battle && choices.locked),
    },
    direct: !!choices.direct,
    relay: relay,
    counts: true,
  };
  if (way !== "COMPUTER") request.host = true;
  else request.computer = choices.level;
  keep();
  leaveFor(import("./lobby.ts"), request);
}

function join(): void {
  keep();
  leaveFor(import("./lobby.ts"), { seek: true, direct: !hasHome || !!choices.direct });
}

function back(): void {
  keep();
  leaveFor(import("../menus/main.ts"), "VERSUS");
}

function onChange(item: ChoiceItem): void {
  choices[item.field!] = item.value!;
  if (item.field !== "battle") return;
  // A Duel has fewer rows, and the new menu knows nothing of this change.
  keep();
  showTerms(item.label);
}

function showTerms(selected?: string): void {
  const items: ChoiceItem[] = [{ label: "START", act: start }];
  if (way === "COMPUTER")
    items.push(row("LEVEL", "level", 1, LEVEL_COUNT, "HOW WELL THE\nCOMPUTER PLAYS", levelNames()));
  items.push(row("GAME", "battle", 0, 1, "A BATTLE HAS ROUNDS\nAND POWERUPS", "DUEL,BATTLE"));
  if (choices.battle) {
    const time = row("TIME", "seconds", SHORTEST_ROUND, LONGEST_ROUND, "OF EACH ROUND\nBUT THE LAST");
    time.step = ROUND_STEP;
    time.unit = " S";
    items.push(
      row("ROUNDS", "rounds", 1, MOST_ROUNDS, "THE STORE OPENS\nBETWEEN THEM"),
      time,
      row("LOCKED", "locked", 0, 1, "HOLD AND LEFT TURNS\nMUST BE BOUGHT", "OFF,ON"),
    );
  }
  openMenu({
    name: "terms",
    heading: way!,
    items: items,
    selected: indexOfLabel(items, selected),
    onBack: showWays,
    onChange: onChange,
    keep: keep,
  });
}

function openTerms(item: MenuItem): void {
  way = item.label;
  showTerms();
}

/** Says what is missing, or else goes on. */
function goOnline(item: MenuItem): void {
  relay = wiredRelay || loadRelay();
  keep();
  if (!relay || !(hasHome || wiredRelay)) {
    const missing = relay ? "HOME NETWORK" : hasHome ? "RELAY" : "RELAY OR HOME NETWORK";
    const flags = (relay ? "" : " --RELAY") + (hasHome ? "" : " --WIFI");
    leaveFor(import("./refusal.ts"), "NO " + missing + " IS STORED. FLASH WITH" + flags);
  } else if (item.label.startsWith("HOST")) {
    openTerms(item);
  } else {
    leaveFor(import("./codeEntry.ts"), relay);
  }
}

function showWays(): void {
  relay = undefined;
  const items: ChoiceItem[] = [
    { label: "COMPUTER", hint: "PLAY AGAINST\nTHIS HANDHELD", act: openTerms },
    { label: "HOST", hint: "SET THE TERMS AND\nWAIT FOR A RIVAL", act: wiredRelay ? goOnline : openTerms },
    { label: "JOIN", hint: "FIND A HANDHELD\nTHAT IS HOSTING", act: wiredRelay ? goOnline : join },
  ];
  if (hasHome) items.push(row("WIFI", "direct", 0, 1, "DIRECT NEEDS\nNO ROUTER", "HOME,DIRECT"));
  items.push(
    { label: "HOST ONLINE", hint: "GET A CODE FOR\nA FRIEND FAR AWAY", act: goOnline },
    { label: "JOIN ONLINE", hint: "ENTER THE CODE\nOF A FRIEND", act: goOnline },
  );
  openMenu({
    name: "versus",
    heading: "VERSUS",
    items: items,
    selected: indexOfLabel(items, way),
    onBack: back,
    onChange: onChange,
    keep: keep,
  });
}

/** A match that was just left hangs up by itself, once the rival has heard. */
export default function showVersus(): void {
  choices = loadVersusChoices();
  hasHome = !!loadHomeNetwork();
  wiredRelay = (loadWired() || {}).relay;
  showWays();
  idleAtMenu();
}

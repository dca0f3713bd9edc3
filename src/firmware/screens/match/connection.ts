// The match screen's hold on its rival.
import { clock } from "../../game/state.ts";
import { loseConnection } from "../../versus/match.ts";
import { LinkStatus, Message, type Rival } from "../../versus/rival.ts";
import { match, Phase } from "../../versus/state.ts";
import { device } from "../../ports/device.ts";
import { goTo } from "../../ports/screens.ts";
import type { Line } from "../../ports/wifi.ts";
import { leaveFor } from "../kit/leave.ts";
import { addJobs, Job } from "./jobs.ts";
import { countMatch, standing } from "./standing.ts";

export let rival: Rival;
/** `rival.show`, which is found faster under a name of its own. */
export let showToRival: Rival["show"];
export let isReconnecting = false;
/** Set in a match across the internet. It is kept, since its route outlasts hanging up. */
export let relayLine: Line | undefined;

export function connect(to: Rival): void {
  rival = to;
  showToRival = to.show;
  if (device.line && device.line.route) relayLine = device.line;
}

export function onStatus(status: LinkStatus): void {
  isReconnecting = status === LinkStatus.Reconnecting;
  addJobs(Job.Notice);
  if (status === LinkStatus.Lost) loseConnection();
}

/** The change of screen closes the rival. */
export function leaveMatch(): void {
  if (!match.rivalHasLeft) rival.send(Message.Leave, 0);
  // Giving up counts as a loss, once the first countdown is over.
  if (clock.now || match.phase !== Phase.Countdown) countMatch();
  // Only a match that has written may need the notice of a failed save, or a tidying.
  (standing.text ? leaveFor : goTo)(import("../menus/main.ts"), "VERSUS");
}

import { describeGame } from "../../game/describe.ts";
import { PictureWord, VERSUS_WIDTH } from "../../versus/rival.ts";
import { match, Phase, TOOLBAR_SLOTS, VERDICTS } from "../../versus/state.ts";
import { inForce } from "../../versus/battle/active.ts";
import { offerCount, offers } from "../../versus/battle/store.ts";
import { toolbar } from "../../versus/battle/toolbar.ts";
import { garbage } from "../../versus/garbage.ts";
import { nudgeLoop } from "../../play/loop.ts";
import { attackRate, playedMs } from "./attackRate.ts";
import { isReconnecting, relayLine } from "./connection.ts";
import { repaint } from "./phases.ts";
import { catchUpWithClock, isPlaying } from "./play.ts";
import { rivalPicture } from "../../view/match/rivalWell.ts";
import { selectedSlot } from "./sidebar.ts";
import { isCovered, scene } from "./stage.ts";

function describeMatch(): object {
  const bar: number[] = [];
  for (let slot = 0; slot < TOOLBAR_SLOTS; slot++) bar.push(toolbar[slot]);
  const onOffer: number[] = [];
  for (let row = 0; match.phase === Phase.Store && row < offerCount(); row++) onOffer.push(offers[row]);
  const rivalColumns: number[] = [];
  for (let x = 0; x < VERSUS_WIDTH; x++) rivalColumns.push(rivalPicture[x]);
  const route = relayLine && relayLine.route;
  const description = {
    verdict: VERDICTS.split(",")[match.verdict] || null,
    round: match.round,
    rounds: match.terms.rounds,
    seed: match.terms.seed,
    coins: match.coins,
    bar: bar,
    offers: onOffer,
    selected: selectedSlot,
    waitingRows: garbage.waitingRows,
    looks: inForce.looks,
    rivalLines: rivalPicture[PictureWord.Lines],
    rivalColumns: rivalColumns,
    reconnecting: isReconnecting,
    playedMs: playedMs(),
    sentRows: garbage.sentRows,
    sentPerMinute: attackRate(garbage.sentRows),
    rivalSentRows: rivalPicture[PictureWord.SentRows],
    rivalSentPerMinute: attackRate(rivalPicture[PictureWord.SentRows]),
  };
  return route ? Object.assign(description, { path: route.path, roundTripMs: route.ms }) : description;
}

/** The game and the match as of this instant. A redraw lets no time pass. */
export default function inspect(redraw: boolean): unknown {
  if (redraw) {
    if (!isCovered) repaint(true);
    if (scene) scene.draw();
  } else if (isPlaying()) {
    catchUpWithClock();
    if (isPlaying()) nudgeLoop();
  }
  return Object.assign(describeGame(), { match: describeMatch() });
}

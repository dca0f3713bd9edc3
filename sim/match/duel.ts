// Duels between two levels of the computer at an equal pace, for `blockwell match --duel`.
import { sum } from "../../src/common/numbers.ts";
import type { Arena, SideReport } from "./arena.ts";

export interface DuelRequest {
  levels: number[];
  pps: number;
  /** Of the first Duel. Each further one takes the next. */
  seed: number;
  games: number;
}

/** The counts are sums over all the Duels. */
export interface DuelistReport extends Pick<
  SideReport,
  "level" | "pieces" | "lines" | "rowsSent" | "tSpins"
> {
  /** By the count of wins. */
  result: "won" | "lost" | "draw";
  wins: number;
  rowsPerPiece: number;
  /** The pace that it really kept. */
  pps: number;
}

export interface DuelReport extends DuelRequest {
  /** Duels that neither side won. */
  draws: number;
  seconds: number;
  players: DuelistReport[];
}

const ratio = (a: number, b: number): number => (b ? +(a / b).toFixed(3) : 0);

export function playDuels(arena: Arena, request: DuelRequest): DuelReport {
  const { levels, pps, seed, games } = request;
  const sides = levels.map((level) => ({ level }));
  const bouts = Array.from({ length: games }, (_, game) => arena.play({ sides, pps, seed: seed + game }));
  const total = (seat: number, field: "pieces" | "lines" | "rowsSent" | "tSpins" | "seconds"): number =>
    sum(bouts.map((bout) => bout.sides[seat][field]));
  const wins = levels.map((_, seat) => bouts.filter((bout) => bout.sides[seat].result === "won").length);
  return {
    ...request,
    draws: games - wins[0] - wins[1],
    seconds: Math.round(total(0, "seconds")),
    players: levels.map((level, seat) => ({
      level,
      result: wins[0] === wins[1] ? "draw" : wins[seat] > wins[1 - seat] ? "won" : "lost",
      wins: wins[seat],
      pieces: total(seat, "pieces"),
      lines: total(seat, "lines"),
      rowsSent: total(seat, "rowsSent"),
      rowsPerPiece: ratio(total(seat, "rowsSent"), total(seat, "pieces")),
      tSpins: total(seat, "tSpins"),
      pps: ratio(total(seat, "pieces"), total(seat, "seconds")),
    })),
  };
}

export function formatDuels({ seed, games, pps, seconds, draws, players }: DuelReport): string {
  const row = (name: string, result: string, ...figures: (string | number)[]): string =>
    name.padEnd(9) + result.padEnd(9) + figures.map((figure) => String(figure).padStart(11)).join("");
  const seeds = games > 1 ? `${games} Duels, seeds ${seed} to ${seed + games - 1}` : `A Duel, seed ${seed}`;
  return [
    `${seeds}, at ${pps} ${pps === 1 ? "piece" : "pieces"} a second: ${seconds} s${games > 1 ? `, ${draws} drawn` : ""}.`,
    row("", "result", "pieces", "lines", "rows sent", "a piece", "T-spins", "pieces/s"),
    ...players.map((player) =>
      row(
        `level ${player.level}`,
        games > 1 ? `won ${player.wins}` : player.result,
        player.pieces,
        player.lines,
        player.rowsSent,
        player.rowsPerPiece.toFixed(2),
        player.tSpins,
        player.pps.toFixed(2),
      ),
    ),
  ].join("\n");
}

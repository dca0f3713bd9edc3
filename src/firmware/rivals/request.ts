import type { RelaySettings } from "../versus/relay/settings.ts";
import type { Rival, Terms } from "../versus/rival.ts";

/** What the lobby hands to the match screen. */
export interface AgreedMatch {
  terms: Terms;
  rival: Rival;
  /** The first countdown waits for a press on this side. */
  waitsForKey?: boolean;
  /** The level of the computer, if the match counts among the player's wins. */
  countsAtLevel?: number;
}

/** What `blockwell.versus` takes: a way past the menus, for the simulator's flags and for tests. */
export interface VersusRequest {
  /** One of these three. `computer` is its level, from 1, and `join` an IPv4 address. */
  computer?: number;
  host?: boolean;
  join?: string;
  /** With this, `host` plays across the internet, and `code` takes the place of `join`. */
  relay?: RelaySettings;
  code?: string;
  /** No direct path is tried, and the rival is not told this side's address. */
  relayOnly?: boolean;
  /** 4000 unless given. */
  port?: number;
  /** Copies of each packet. */
  spam?: number;
  /** The host's choices. A Battle of three rounds unless given. */
  terms?: Partial<Terms>;
  waitsForKey?: boolean;
  /** The network is up already, so WiFi is left alone. */
  online?: boolean;
}

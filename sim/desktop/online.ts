// `blockwell sim --host` and `--join`: the flags, and the socket and match that they stand for.
import { lookup } from "node:dns/promises";
import { isIPv4 } from "node:net";
import { networkInterfaces } from "node:os";
import { Option, type Command } from "commander";
import type { VersusRequest } from "../../src/firmware/rivals/request.ts";
import { LAST_PORT, MOST_COPIES } from "../../src/firmware/rivals/lan/limits.ts";
import { DEFAULT_PORT } from "../../src/firmware/screens/lobby/terms.ts";
import { UsageError } from "../../src/common/errors.ts";
import { isWholeNumber, wholeNumberParser } from "../../src/common/whole-number.ts";
import type { DeployFlags } from "../../src/relay/deploy/flags.ts";
import { RELAY_FORM } from "../../src/relay/url.ts";
import { LOOPBACK } from "./loopback.ts";
import type { RelayNews } from "./relay-news.ts";
import { isLoopback, UdpNetwork } from "./udp-network.ts";

export interface OnlineFlags extends DeployFlags {
  deploy?: boolean;
  terminal?: boolean;
  host?: boolean;
  join?: string;
  port?: number;
  spam?: number;
  loopback?: boolean;
  /** `true` is a bare `--relay`, and `false` is `--no-relay`. */
  relay?: string | boolean;
  relayOnly?: boolean;
}

export interface Online {
  versus: VersusRequest;
  machineOptions: UdpNetwork["machineOptions"];
  /** A line for the user. */
  notice: string;
  /** What happens later, with a relay. */
  news?: RelayNews;
  close: () => void | Promise<void>;
}

const countUpTo = (most: number): ((text: string) => number) => wholeNumberParser(1, most, "It is");

export function addOnlineFlags(command: Command): void {
  command
    .addOption(new Option("--host", "wait for a rival over UDP").conflicts("join"))
    .option(
      "--join <address>",
      "play the host at a name or address[:port], or with a join code or an invitation",
    )
    .option("--relay [url]", `play across the internet through ${RELAY_FORM}`)
    .option("--no-relay", "ignore BLOCKWELL_RELAY and the saved relay")
    .option("--relay-only", "stay on the relay, and try no direct path")
    .option("--port <n>", `the host's UDP port (default: ${DEFAULT_PORT})`, countUpTo(LAST_PORT))
    .option("--spam <n>", "send this many copies of each snapshot", countUpTo(MOST_COPIES))
    .option("--loopback", "play only with programs on this computer");
}

async function resolveName(name: string): Promise<string> {
  if (isIPv4(name)) return name;
  // The system would take "1.2.3" or "010.0.0.1" for some other address.
  if (/^[\d.]*$/.test(name) || !/^[\w.-]+$/.test(name)) {
    throw new UsageError(`Cannot join "${name}": it is neither an IPv4 address nor a name.`);
  }
  try {
    return (await lookup(name, { family: 4 })).address;
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    throw new UsageError(`Cannot join "${name}": no IPv4 address was found for that name (${code}).`);
  }
}

/** Where `--join` and `--port` point. */
export async function findHost(text: string, givenPort?: number): Promise<{ address: string; port: number }> {
  const [name, portText, ...rest] = text.split(":");
  if (rest.length > 0) throw new UsageError(`Cannot join "${text}": the handheld speaks IPv4 only.`);
  if (portText !== undefined && !isWholeNumber(portText, 1, LAST_PORT)) {
    throw new UsageError(`Cannot join "${text}": a port is a whole number from 1 to ${LAST_PORT}.`);
  }
  const port = portText === undefined ? (givenPort ?? DEFAULT_PORT) : Number(portText);
  if (port !== (givenPort ?? port)) throw new UsageError(`--join ${text} and --port ${givenPort} disagree.`);
  const address = await resolveName(name);
  const firstByte = Number.parseInt(address, 10);
  if (firstByte === 0 || firstByte >= 224) {
    throw new UsageError(`Cannot join "${text}": ${address} is not the address of one device.`);
  }
  return { address, port };
}

function ownAddresses(): string[] {
  const found = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return found.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address);
}

/** Opens the socket that the flags ask for, if any. */
export async function goOnline(flags: OnlineFlags): Promise<Online | undefined> {
  const { host, join, spam, loopback = false } = flags;
  const over = (udp: UdpNetwork, request: VersusRequest, notice: string): Online => ({
    versus: { ...request, spam, online: true },
    machineOptions: (wake, warn) => udp.machineOptions(wake, warn),
    notice,
    close: () => udp.close(),
  });
  const deployed = await (await import("./deployed.ts")).goThroughDeployed(flags);
  if (deployed) return deployed;
  const { goThroughRelay, planRelay } = await import("./relayed.ts");
  const plan = planRelay(flags);
  if (plan) return goThroughRelay(flags, plan.url, plan.code);
  if (host) {
    const { port = DEFAULT_PORT } = flags;
    const udp = await UdpNetwork.open({ port, loopback });
    const places = [...(loopback ? [] : ownAddresses()), LOOPBACK].map((address) => `${address}:${port}`);
    return over(udp, { host, port }, `Hosting at ${places.join(", ")}`);
  }
  if (join !== undefined) {
    const { address, port } = await findHost(join, flags.port);
    if (loopback && !isLoopback(address)) throw new UsageError(`--loopback cannot reach ${address}.`);
    const udp = await UdpNetwork.open({ loopback: isLoopback(address) });
    return over(udp, { join: address, port }, `Joining ${address}:${port}`);
  }
  const stray = (["port", "spam", "loopback"] as const).find((name) => flags[name] !== undefined);
  if (stray) throw new UsageError(`--${stray} needs --host or --join.`);
  if (flags.relay || flags.relayOnly)
    throw new UsageError(`--relay${flags.relayOnly ? "-only" : ""} needs --host or --join.`);
  return undefined;
}

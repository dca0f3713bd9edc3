import { isIPv4 } from "node:net";
import { InvalidArgumentError, type Command } from "commander";
import { wholeNumberParser } from "../../common/whole-number.ts";
import { RELAY_DEFAULTS } from "../../relay/config.ts";
import { addAwsFlags, addDeployFlags, DEFAULT_STACK, parseStackName } from "../../relay/deploy/flags.ts";
import { down, up } from "../relay/up-down.ts";
import { printConfig } from "../relay/print-config.ts";
import { forget, use } from "../relay/use-forget.ts";

function parseAddress(text: string): string {
  const firstByte = Number.parseInt(text, 10);
  if (isIPv4(text) && firstByte > 0 && firstByte < 224) return text;
  throw new InvalidArgumentError("It is the IPv4 address of one server, such as 203.0.113.7.");
}

const parsePort = wholeNumberParser(1, 65535, "A port is");

function parseName(text: string): string {
  if (/^[\w.-]{1,64}$/.test(text)) return text;
  throw new InvalidArgumentError("It is 1 to 64 letters, digits, dots, dashes or underscores.");
}

export function register(program: Command): void {
  const relay = program.command("relay").description("set up a TURN server for internet play");
  relay
    .command("config")
    .description("print a locked-down coturn configuration")
    .option("--address <ip>", "the address that players reach", parseAddress)
    .option("--private-address <ip>", "the server's own address, if it is behind a 1:1 NAT", parseAddress)
    .option("--port <n>", "the UDP port to listen on", parsePort, RELAY_DEFAULTS.port)
    .option("--user <name>", "the players' user name", parseName, RELAY_DEFAULTS.user)
    .option("--realm <name>", "the server's realm", parseName, RELAY_DEFAULTS.realm)
    .option("--password-stdin", "read the password from standard input (default: make one up)")
    .action(printConfig);
  const stackCommand = (name: string, description: string): Command =>
    relay
      .command(name)
      .description(description)
      .option("--name <stack>", "the CloudFormation stack", parseStackName, DEFAULT_STACK);
  addDeployFlags(stackCommand("up", "start a relay in your AWS account, for a limited time")).action(up);
  addAwsFlags(stackCommand("down", "remove that relay")).action(down);
  relay
    .command("use")
    .description("save a relay for later commands")
    .argument("[url]", "turn:USER:PASSWORD@HOST:PORT (default: read from standard input)")
    .action(use);
  relay.command("forget").description("remove the saved relay").action(forget);
}

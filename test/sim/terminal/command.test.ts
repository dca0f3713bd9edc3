import { spawnSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { packageRoot } from "../../../src/common/paths.ts";
import { temporaryFolder } from "../../support/files.ts";
import { canMakeTerminal } from "../../installer/pty.ts";
import { runInTerminal } from "./pty.ts";

const SIM = [join(packageRoot, "src/cli/bootstrap.mjs"), "sim", "--terminal"];
const ENTERED = "\x1b[?1049h";
const LEFT = "\x1b[<u\x1b[?1004l\x1b[0m\x1b[?7h\x1b[?25h\x1b[?1049l";

it("refuses to run without a terminal", () => {
  const { status, stderr, stdout } = spawnSync(process.execPath, SIM, { encoding: "utf8" });
  expect(stderr).toMatch(/needs a terminal, and standard input is not one/);
  expect([status, stdout]).toEqual([1, ""]);
});

describe.skipIf(!canMakeTerminal)("behind a pseudo-terminal", () => {
  it("plays with real key-up, follows a resize, comes back from Ctrl-Z and logs", async () => {
    const log = join(temporaryFolder(), "events.log");
    const logged = (text) => existsSync(log) && readFileSync(log, "utf8").includes(text);
    const terminal = runInTerminal([process.execPath, ...SIM, "--log", log]);
    await terminal.shows("MOVE");
    terminal.send("type", "\x1b[?15u\x1b[1;1:1D");
    await terminal.until(() => logged('"button":"left","down":true'));
    terminal.send("resize", [30, 10]);
    await terminal.shows("30x10");
    expect(logged('"button":"left","down":false')).toBe(false);
    terminal.send("type", "\x1b[1;1:3D");
    await terminal.until(() => logged('"button":"left","down":false'));

    terminal.send("type", "\x1b[122;5u");
    expect(await terminal.end()).toEqual({ end: "stopped", restored: true });
    expect(terminal.seen.output.endsWith(LEFT)).toBe(true);
    terminal.send("resize", [100, 40]);
    terminal.send("signal", "SIGCONT");
    await terminal.shows(ENTERED);
    await terminal.shows("MOVE");
    terminal.send("type", "\x1b[113u");
    expect(await terminal.end()).toEqual({ end: 0, restored: true });
  });

  it("uses the keys that the page has stored, and then Q may be a button", async () => {
    const folder = temporaryFolder();
    writeFileSync(join(folder, "keys.json"), '{ "solo": { "left": ["KeyQ"] } }');
    const terminal = runInTerminal([process.execPath, ...SIM], { BLOCKWELL_DATA: folder });
    await terminal.shows("Ctrl-Q");
    terminal.send("type", "q");
    await terminal.until(() =>
      readFileSync(join(folder, "simulator.log"), "utf8").includes('"button":"left"'),
    );
    terminal.send("type", "\x11");
    expect(await terminal.end()).toEqual({ end: 0, restored: true });
  });

  it("seats two players, whose Q is a button", async () => {
    const log = join(temporaryFolder(), "events.log");
    const presses = () =>
      (existsSync(log) ? readFileSync(log, "utf8") : "")
        .split("\n")
        .filter((line) => line.includes('"down":true') && line.endsWith("}"))
        .map((line) => JSON.parse(line))
        .map(({ seat, button }) => `${seat} ${button}`);
    const terminal = runInTerminal([process.execPath, ...SIM, "--2p", "--log", log]);
    await terminal.shows("6-0");
    terminal.send("type", "qe /");
    const wanted = ["0 ccw", "0 hard", "1 hard", "1 hold"];
    await terminal.until(() => wanted.every((press) => presses().includes(press)));
    terminal.send("type", "\x03");
    expect(await terminal.end()).toEqual({ end: 0, restored: true });
  });

  it("keeps a game when Q quits, and types Q and R into a record's initials", async () => {
    const command = [process.execPath, ...SIM];
    const env = { BLOCKWELL_DATA: temporaryFolder() };
    let terminal = runInTerminal(command, env);
    const type = (keys, text) => {
      terminal.send("type", keys);
      return terminal.shows(text);
    };
    // Kitty's Enter, since a plain one that comes again so soon is taken for a repeat.
    const [enter, up, down] = ["\x1b[13u\x1b[13;1:3u", "\x1b[A\x1b[1;1:3A", "\x1b[B\x1b[1;1:3B"];
    await terminal.shows("MOVE");
    await type("\r\r\r\r", "SCORE");
    // The countdown takes no drop, and a record needs a score. So drop, a press at a time, until a piece locks.
    const logged = (text) =>
      readFileSync(join(env.BLOCKWELL_DATA, "simulator.log"), "utf8").split(text).length - 1;
    terminal.send("type", "\x1b[?15u");
    for (let drops = 1; !logged('"kind":"lock"'); drops++) {
      terminal.send("type", "\x1b[32u\x1b[32;1:3u");
      await terminal.until(() => logged('"button":"hard","down":false') === drops);
    }
    terminal.send("type", "q");
    expect(await terminal.end()).toEqual({ end: 0, restored: true });

    terminal = runInTerminal(command, env);
    await terminal.shows("MOVE");
    await type(`\x1b[?15u${enter}`, "RESUME");
    await type(enter, "PAUSED");
    await type(up + enter + down + enter, "THIRD");
    await terminal.shows("Ctrl-Q");
    terminal.send("type", "qr");
    const saves = join(env.BLOCKWELL_DATA, "storage", "seat-0");
    const holdsInitials = (file) =>
      /^save\.initials\./.test(file) && readFileSync(join(saves, file), "latin1").includes('"QRA"');
    await terminal.until(() => readdirSync(saves).some(holdsInitials));
    terminal.send("type", "\x03");
    expect(await terminal.end()).toEqual({ end: 0, restored: true });
  });

  it.each([
    ["type", "q", 0],
    ["type", "\x03", 0],
    ["signal", "SIGTERM", 143],
    ["signal", "SIGHUP", 129],
    ["signal", "SIGUSR2", 1],
  ])("restores the terminal after %s %j", async (kind, value, end) => {
    const crashOnSignal = 'data:text/javascript,process.on("SIGUSR2", () => { throw new Error("boom"); })';
    const terminal = runInTerminal([process.execPath, "--import", crashOnSignal, ...SIM]);
    await terminal.shows("Building");
    terminal.send(kind, value);
    expect(await terminal.end()).toEqual({ end, restored: true });
    const [, after] = terminal.seen.output.split(LEFT);
    expect(after).toEqual(end === 1 ? expect.stringContaining("Error: boom") : "");
  });
});

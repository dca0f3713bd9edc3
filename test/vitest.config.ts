// `npm test` runs the projects whose names start with "fast". `npm run test:all` runs every project.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { defineConfig } from "vitest/config";

const root = fileURLToPath(new URL("..", import.meta.url));

const BOARD = ["test/board/**/*.test.ts"];

const SLOW = [
  // These run in real time, or drive a browser, a terminal, a serial port or a network.
  "test/firmware/rivals/{internet,link,picture,relay,relayMemory,worstMemory}.test.ts",
  "test/installer/{espruino,faults,interpreter,lines,ports,relay,release}.test.ts",
  "test/relay/{config,deploy,sim-deploy}.test.ts",
  "test/sim/{espruino,match,online,relay,web}/*.test.ts",
  "test/sim/{desktop/online,terminal/command}.test.ts",
  // These start the command line, the type checker or a build of their own.
  "test/cli/{cli,boards,outside-files,replay/replay}.test.ts",
  "test/compiler/{asText,drills,typecheck,fallbackNames}.test.ts",
  "test/firmware/versus/powerupBuild.test.ts",
  "test/{sim/headless/run,solver/command}.test.ts",
  // These are long sweeps: benchmarks, random play, every puzzle, and a fault in each line of an install.
  "test/codeForms.test.ts",
  "test/firmware/screens/everyMode.test.ts",
  "test/cli/bench/*.test.ts",
  "test/compiler/xtensa/cross.test.ts",
  "test/firmware/{rivals/computer,screens/monkey,screens/pack,view/redraw}.test.ts",
  "test/installer/{install,safekeeping}.test.ts",
  "test/solver/solve.test.ts",
  // These build boards that no fast test needs.
  "test/firmware/{hardware/handhelds,screens/layouts,screens/walk,screens/wide}.test.ts",
  "test/sim/terminal/wide.test.ts",
];

/** A mock cannot replace a module that an earlier file has loaded, so these files get a process each. */
const MOCKING = readdirSync(join(root, "test"), { recursive: true, encoding: "utf8" })
  .map((name) => `test/${name.replaceAll("\\", "/")}`)
  .filter((file) => file.endsWith(".test.ts") && readFileSync(join(root, file), "utf8").includes("vi.mock("));

const project = (options) => ({
  root,
  test: {
    // Builds make much short-lived garbage.
    execArgv: ["--max-semi-space-size=64"],
    setupFiles: ["test/support/data-folder.ts", "test/support/restore.ts"],
    // Many tests build firmware or start a browser. The limits only catch a hang.
    testTimeout: 300_000,
    hookTimeout: 300_000,
    ...options,
  },
});

export default defineConfig({
  root,
  test: {
    projects: [
      // Sharing a process keeps the compiler and the simulator loaded and warm.
      project({
        name: "fast",
        include: ["test/**/*.test.ts"],
        exclude: [...SLOW, ...BOARD, ...MOCKING],
        isolate: false,
      }),
      project({ name: "fast-mocking", include: MOCKING, exclude: [...SLOW, ...BOARD] }),
      project({ name: "slow", include: SLOW }),
      // There is one board, so these files take turns.
      project({ name: "board", include: BOARD, fileParallelism: false }),
    ],
    // The default leaves a core free, which on two cores is half the machine.
    // The projects do not inherit this, since there it would overrule --maxWorkers.
    maxWorkers: "100%",
  },
});

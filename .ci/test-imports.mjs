// Part of `npm run lint`: fails if a test imports a name that its module does not export.
// Tests are not type-checked, and Vitest gives `undefined` for such a name, so a test could pass on it.
import { readdirSync } from "node:fs";
import { build } from "esbuild";

const tests = readdirSync("test", { recursive: true }).filter((name) => name.endsWith(".test.ts"));

const { errors } = await build({
  entryPoints: tests.map((name) => `test/${name}`),
  bundle: true,
  splitting: true,
  packages: "external",
  platform: "node",
  format: "esm",
  outdir: "dist",
  write: false,
  logLevel: "silent",
}).catch((failure) => failure);

// The source is left to the type checker: the firmware imports names that only its own build defines.
for (const { location, text } of errors.filter(({ location }) => location.file.startsWith("test/"))) {
  console.error(`error: ${location.file}:${location.line}: ${text}`);
  process.exitCode = 1;
}

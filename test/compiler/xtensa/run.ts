// Builds a module with marked functions, and runs a script against it as plain source, as the fallback and as machine code.
import { join } from "node:path";
import { createContext, runInContext } from "node:vm";
import { Bus } from "../../../sim/machine/xtensa/bus.ts";
import { Executor } from "../../../sim/machine/xtensa/executor.ts";
import { nativeAccess } from "../../../sim/machine/xtensa/native.ts";
import { packageRoot } from "../../../src/common/paths.ts";
import { build, IMPORT_LOADERS, runPlain, textOf } from "../programs.ts";

export const MACHINE = JSON.stringify(join(packageRoot, "src/firmware/ports/machine.ts"));

/** `module` has a default export, which calls `report`. */
export function buildModule(module, others = {}, regions?) {
  const boot = `${IMPORT_LOADERS} import { installMachineCode, useMachineCode } from ${MACHINE};
    export default function () {
      if (typeof MACHINE !== "undefined") { installMachineCode(); useMachineCode(true); }
      load(import("./module.ts"))();
    }`;
  return build({ "boot.ts": boot, "module.ts": module, ...others }, { readable: true, regions });
}

export function runSource(module, others = {}) {
  return runPlain({ "boot.ts": module, ...others });
}

export const bareBus = () => new Bus({ read: () => 0, write() {} });

export function runBuilt(firmware, asMachineCode, executor = new Executor(bareBus())) {
  const reports = [];
  const { E, globals } = nativeAccess(executor.bus, executor, () => false);
  const read = (name, offset = 0, length = Infinity) => textOf(firmware, name).slice(offset, offset + length);
  const context = createContext({
    ...globals,
    ...(asMachineCode && { MACHINE: true }),
    E: { ...E, toArrayBuffer: (text) => Uint8Array.from(Buffer.from(text, "latin1")).buffer },
    require: () => ({ read }),
    report: (...values) => reports.push(...JSON.parse(JSON.stringify(values))),
  });
  runInContext(read(".bootcde"), context);
  if (asMachineCode && executor.instructions === 0) throw new Error("No machine code ran");
  return reports;
}

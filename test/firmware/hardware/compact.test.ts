// The Linux build copies what it reads from Storage, so only test/board/storage.test.ts can move code under its feet.
import { expect, it } from "vitest";
import { textOf } from "../../compiler/programs.ts";
import { firmwareFor } from "../../support/firmware.ts";

it("makes the compactor from a copy of its text, which the build has not folded back into a literal", async () => {
  expect(textOf(await firmwareFor(), "hardware.storage.compact")).toMatch(/eval\("[^;]*;.*\.join\(""\)\)/);
});

import { expect, test } from "vitest";
import { STARTER } from "./drawing.ts";
import { fileNameOf } from "./files.ts";

test.each([
  ["Lava Castle!", "4-1-lava-castle.txt"],
  ["../Château: 城", "4-1-château-城.txt"],
  ["???", "4-1.txt"],
])("the stage %s is exported as %s", (title, name) => {
  expect(fileNameOf({ ...STARTER, title }, "4-1")).toBe(name);
});

import { expect, test } from "vitest";
import { FixedStep } from "./loop.ts";

test.each([30, 60, 144])("two seconds at %i Hz are 120 ticks", (hertz) => {
  const step = new FixedStep();
  let ticks = 0;
  for (let frame = 0; frame < 2 * hertz; frame++) ticks += step.due(1000 / hertz);
  expect(ticks).toBe(120);
});

test("a stall is not made up for", () => {
  expect(new FixedStep().due(10_000)).toBe(15);
});

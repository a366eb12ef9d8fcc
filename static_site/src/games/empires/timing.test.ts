import { expect, test } from "vitest";
import { priceToFinish } from "./timing.ts";

test.each([
  [25_000, 0.1, 2.5],
  [100_000, 0.3, 30],
  [2_001, 0.1, 0.3],
  [-5, 0.2, 0],
])("%d ms at %d a second costs %d", (ms, rate, price) => {
  expect(priceToFinish(new Date(ms).toISOString(), rate, 0)).toBe(price);
});

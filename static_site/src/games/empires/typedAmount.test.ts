import { expect, test } from "vitest";
import { typedAmount } from "./typedAmount.ts";

test.each([
  ["1,209", 1209],
  ["١٢٠٩", 1209],
  ["۱۲۰۹", 1209],
  ["１２０９", 1209],
  ["-x", 0],
])("%s is %i", (text, amount) => {
  expect(typedAmount(text)).toBe(amount);
});

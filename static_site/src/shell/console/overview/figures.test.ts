import { expect, test } from "vitest";
import { type Day, returnRate, roundTop } from "./figures.ts";

test("an axis of counts has a whole number half way up", () => {
  expect([0, 1, 3, 9, 11, 17, 1001, 8200].map((most) => roundTop(most, 2))).toEqual([
    2, 2, 4, 10, 12, 20, 1200, 10_000,
  ]);
});

test("a return rate weighs days by their new players, and leaves out those too soon to tell", () => {
  const day = (new_players: number, back_after_1: number | null) =>
    ({ new_players, back_after_1 }) as Day;
  expect(returnRate([day(1, 1), day(9, 1), day(50, null)], "back_after_1")).toBe(0.2);
  expect(returnRate([day(0, 0), day(5, null)], "back_after_1")).toBeNull();
});

import { expect, test } from "vitest";
import { verdictOf } from "./race.ts";

test.each([
  [
    "won",
    6200,
    2808,
    "You beat Ada's ghost by 1,200 points. You reached the flag 3.2 s before it.",
  ],
  ["won", 5010, 3060, "You beat Ada's ghost by 10 points. You reached the flag 1 s after it."],
  ["lost", 150, 900, "Ada's ghost won by 4,850 points."],
  ["won", 5000, 3001, "You drew with Ada's ghost."],
] as const)("a run %s with %i points at tick %i", (outcome, score, tick, verdict) => {
  const ghost = { outcome: "won", score: 5000, tick: 3000 } as const;
  expect(verdictOf("Ada", { outcome, score, tick }, ghost)).toBe(verdict);
});

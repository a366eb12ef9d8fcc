import { expect, test } from "vitest";
import { claimOf } from "./claim.ts";

const at = (score: number, rank: number) => ({ score, rank, of: 9, percentile: 50 });

test.each([
  ["a member's loss", at(1200, 7), at(10160, 1), null, "Your best of 10,160 ranks #1"],
  ["a guest's loss", at(1200, 7), null, at(10160, 1), "Your best of 10,160 would rank #1"],
  ["a member's best", at(1200, 7), at(1200, 7), null, "Your best ranks #7"],
  ["a guest's best", at(1200, 7), null, at(1200, 7), "This run would rank #7"],
  ["no points, beside a best", at(0, 9), at(5, 8), null, "Your best of 5 ranks #8"],
  ["no points at all", at(0, 9), null, null, null],
])("%s", (_, score, best, unclaimed, said) => {
  const claim = claimOf({ score, best, unclaimed, lowest_first: false, unit: null });
  expect(claim && `${claim.lead} #${claim.standing.rank}`).toBe(said);
});

test("on a board of times, less is better, and is written as a time", () => {
  const times = { unclaimed: null, lowest_first: true, unit: "ticks" };
  const slower = claimOf({ score: at(4000, 7), best: at(3599, 2), ...times });
  expect(slower?.lead).toBe("Your best of 0:59.98 ranks");
  expect(claimOf({ score: at(3000, 1), best: at(3599, 2), ...times })?.standing.rank).toBe(1);
});

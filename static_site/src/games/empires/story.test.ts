import { expect, test } from "vitest";
import { chaptersOf, lengthOfTime, type Milestone, ticksOf, timelineOf } from "./story.ts";

const MINUTE = 60_000;

function at(minutes: number, kind: Milestone["kind"] = "success", title = ""): Milestone {
  return { at: new Date(minutes * MINUTE).toISOString(), kind, title, renown: 0, complete: 0 };
}

test("a watched reign is drawn to scale", () => {
  const timeline = timelineOf([0, 20, 40, 80].map((minutes) => at(minutes)));
  const { points, lulls } = timeline;
  expect(points.map(({ x }) => x)).toEqual([0, 0.25, 0.5, 1]);
  expect(lulls).toEqual([]);
  const ticks = ticksOf(timeline, 0.19).map(({ after }) => lengthOfTime(after));
  expect(ticks).toEqual(["0 min", "30 min", "1 h", "1 h 20 min"]);
});

test("twelve short visits in four days keep three quarters of the width", () => {
  const visits = Array.from({ length: 12 }, (_, visit) => [at(visit * 480), at(visit * 480 + 5)]);
  const { points, lulls } = timelineOf(visits.flat());
  expect(lulls).toHaveLength(11);
  expect(lulls.reduce((sum, [from, to]) => sum + to.x - from.x, 0)).toBeCloseTo(0.25);
  expect(points.at(-1)?.x).toBeCloseTo(1);
  const ticks = ticksOf({ points, lulls }, 0.2).map(({ after }) => lengthOfTime(after));
  expect(ticks).toEqual(["0 min", "1 d", "2 d", "3 d 16 h"]);
});

test("a reign that is all lull, or takes no time, still has places", () => {
  expect(timelineOf([at(0), at(600), at(9000)]).points.map(({ x }) => x)).toEqual([0, 0.5, 1]);
  expect(timelineOf([at(0), at(0)]).points.map(({ x }) => x)).toEqual([0, 0]);
});

test("each land is a chapter, which ends as the next begins", () => {
  const { points } = timelineOf([at(0, "founded"), at(5), at(5, "level", "Coast"), at(9)]);
  const told = chaptersOf(points, "Shires").map(({ land, from, to }) => [
    land,
    to.after - from.after,
  ]);
  expect(told).toEqual([
    ["Shires", 5 * MINUTE],
    ["Coast", 4 * MINUTE],
  ]);
});

test("the axis does not give the reign's length twice", () => {
  const ticks = ticksOf(timelineOf([at(0), at(10), at(2880), at(2900)]), 0.2);
  expect(ticks.map(({ after }) => lengthOfTime(after))).toEqual(["0 min", "2 d"]);
});

import { expect, test } from "vitest";
import { inside } from "./geometry.ts";
import { laidRoads, planRoads } from "./roads.ts";
import type { Point } from "./themes.ts";

// A square island, with a narrow firth that runs up from the south to y = 400.
// biome-ignore format: coordinates read better in rows
const COAST: Point[] = [
  [0, 0], [1000, 0], [1000, 1000], [540, 1000], [540, 400], [460, 400], [460, 1000], [0, 1000],
];
const CASTLE: Point = [380, 800];
const SITES: Point[] = [
  [620, 800],
  [400, 330],
  [600, 330],
  [200, 800],
];
const plan = planRoads(CASTLE, SITES, COAST);

function endsOf(complete: boolean[]) {
  const rounded = (point?: Point) => point?.map(Math.round);
  return laidRoads(plan, complete).map((line) => [rounded(line[0]), rounded(line.at(-1))]);
}

test("a road goes round a firth, by way of places that are not yet complete", () => {
  expect(endsOf([true, false, false, false])).toEqual([
    [SITES[2], SITES[0]],
    [SITES[1], SITES[2]],
    [CASTLE, SITES[1]],
  ]);
  const shore = [...COAST, ...COAST.slice(0, 1)];
  expect(plan.flatMap(({ line }) => line).filter((point) => !inside(shore, point))).toEqual([]);
});

test("only complete places get roads, and a shared stretch is laid once", () => {
  expect(endsOf([false, false, false, false])).toEqual([]);
  expect(endsOf([false, false, false, true])).toEqual([[CASTLE, SITES[3]]]);
  expect(endsOf([true, true, true, true])).toHaveLength(4);
});

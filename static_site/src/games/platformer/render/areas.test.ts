import { expect, test } from "vitest";
import { areaAt, keptIn } from "./areas.ts";

const WALLS = [50, 61, 120];
const leftFor = (column: number) => keptIn(areaAt(WALLS, column * 16), column * 16 - 200, 400) / 16;

test("the view stops at the course's end, centres a small room, and scrolls in a long one", () => {
  expect([1, 49, 51, 60, 62, 90, 119].map(leftFor)).toEqual([0, 25, 43.5, 43.5, 61, 77.5, 96]);
});

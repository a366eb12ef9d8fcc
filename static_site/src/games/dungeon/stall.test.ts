import { expect, test } from "vitest";
import type { Run } from "./api.ts";
import { stallOf } from "./stall.ts";

const items = [{ name: "b" }, { name: "d" }];
const sold = [
  { place: 0, item: { name: "a" } },
  { place: 2, item: { name: "c" } },
];

test("a sold ware keeps its place, and the others keep their moves", () => {
  const stall = stallOf({ scene: { phase: "checkpoint", items }, sold } as Run);
  const shown = stall.map(({ item, place }) => `${item.name} ${place ?? "sold"}`);
  expect(shown).toEqual(["a sold", "b 0", "c sold", "d 1"]);
});

test("loot on the floor is no stall", () => {
  expect(stallOf({ scene: { phase: "cleared", items } } as Run)).toEqual([]);
});

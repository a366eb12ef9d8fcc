// @vitest-environment happy-dom
import { renderHook } from "@testing-library/react";
import { expect, test } from "vitest";
import type { Scene } from "./api.ts";
import { useStall } from "./stall.ts";

const selling = (names: string, depth = 1) =>
  ({ phase: "checkpoint", depth, items: [...names].map((name) => ({ name })) }) as Scene;

test("a sold ware keeps its place until the next merchant", () => {
  const { result, rerender } = renderHook(useStall, { initialProps: selling("abac") });
  const shown = () => result.current.map(({ item, place }) => `${item.name}${place ?? " sold"}`);
  rerender(selling("bac"));
  expect(shown()).toEqual(["a sold", "b0", "a1", "c2"]);
  rerender({ ...selling("b", 2), phase: "cleared" });
  expect(shown()).toEqual([]);
  rerender(selling("cd", 2));
  expect(shown()).toEqual(["c0", "d1"]);
});

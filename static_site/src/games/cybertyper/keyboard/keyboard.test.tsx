// @vitest-environment happy-dom
import { cleanup, fireEvent, render, screen } from "@testing-library/react";
import { afterEach, expect, test } from "vitest";
import { KeyGuide } from "./KeyGuide.tsx";
import { KeyHeatMap } from "./KeyHeatMap.tsx";
import { keyOf } from "./layout.ts";

afterEach(cleanup);

const drawn = () =>
  [...document.querySelectorAll("[data-key]")].map((key) => key.getAttribute("data-key"));

test("every printable ASCII character has a key", () => {
  const printable = Array.from({ length: 95 }, (_, at) => String.fromCharCode(32 + at));
  expect(printable.filter((character) => !keyOf(character))).toEqual([]);
});

test.each([
  ["f", "f · left index finger"],
  ["y", "y · right index finger"],
  ["x", "x · left ring finger"],
  ["8", "8 · right middle finger"],
  ["A", "A · left little finger, holding the right Shift"],
  ["?", "? · right little finger, holding the left Shift"],
  [" ", "Space · either thumb"],
  ["\n", "Enter · right little finger"],
  ["\b", "Backspace · right little finger"],
  ["ж", "ж is not on this keyboard"],
  [undefined, ""],
])("the guide names the finger for %j", (next, advice) => {
  render(<KeyGuide next={next} />);
  expect(document.querySelector("figcaption")?.textContent).toBe(advice);
});

test("the heat map counts a shifted character on its key, and starts at the weakest", () => {
  render(<KeyHeatMap letters={{ a: 5, A: 1, "1": 9, é: 3 }} slips={{ A: 2, "!": 1 }} />);
  expect(
    screen
      .getAllByRole("listitem")
      .slice(-3)
      .map((row) => row.textContent),
  ).toEqual([
    "A · 75% · 6 right, 2 missed",
    "1 · 90% · 9 right, 1 missed",
    "é · 100% · 3 right, 0 missed",
  ]);
  expect(document.querySelector("p")?.textContent).toBe("A · 75% · 6 right, 2 missed");
  fireEvent.pointerEnter(document.querySelector('[data-key="é"]') as Element);
  expect(document.querySelector("p")?.textContent).toBe("é · 100% · 3 right, 0 missed");
});

test("another script takes the keyboard's place", () => {
  render(<KeyHeatMap letters={{ д: 4, а: 2, " ": 3, ",": 1 }} slips={{ Д: 1 }} />);
  expect(drawn()).toEqual([",", "а", "д"]);
});

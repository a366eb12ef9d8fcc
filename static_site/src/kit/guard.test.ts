// @vitest-environment happy-dom
import { act, renderHook } from "@testing-library/react";
import { beforeEach, expect, test, vi } from "vitest";
import { guardInput, MOMENT_MS, meant, useSettling } from "./guard.ts";

let [now, pressed] = [0, [] as string[]];
guardInput();
document.body.addEventListener("click", ({ target }) => pressed.push(target.textContent));

beforeEach(() => {
  [now, pressed] = [now + 10_000, []];
  document.body.innerHTML = "<button>Finish A</button><button>Finish B</button>";
});

const button = (index: number) => document.querySelectorAll("button")[index];

function fire(target: EventTarget, event: Event): boolean {
  return target.dispatchEvent(Object.defineProperty(event, "timeStamp", { value: now }));
}

function tap(target: Element, afterMs: number, clientY = 0) {
  now += afterMs;
  const init = { bubbles: true, cancelable: true, clientX: 0, clientY, detail: 1 };
  fire(target, new PointerEvent("pointerdown", init));
  fire(target, new MouseEvent("click", init));
}

function key(code: string, afterMs: number, repeat = false): boolean {
  now += afterMs;
  const init = { code, key: code, repeat, bubbles: true, cancelable: true };
  return fire(document.body, new KeyboardEvent("keydown", init));
}

test("a second click does not press what slid under the pointer, but a later one does", () => {
  tap(button(0), 0);
  tap(button(1), 250);
  tap(button(1), 250);
  expect(pressed).toEqual(["Finish A"]);
  tap(button(1), MOMENT_MS);
  expect(pressed).toEqual(["Finish A", "Finish B"]);
});

test("nor the same control once it says something else", () => {
  tap(button(0), 0);
  button(0).textContent = "Start";
  tap(button(0), 250);
  expect(pressed).toEqual(["Finish A"]);
});

test("the same meaning, or another spot, is never held up", () => {
  for (let taps = 0; taps < 3; taps++) tap(button(0), 60);
  tap(button(1), 60, 40);
  for (const each of [button(0), button(1)]) each.dataset.meaning = "attack";
  tap(button(0), 60, 80);
  tap(button(1), 60, 80);
  expect(pressed).toHaveLength(6);
});

test("a burst of one key keeps its first meaning, and another key starts afresh", () => {
  const presses = [
    ["Digit1", 0, "attack"],
    ["Digit1", 100, "attack"],
    ["Digit1", 300, "leave"],
    ["Digit1", 300, "leave"],
    ["Digit2", 50, "leave"],
  ] as const;
  const counted = presses.map(([code, ms, meaning]) => key(code, ms) && meant(meaning));
  expect(counted).toEqual([true, true, false, false, true]);
});

test("a held Enter presses nothing on the next screen, and a held Esc closes nothing", () => {
  key("Enter", 0);
  key("Enter", 600, true);
  fire(button(0), new MouseEvent("click", { bubbles: true }));
  expect([pressed, key("Escape", 0), key("Escape", 600, true)]).toEqual([[], true, false]);
});

test("a screen reader's click, which comes with no press, is let through", () => {
  tap(button(0), 0);
  tap(button(0), 100);
  fire(button(1), new MouseEvent("click", { bubbles: true }));
  expect(pressed.at(-1)).toBe("Finish B");
});

test("controls settle for a moment each time that they change", () => {
  vi.useFakeTimers();
  const { result, rerender } = renderHook((meaning = "skip") => useSettling(meaning));
  const states = [result.current];
  for (const step of [() => vi.advanceTimersByTime(MOMENT_MS), () => rerender("choices")]) {
    act(() => void step());
    states.push(result.current);
  }
  vi.useRealTimers();
  document.body.dataset.settling = "true";
  tap(button(0), 0);
  delete document.body.dataset.settling;
  expect([states, pressed]).toEqual([[true, false, true], []]);
});

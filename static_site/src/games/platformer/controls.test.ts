import { describe, expect, test } from "vitest";
import { Controls } from "./controls.ts";
import { Gamepads, type Reading } from "./gamepads.ts";
import { labelOf, shownBy } from "./keyLabels.ts";
import { restore, USUAL_KEYS } from "./keys.ts";
import { DOWN, JUMP, LEFT, RIGHT, RUN } from "./rules/tuning.ts";

test("Run applies at once to a thumb that is already on an arrow, and outlasts a pause", () => {
  const controls = new Controls();
  controls.pressFinger(1, RIGHT);
  expect(controls.read()).toBe(RIGHT);
  controls.alwaysRun = true;
  expect(controls.read()).toBe(RIGHT | RUN);
  controls.releaseAll();
  expect(controls.read()).toBe(0);
  controls.pressFinger(2, LEFT);
  expect(controls.read()).toBe(LEFT | RUN);
});

describe("a device", () => {
  function readings(mapping: Reading["mapping"], ...states: [stick: number, down?: boolean][]) {
    const gamepads = new Gamepads();
    return states.map(([stick, pressed = false]) =>
      gamepads.read([null, { id: "a", index: 1, mapping, axes: [stick], buttons: [{ pressed }] }]),
    );
  }

  test("that rests with an axis at -1 is ignored, also after it has been moved", () => {
    expect(readings("", [-1], [-1], [0], [-1])).toEqual([0, 0, 0, 0]);
  });

  test("that rests with a switch on is ignored", () => {
    expect(readings("", [-1, true], [-1, true])).toEqual([0, 0]);
  });

  test("without the standard mapping works as a pad", () => {
    expect(readings("", [0], [-1], [1, true])).toEqual([0, LEFT, RIGHT | JUMP]);
  });

  test("that was first seen with its stick held works once it has been let go", () => {
    expect(readings("", [-1], [1], [0, true], [-1])).toEqual([0, RIGHT, JUMP, LEFT]);
  });

  test("goes down a pipe only when its stick is pulled well down", () => {
    const pulled = (down: number) =>
      new Gamepads().read([
        { id: "a", index: 0, mapping: "standard", axes: [1, down], buttons: [] },
      ]);
    expect([pulled(0.5), pulled(0.9)]).toEqual([RIGHT, RIGHT | DOWN]);
  });

  test("with the standard mapping is believed at once", () => {
    expect(readings("standard", [-1, true])).toEqual([LEFT | JUMP]);
  });
});

describe("kept bindings", () => {
  test("open as they were", () => {
    const bindings = { ...USUAL_KEYS, Jump: ["Enter"] };
    expect(restore(bindings)).toEqual({ bindings });
    expect(restore({ Left: 3 })).toEqual({ bindings: USUAL_KEYS });
  });

  test("lose Meta, with the reason, and keep the rest", () => {
    const { bindings, notice } = restore({ ...USUAL_KEYS, Jump: ["KeyX"], Run: ["MetaLeft"] });
    expect(bindings).toEqual({ ...USUAL_KEYS, Jump: ["KeyX"], Run: ["ShiftLeft", "ShiftRight"] });
    expect(notice).toContain("blocks other keys");
  });

  test("from before there was a Down keep their keys, and Down gets what is free", () => {
    const { Down: _, ...old } = USUAL_KEYS;
    const downWith = (Run: string[]) => restore({ ...old, Run }).bindings;
    expect(downWith(["KeyS"])).toEqual({ ...old, Run: ["KeyS"], Down: ["ArrowDown"] });
    expect(downWith(["KeyS", "ArrowDown"]).Down).toEqual(["KeyC"]);
  });

  test("never leave a button without a key", () => {
    const kept = { Left: ["OSLeft"], Right: ["KeyA"], Jump: ["ArrowLeft"], Run: ["KeyX"] };
    expect(restore(kept).bindings).toEqual(USUAL_KEYS);
  });
});

describe("a key's label", () => {
  const press = (code: string, key: string, more = {}) =>
    shownBy({ code, key, shiftKey: false, altKey: false, ctrlKey: false, metaKey: false, ...more });

  test.each([
    ["nothing known", {}, "en-GB", "← or A or W"],
    ["nothing known, in France", {}, "fr-FR", "← or Q or Z"],
    ["nothing known, in Quebec", {}, "fr-CA", "← or A or W"],
    ["one French letter", press("KeyA", "Q", { shiftKey: true }), "en-GB", "← or Q or Z"],
    ["QWERTY in France", press("KeyW", "w"), "fr-FR", "← or A or W"],
    ["a Russian letter", press("KeyA", "ф"), "ru", "← or Ф or W"],
  ])("with %s", (_, known, language, label) => {
    expect(labelOf(["ArrowLeft", "KeyA", "KeyW"], known, language)).toBe(label);
  });

  test("is not taken from a dead key, or one that a modifier changed", () => {
    expect(press("BracketLeft", "Dead")).toEqual({});
    expect(press("KeyA", "æ", { altKey: true })).toEqual({});
    expect(press("Comma", "<", { shiftKey: true })).toEqual({});
    expect(labelOf(["Minus"], press("Minus", "ß"), "de")).toBe("ß");
  });
});

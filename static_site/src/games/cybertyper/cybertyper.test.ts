import { expect, test } from "vitest";
import { Dice } from "../../kit/dice.ts";
import { score } from "../../kit/music.ts";
import { layOut, type Plate, Plates, plateOf } from "./render/layout.ts";
import { advance } from "./rules/falling.ts";
import { newRun } from "./rules/state.ts";
import { FALL_STEPS, FULL_HP, LEVELS, STEPS_PER_PX, TICKS_PER_SECOND } from "./rules/tuning.ts";
import { FEVER_SONG, MENU_SONG, RUN_SONG } from "./sound.ts";
import { speedOverTime, wordsPerMinute } from "./summary.ts";

const SCREENS = [
  [1280, 620],
  [390, 570],
  [390, 300],
  [320, 400],
] as const;
/** The width of a letter of the word font. */
const EM = 0.6;
const word = (text: string, x: number) => ({ text, x, points: 1, droppedAt: 0, burstsAt: 0 });

test.each(SCREENS)("at %i by %i every word is whole on screen for its whole fall", (w, h) => {
  const layout = layOut(w, h);
  for (const x of [0, 500, 1000]) {
    const top = plateOf(word("w".repeat(20), x), 0, layout, 20 * EM);
    expect(Math.min(top.x, top.y, w - top.x - top.width)).toBeGreaterThanOrEqual(0);
    expect(top.fontSize).toBeGreaterThanOrEqual(14);
  }
  const landed = plateOf(word("cat", 0), FALL_STEPS, layout, 3 * EM);
  expect(landed.y + landed.height).toBeCloseTo(layout.shield);
});

test.each(SCREENS)("at %i by %i Fever's closest words do not cover each other's text", (w, h) => {
  const layout = layOut(w, h);
  const [upper, lower] = [0, 50 * STEPS_PER_PX].map((y) =>
    plateOf(word("cat", 0), y, layout, 3 * EM),
  );
  expect(lower.y - upper.y).toBeGreaterThan((upper.height + upper.fontSize) / 2);
});

test.each([
  [390, 240, 1, 5],
  [390, 240, 2, 7],
  [390, 240, 3, 11],
  [320, 240, 3, 11],
  [844, 110, 3, 11],
] as const)("at %i by %i no plate of level %i covers another in Fever", (w, h, level, letters) => {
  const layout = layOut(w, h);
  const plates = new Plates(() => letters * EM);
  const run = newRun(LEVELS[level], true, new Dice(7));
  const covered: number[] = [];
  while (run.tick < 90 * TICKS_PER_SECOND) {
    [run.feverLeft, run.hp] = [1000, FULL_HP];
    if (!advance(run, (index) => [`w${index}`, 1]).length) continue;
    const all = run.falling.map((each) => plates.of(each, run, run.fallen, layout));
    const overlap = (a: Plate, b: Plate) =>
      a !== b && Math.abs(a.x - b.x) < a.width && Math.abs(a.y - b.y) < a.height;
    if (all.some((a) => all.some((b) => overlap(a, b)))) covered.push(run.tick);
    expect(all.every(({ x, width }) => x >= 0 && x + width <= w)).toBe(true);
  }
  expect(covered).toEqual([]);
});

test("WPM is words destroyed over minutes played", () => {
  expect([wordsPerMinute(45, 90 * 60), wordsPerMinute(0, 0)]).toEqual([30, 0]);
});

test("a steady typist's chart is level, and an empty run's is zero", () => {
  const hits = Array.from({ length: 60 }, (_, index) => 30 + index * 60);
  const chart = speedOverTime(hits, 3600);
  expect(chart.length).toBeGreaterThan(10);
  for (const { wpm } of chart) expect(wpm).toBeCloseTo(60, -0.5);
  expect(new Set(speedOverTime([], 0).map(({ wpm }) => wpm))).toEqual(new Set([0]));
});

test("every track is made of notes and stays in step with the beat", () => {
  for (const track of [MENU_SONG, RUN_SONG, FEVER_SONG].flatMap((song) => song.tracks)) {
    expect(192 % score(track, 0.1).length).toBe(0);
  }
});

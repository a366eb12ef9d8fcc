import { expect, test } from "vitest";
import { score } from "./music.ts";

test("a track's steps become held notes, chords and rests", () => {
  const steps = score({ voice: { wave: "sine", volume: 1 }, steps: "A4 - . | A3+A5" }, 0.5);
  expect(steps.map((tones) => tones.map(({ hertz, seconds }) => [hertz, seconds]))).toEqual([
    [[440, 1]],
    [],
    [],
    [
      [220, 0.5],
      [880, 0.5],
    ],
  ]);
});

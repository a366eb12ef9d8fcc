import { expect, test } from "vitest";
import { BIG_HEIGHT, PIXEL } from "../rules/tuning.ts";
import { Camera } from "./camera.ts";

const SIDEWAYS = { left: 0, top: 47, width: 480, height: 193 };
const GROUND = 208;

test("Pip is clear of the HUD and the touch buttons wherever he is", () => {
  const camera = new Camera();
  camera.cover = { top: 26, left: 94, right: 60 };
  for (const x of [5, 56, 240, 475]) {
    for (const feet of [GROUND, 127, 64, -40, 100, GROUND]) {
      const { left, top } = camera.follow(SIDEWAYS, { x, feet, standing: feet === 64 }, 1 / 60);
      expect(x - 8 - left).toBeGreaterThan(94);
      expect(x + 8 - left).toBeLessThan(480 - 60);
      expect(feet - BIG_HEIGHT / PIXEL - top).toBeGreaterThan(26);
      expect(feet - top).toBeLessThanOrEqual(193 - 32);
    }
  }
});

test("the view stays still for a jump from the ground, and rises for a high platform", () => {
  const camera = new Camera();
  const topFor = (feet: number, standing: boolean) =>
    camera.follow(SIDEWAYS, { x: 240, feet, standing }, 1).top;
  expect([topFor(GROUND, true), topFor(127, false), topFor(112, true)]).toEqual([47, 47, 0]);
});

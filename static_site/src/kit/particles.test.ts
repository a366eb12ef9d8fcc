import { expect, test } from "vitest";
import { Particles, Shake } from "./particles.ts";
import { changeSettings } from "./settings.ts";

const SPARK = { x: 0, y: 0, life: 1, color: "red", size: 1 };

test("particles are capped in number, and die", () => {
  const particles = new Particles();
  particles.spray(2000, 10, SPARK);
  expect(particles.count).toBe(500);
  particles.advance(1);
  expect(particles.count).toBe(0);
});

test("reduced motion leaves out sparks and shake", () => {
  function blast(reducedMotion: boolean) {
    changeSettings({ reducedMotion });
    const [particles, shake] = [new Particles(), new Shake()];
    particles.spray(5, 10, SPARK);
    shake.jolt(20);
    return { sparks: particles.count, shakes: Math.hypot(...shake.advance(0)) > 0 };
  }
  expect(blast(false)).toEqual({ sparks: 5, shakes: true });
  expect(blast(true)).toEqual({ sparks: 0, shakes: false });
});

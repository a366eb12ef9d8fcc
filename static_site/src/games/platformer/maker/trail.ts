/** The path of a try, which stays on the stage as a guide. */
import { poseOf } from "../render/cast.ts";
import type { Pose } from "../render/pip.ts";
import type { World } from "../rules/state.ts";
import { PIXEL, ROWS } from "../rules/tuning.ts";
import { SIDE } from "./view.ts";

/** One tick of it, with Pip's feet in the stage's pixels. */
export interface Step {
  x: number;
  y: number;
  pose: Pose;
  big: boolean;
  facing: number;
}

/** Adds where Pip is now. A path ends where he fell, kept in sight. */
export function follow(trail: Step[], { hero, tick }: World): void {
  if (tick === 1) trail.length = 0;
  if (trail.at(-1)?.pose === "dead") return;
  const [x, y] = [hero.x / PIXEL, Math.min(hero.y / PIXEL, ROWS * SIDE)];
  const step = { x, y, pose: poseOf(hero, 9), big: hero.big, facing: hero.facing };
  const last = trail.at(-1);
  if (last?.x !== x || last.y !== y || hero.dying) trail.push(step);
}

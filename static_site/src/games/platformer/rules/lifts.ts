import type { Lift, World } from "./state.ts";
import { PIXEL } from "./tuning.ts";

export const HALF = 24 * PIXEL;
export const PERIOD = 256;
const SPEED = 160;
export const REACH = (SPEED * PERIOD) / 4;

/** The middle of its top. */
export function place(lift: Lift, tick: number): [x: number, y: number] {
  const shift = Math.abs(((tick + lift.phase) % PERIOD) - PERIOD / 2) * SPEED - REACH;
  return lift.upright ? [lift.x, lift.y + shift] : [lift.x + shift, lift.y];
}

export function catchHero(world: World, feetBefore: number): boolean {
  const { hero } = world;
  for (const [index, lift] of world.lifts.entries()) {
    if (Math.abs(lift.x - hero.x) >= REACH + HALF + hero.half) continue;
    const [x, y] = place(lift, world.tick);
    if (Math.abs(x - hero.x) < HALF + hero.half && feetBefore - SPEED <= y && y <= hero.y) {
      hero.y = y;
      hero.vy = 0;
      hero.riding = index;
      return true;
    }
  }
  return false;
}

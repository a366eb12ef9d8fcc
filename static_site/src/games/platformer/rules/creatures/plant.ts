import * as blows from "../blows.ts";
import type { Creature, World } from "../state.ts";
import { PIXEL, TILE } from "../tuning.ts";

const CYCLE = 256;
const RISES_AT = 110;
const GROWTH = (3 * PIXEL) / 4;
export const TALLEST = 22 * PIXEL;

export function wake(creature: Creature): void {
  Object.assign(creature, { half: 5 * PIXEL, height: 0, timer: creature.quirk });
}

export function act(world: World, creature: Creature): void {
  const { hero } = world;
  const onPipe = Math.abs(hero.x - creature.x) < TILE + hero.half && hero.y <= creature.y;
  if (creature.timer !== RISES_AT || !onPipe) creature.timer = (creature.timer + 1) % CYCLE;
  const outFor = Math.min(creature.timer - RISES_AT, CYCLE - 1 - creature.timer);
  creature.height = Math.max(0, Math.min(outFor * GROWTH, TALLEST));
}

export function meet(world: World): void {
  blows.hurt(world);
}

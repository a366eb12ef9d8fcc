import * as blows from "../blows.ts";
import * as bodies from "../bodies.ts";
import type { Creature, World } from "../state.ts";
import { GRAVITY, PIXEL } from "../tuning.ts";

const SLOWEST = 80;

export function wake(creature: Creature): void {
  creature.half = 6 * PIXEL;
  creature.height = 12 * PIXEL;
  creature.vx = -SLOWEST - ((creature.quirk * 3) >> 3);
}

export function act(world: World, creature: Creature): void {
  bodies.march(world, creature, GRAVITY);
}

export function meet(world: World, creature: Creature, stomped: boolean): void {
  if (stomped) {
    blows.bounceOff(world, creature);
    blows.remove(world, creature, "squashed");
  } else {
    blows.hurt(world);
  }
}

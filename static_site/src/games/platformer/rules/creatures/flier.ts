import * as bodies from "../bodies.ts";
import type { Creature, World } from "../state.ts";
import { TILE } from "../tuning.ts";
import * as walker from "./walker.ts";

const PATROL = 3 * TILE;
const SINKING = 9;
const FLAP_SPEED = 300;

export const meet = walker.meet;

export function wake(creature: Creature): void {
  walker.wake(creature);
  creature.vy = creature.quirk - FLAP_SPEED;
}

export function act(world: World, creature: Creature): void {
  if (bodies.march(world, creature, SINKING) || creature.y > creature.homeY) {
    creature.vy = -FLAP_SPEED;
  }
  if ((creature.x - creature.homeX) * (creature.vx > 0 ? 1 : -1) > PATROL) {
    creature.vx = -creature.vx;
  }
}

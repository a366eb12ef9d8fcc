import * as blows from "../blows.ts";
import * as bodies from "../bodies.ts";
import type { Creature, World } from "../state.ts";
import { GRAVITY, MUSHROOM_POINTS, PIXEL } from "../tuning.ts";

const SPEED = 200;

export function wake(creature: Creature): void {
  creature.mode = "gone";
}

export function act(world: World, creature: Creature): void {
  if (creature.vx) bodies.march(world, creature, GRAVITY);
  else if (creature.y > creature.homeY) creature.y -= PIXEL / 2;
  else creature.vx = SPEED;
}

export function meet(world: World, creature: Creature): void {
  world.hero.big = true;
  blows.remove(world, creature, "eaten", MUSHROOM_POINTS);
}

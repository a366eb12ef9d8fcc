import * as blows from "../blows.ts";
import * as bodies from "../bodies.ts";
import { type Creature, newBody, newCreature, type World } from "../state.ts";
import { PIXEL } from "../tuning.ts";

export { wake } from "./mushroom.ts";
export { meet } from "./plant.ts";

const GRAVITY = 30;

export function throwFrom(
  world: World,
  x: number,
  y: number,
  speed: { vx: number; vy: number },
): void {
  world.creatures.push(newCreature("ember", newBody(x, y, 3 * PIXEL, 6 * PIXEL), speed));
}

export function act(world: World, creature: Creature): void {
  if (bodies.march(world, creature, GRAVITY)) blows.remove(world, creature, "out");
}

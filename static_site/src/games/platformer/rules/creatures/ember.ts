import * as blows from "../blows.ts";
import * as bodies from "../bodies.ts";
import type { Creature, World } from "../state.ts";

export { wake } from "./mushroom.ts";
export { meet } from "./plant.ts";

const GRAVITY = 30;

export function act(world: World, creature: Creature): void {
  if (bodies.march(world, creature, GRAVITY)) blows.remove(world, creature, "out");
}

import { type Creature, tell, type World } from "./state.ts";
import { AWAKE_WITHIN } from "./tuning.ts";

export const BOSSES = ["king", "boiler", "heron"];
const SHORT_LIVED = ["ember", "mushroom"];

export function rouse(world: World): void {
  const away = ({ x }: Creature) => Math.abs(x - world.hero.x);
  const near = (creature: Creature) => away(creature) < AWAKE_WITHIN;
  const most = world.mostAwake;
  world.awake = world.creatures.filter(near);
  if (!most || world.awake.length <= most) return;
  const spare = world.awake.filter(canVanish).sort((one, other) => away(other) - away(one));
  for (const creature of spare.slice(0, world.awake.length - most)) vanish(world, creature);
  world.awake = world.awake.filter(near);
}

export function canVanish({ kind, mode, x }: Creature): boolean {
  return !BOSSES.includes(kind) && mode !== "gone" && x > -AWAKE_WITHIN;
}

export function vanish(world: World, creature: Creature): void {
  tell(world, "vanish", creature.x, creature.y);
  putAway(world, creature);
}

export function putAway(world: World, creature: Creature): void {
  creature.x = -AWAKE_WITHIN;
  if (SHORT_LIVED.includes(creature.kind))
    world.creatures = world.creatures.filter((each) => each !== creature);
}

import { overlaps } from "./bodies.ts";
import * as crowds from "./crowds.ts";
import { tell, type World } from "./state.ts";
import { BLUE_BLOCK, FLOOR, LEDGE, RED_BLOCK, SOLID } from "./tiles.ts";

const RESTS_FOR = 20;
const FLIPPED_SOLID = new Set([...SOLID, BLUE_BLOCK].filter((tile) => tile !== RED_BLOCK));
const FLIPPED_FLOOR = new Set([...FLIPPED_SOLID, LEDGE]);

export function press(world: World): void {
  if (world.tick < world.switchesAt) return;
  world.flipDue = true;
  world.switchesAt = world.tick + RESTS_FOR;
}

export function flipIfClear(world: World): void {
  const closing = world.flipped ? RED_BLOCK : BLUE_BLOCK;
  if (overlaps(world, world.hero, closing)) return;
  setFlipped(world, !world.flipped);
  tell(world, "switch", world.hero.x, world.hero.y);
  for (const creature of world.awake) {
    if (crowds.canVanish(creature) && overlaps(world, creature, closing))
      crowds.vanish(world, creature);
  }
}

export function setFlipped(world: World, flipped: boolean): void {
  world.flipped = flipped;
  world.flipDue = false;
  world.solid = flipped ? FLIPPED_SOLID : SOLID;
  world.floor = flipped ? FLIPPED_FLOOR : FLOOR;
}

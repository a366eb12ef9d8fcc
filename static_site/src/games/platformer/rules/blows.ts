import { launch } from "./hero.ts";
import type { Fate } from "./state.ts";
import { type Creature, tell, type World } from "./state.ts";
import * as tuning from "./tuning.ts";

export function hurt(world: World): void {
  const { hero } = world;
  if (hero.flashing || hero.dying) return;
  if (hero.winged) {
    Object.assign(hero, { winged: false, flashing: tuning.FLASH_TICKS });
    tell(world, "wings lost", hero.x, hero.y);
  } else if (hero.big) {
    Object.assign(hero, { big: false, height: tuning.SMALL_HEIGHT, flashing: tuning.FLASH_TICKS });
    tell(world, "shrink", hero.x, hero.y);
  } else {
    die(world);
  }
}

export function die(world: World): void {
  world.hero.dying = tuning.DYING_TICKS;
  world.lives -= world.endless ? 0 : 1;
  tell(world, "die", world.hero.x, world.hero.y);
}

export function bounceOff(world: World, creature: Creature): void {
  const { hero } = world;
  let points = 0;
  launch(hero, tuning.BOUNCE_SPEED);
  if (creature.hits === 0) {
    points = tuning.STOMP_POINTS << Math.min(hero.chain, tuning.LONGEST_CHAIN);
    hero.chain++;
  }
  creature.hits++;
  tell(world, "stomp", creature.x, creature.y - creature.height, points);
}

export function remove(world: World, creature: Creature, how: Fate, points = 0): void {
  creature.mode = "gone";
  tell(world, `${creature.kind} ${how}`, creature.x, creature.y, points);
}

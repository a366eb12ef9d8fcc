import { fits } from "./bodies.ts";
import { tell, type World } from "./state.ts";
import { PIPE_TICKS, PIXEL, SMALL_HEIGHT } from "./tuning.ts";

const REACH = 11 * PIXEL;
const SAFE_FOR = 30;

/** Gives the index of the pipe that the hero could enter now, or -1. */
export function underfoot({ hero, pipes }: World): number {
  if (hero.floor !== "[" && hero.floor !== "]") return -1;
  return pipes.findIndex(({ x, y }) => y === hero.y && Math.abs(x - hero.x) <= REACH);
}

export function enter(world: World, down: boolean): void {
  const { hero } = world;
  if (!down) hero.pipe = -1;
  if (!down || hero.pipe >= 0) return;
  hero.pipe = underfoot(world);
  if (hero.pipe < 0) return;
  Object.assign(hero, { piping: 2 * PIPE_TICKS, vx: 0 });
  tell(world, "pipe in", hero.x, hero.y);
}

export function travel(world: World): void {
  const { hero, pipes } = world;
  world.timeLeft = Math.max(1, world.timeLeft - 1);
  if (--hero.piping !== PIPE_TICKS) return;
  const entered = hero.pipe;
  for (const [index, { x, y, number }] of pipes.entries()) {
    if (index !== entered && number === pipes[entered]?.number)
      Object.assign(hero, { pipe: index, x, y });
  }
  if (!fits(world, hero, hero.y, hero.height)) hero.height = SMALL_HEIGHT;
  Object.assign(hero, { flashing: Math.max(hero.flashing, SAFE_FOR), jumpWish: 0 });
  tell(world, "pipe out", hero.x, hero.y);
}

import * as blows from "../blows.ts";
import * as bodies from "../bodies.ts";
import type { Creature, World } from "../state.ts";
import * as tiles from "../tiles.ts";
import { BOSS_POINTS, GRAVITY, PIXEL, TILE } from "../tuning.ts";

const ARENA = 7 * TILE;
export const DAZED_FOR = 80;

export function wake(creature: Creature): void {
  Object.assign(creature, { half: 12 * PIXEL, height: 26 * PIXEL, timer: creature.quirk >> 2 });
}

export function towardsHero(world: World, creature: Creature): number {
  return world.hero.x > creature.x ? 1 : -1;
}

export function atArenaEdge(creature: Creature): boolean {
  return (creature.x - creature.homeX) * (creature.vx > 0 ? 1 : -1) > ARENA;
}

export function recover(world: World, creature: Creature): void {
  bodies.fall(world, creature, GRAVITY);
  if (creature.timer >= DAZED_FOR) Object.assign(creature, { mode: "", timer: 0 });
}

export function meet(
  world: World,
  creature: Creature,
  stomped: boolean,
  stompsNeeded: number,
): void {
  if (creature.mode === "dazed") return;
  if (!stomped) {
    blows.hurt(world);
    return;
  }
  blows.bounceOff(world, creature);
  Object.assign(creature, { mode: "dazed", timer: 0, vx: 0 });
  if (creature.hits === stompsNeeded) {
    blows.remove(world, creature, "toppled", BOSS_POINTS);
    world.columns = world.columns.map((column) => column.replaceAll(tiles.GATE, tiles.AIR));
  }
}

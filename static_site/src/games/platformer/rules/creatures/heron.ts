import * as bodies from "../bodies.ts";
import { type Creature, tell, type World } from "../state.ts";
import { TILE } from "../tuning.ts";
import * as boss from "./boss.ts";
import * as ember from "./ember.ts";

export const STOMPS_NEEDED = 4;
const HOVERS_AT = 5 * TILE;
const HOVERS_FOR = 170;
const SOONER_EACH_STOMP = 20;
const SHUDDERS_FOR = 36;
const STUCK_FOR = 90;
const REELS_FOR = 30;
const FOLLOW_SPEED = 240;
const FASTER_EACH_STOMP = 50;
const RISE_SPEED = 400;
const DIVE_SPEED = 1100;
const SPARK_SPEED = 300;
const SPARK_RISE = 700;

export const wake = boss.wake;

export function act(world: World, creature: Creature): void {
  const timer = ++creature.timer;
  if (creature.mode === "attacking") {
    dive(world, creature);
  } else if (creature.mode === "ready") {
    if (timer < SHUDDERS_FOR) return;
    Object.assign(creature, { mode: "attacking", vy: DIVE_SPEED });
    tell(world, "dive", creature.x, creature.y);
  } else if (creature.mode === "stuck") {
    if (timer >= STUCK_FOR) Object.assign(creature, { mode: "", timer: 0 });
  } else if (creature.mode === "dazed") {
    if (timer > REELS_FOR) rise(world, creature);
    if (timer >= boss.DAZED_FOR) Object.assign(creature, { mode: "", timer: 0 });
  } else if (timer >= HOVERS_FOR - SOONER_EACH_STOMP * creature.hits) {
    Object.assign(creature, { mode: "ready", timer: 0, vx: 0 });
  } else if (!rise(world, creature)) {
    follow(world, creature);
  }
}

function rise(world: World, creature: Creature): boolean {
  const feet = Math.max(creature.y - RISE_SPEED, creature.homeY - HOVERS_AT);
  if (feet >= creature.y || !bodies.fits(world, creature, feet, creature.height)) return false;
  creature.y = feet;
  return true;
}

function follow(world: World, creature: Creature): void {
  const speed = FOLLOW_SPEED + FASTER_EACH_STOMP * creature.hits;
  creature.vx = Math.max(-speed, Math.min(speed, world.hero.x - creature.x));
  if (!boss.atArenaEdge(creature)) bodies.moveAcross(world, creature, creature.vx);
}

function dive(world: World, creature: Creature): void {
  if (!bodies.moveDown(world, creature) && creature.y < creature.homeY) return;
  creature.y = Math.min(creature.y, creature.homeY);
  Object.assign(creature, { mode: "stuck", timer: 0, vy: 0 });
  tell(world, "quake", creature.x, creature.y);
  for (const vx of creature.hits ? [-SPARK_SPEED, SPARK_SPEED] : []) {
    ember.throwFrom(world, creature.x, creature.y, { vx, vy: -SPARK_RISE });
  }
}

export function meet(world: World, creature: Creature, stomped: boolean): void {
  boss.meet(world, creature, stomped, STOMPS_NEEDED);
}

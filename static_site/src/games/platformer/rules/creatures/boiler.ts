import * as bodies from "../bodies.ts";
import { type Creature, tell, type World } from "../state.ts";
import { GRAVITY } from "../tuning.ts";
import * as boss from "./boss.ts";
import * as ember from "./ember.ts";

export const STOMPS_NEEDED = 4;
const STOKES_FOR = 170;
const THROWS_EVERY = 34;
const SHUDDERS_FOR = 40;
const CHARGE_SPEED = 460;
const THROW_SPEED = 900;
const COAL_SPEED = 160;
const COAL_FASTER_EACH_TICK = 2;
const FASTER_EACH_STOMP = 50;

export const wake = boss.wake;

export function act(world: World, creature: Creature): void {
  const timer = ++creature.timer;
  if (creature.mode === "dazed") {
    boss.recover(world, creature);
    return;
  }
  const way = boss.towardsHero(world, creature);
  if (creature.mode === "attacking") {
    if (bodies.moveAcross(world, creature, creature.vx) || boss.atArenaEdge(creature)) {
      Object.assign(creature, { mode: "", timer: 0, vx: 0 });
      tell(world, "quake", creature.x, creature.y);
    }
  } else if (creature.mode === "ready") {
    if (timer >= SHUDDERS_FOR) {
      Object.assign(creature, {
        mode: "attacking",
        vx: way * (CHARGE_SPEED + FASTER_EACH_STOMP * creature.hits),
      });
    }
  } else if (timer >= STOKES_FOR) {
    Object.assign(creature, { mode: "ready", timer: 0 });
  } else if (timer % THROWS_EVERY === 0 && timer / THROWS_EVERY <= creature.hits + 1) {
    const [vx, top] = [
      way * (COAL_SPEED + COAL_FASTER_EACH_TICK * timer),
      creature.y - creature.height,
    ];
    ember.throwFrom(world, creature.x, top, { vx, vy: -THROW_SPEED });
    tell(world, "throw", creature.x, top);
  }
  bodies.fall(world, creature, GRAVITY);
}

export function meet(world: World, creature: Creature, stomped: boolean): void {
  boss.meet(world, creature, stomped, STOMPS_NEEDED);
}

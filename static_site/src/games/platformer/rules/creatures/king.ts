import * as bodies from "../bodies.ts";
import { type Creature, tell, type World } from "../state.ts";
import * as boss from "./boss.ts";

export const STOMPS_NEEDED = 3;
const STALKS_FOR = 130;
const CROUCHES_FOR = 30;
const STALK_SPEED = 130;
const FASTER_EACH_STOMP = 50;
const TURNS_EVERY = 30;
const LEAP_SPEED = 1150;
const GRAVITY = 44;

export const wake = boss.wake;

export function act(world: World, creature: Creature): void {
  creature.timer++;
  if (creature.mode === "dazed") {
    boss.recover(world, creature);
    return;
  }
  const speed =
    boss.towardsHero(world, creature) * (STALK_SPEED + FASTER_EACH_STOMP * creature.hits);
  if (creature.mode === "" && creature.timer >= STALKS_FOR) {
    Object.assign(creature, { mode: "ready", timer: 0, vx: 0 });
  } else if (creature.mode === "" && creature.timer % TURNS_EVERY === 1) {
    creature.vx = speed;
  } else if (creature.mode === "ready" && creature.timer >= CROUCHES_FOR) {
    Object.assign(creature, { mode: "attacking", vx: 2 * speed, vy: -LEAP_SPEED });
  }
  if (boss.atArenaEdge(creature)) creature.vx = -creature.vx;
  if (bodies.march(world, creature, GRAVITY) && creature.mode === "attacking") {
    Object.assign(creature, { mode: "", timer: 0 });
    tell(world, "quake", creature.x, creature.y);
  }
}

export function meet(world: World, creature: Creature, stomped: boolean): void {
  boss.meet(world, creature, stomped, STOMPS_NEEDED);
}

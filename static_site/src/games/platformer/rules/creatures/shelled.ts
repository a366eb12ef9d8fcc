import * as blocks from "../blocks.ts";
import * as blows from "../blows.ts";
import * as bodies from "../bodies.ts";
import { type Creature, tell, type World } from "../state.ts";
import { tileAt } from "../tiles.ts";
import { GRAVITY, STOMP_POINTS, TILE_SHIFT } from "../tuning.ts";
import * as walker from "./walker.ts";

const SLIDE_SPEED = 860;
export const HIDES_FOR = 420;
const MOST_SLIDING = 3;
const HARMLESS_AFTER_TOUCH = 14;

export const wake = walker.wake;

export function act(world: World, creature: Creature): void {
  creature.timer++;
  if (creature.mode === "sliding") {
    slide(world, creature);
  } else if (creature.mode === "hiding") {
    bodies.fall(world, creature, GRAVITY);
    if (creature.timer >= HIDES_FOR) {
      creature.mode = "";
      wake(creature);
    }
  } else if (bodies.march(world, creature, GRAVITY)) {
    const ahead = bodies.columnAhead(creature, creature.vx);
    if (!world.floor.has(tileAt(world, ahead, creature.y >> TILE_SHIFT)))
      creature.vx = -creature.vx;
  }
}

function slide(world: World, creature: Creature): void {
  const ahead = bodies.columnAhead(creature, creature.vx);
  if (bodies.moveAcross(world, creature, creature.vx)) {
    blocks.hit(world, ahead, (creature.y - creature.height / 2) >> TILE_SHIFT, true);
    creature.vx = -creature.vx;
  }
  bodies.fall(world, creature, GRAVITY);
  for (const other of world.mostAwake ? world.awake : world.creatures) {
    const rival = other.kind === creature.kind && other !== creature && other.mode !== "gone";
    if (rival && bodies.touching(creature, other)) {
      blows.remove(world, other, "toppled", 4 * STOMP_POINTS);
    }
  }
}

function makeWay(world: World): void {
  const sliding = world.creatures.filter(({ mode }) => mode === "sliding");
  if (!world.mostAwake || sliding.length < MOST_SLIDING) return;
  const oldest = sliding.reduce((one, other) => (other.timer > one.timer ? other : one));
  Object.assign(oldest, { mode: "hiding", timer: 0, vx: 0 });
}

export function meet(world: World, creature: Creature, stomped: boolean): void {
  if (creature.mode && creature.timer < HARMLESS_AFTER_TOUCH) return;
  if (creature.mode === "hiding") {
    makeWay(world);
    const vx = world.hero.x <= creature.x ? SLIDE_SPEED : -SLIDE_SPEED;
    Object.assign(creature, { mode: "sliding", timer: 0, vx });
    tell(world, "kick", creature.x, creature.y);
  } else if (stomped) {
    Object.assign(creature, { mode: "hiding", timer: 0, vx: 0 });
  } else {
    blows.hurt(world);
  }
  if (stomped) blows.bounceOff(world, creature);
}

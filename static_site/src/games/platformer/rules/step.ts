import * as blocks from "./blocks.ts";
import * as blows from "./blows.ts";
import * as bodies from "./bodies.ts";
import { KINDS } from "./creatures/index.ts";
import * as crowds from "./crowds.ts";
import * as doors from "./doors.ts";
import { move } from "./hero.ts";
import * as pipes from "./pipes.ts";
import { newHero } from "./setup.ts";
import { type Creature, tell, type World } from "./state.ts";
import * as switches from "./switches.ts";
import * as tuning from "./tuning.ts";

const present = (creature: Creature) => creature.mode !== "gone";

export function step(world: World, buttons: number): void {
  world.events = [];
  world.tick++;
  if (world.hero.dying) mourn(world);
  else if (world.hero.piping) pipes.travel(world);
  else play(world, buttons);
  if (world.tick >= tuning.LONGEST_RUN && !world.outcome) world.outcome = "lost";
}

function play(world: World, buttons: number): void {
  const { hero } = world;
  const feetBefore = hero.y;
  world.timeLeft--;
  move(world, buttons);
  blocks.gather(world);
  blocks.crumble(world);
  if (world.hasDoors) doors.knock(world);
  runCreatures(world, feetBefore);
  if (world.flipDue) switches.flipIfClear(world);
  if (!hero.dying) arrive(world, buttons);
}

function arrive(world: World, buttons: number): void {
  const { hero } = world;
  const onCourse = hero.x < (world.walls[0] ?? 0) * tuning.TILE;
  hero.flashing = Math.max(0, hero.flashing - 1);
  const checkpoint = world.checkpoints[0];
  if (hero.y > tuning.OUT_OF_THE_WORLD || world.timeLeft === 0) {
    blows.die(world);
  } else if (onCourse && hero.x + hero.half >= world.flagX && hero.y <= world.flagY) {
    clear(world);
  } else if (onCourse && checkpoint && hero.x >= checkpoint[0]) {
    [world.respawnX, world.respawnY] = checkpoint;
    world.checkpoints.shift();
    [world.respawnFlipped, world.respawnWinged] = [world.flipped, hero.winged];
    tell(world, "checkpoint", world.respawnX, world.respawnY);
  } else if (world.rules.enterablePipes) {
    pipes.enter(world, (buttons & tuning.DOWN) !== 0);
  }
}

function runCreatures(world: World, feetBefore: number): void {
  const { hero } = world;
  const falling = hero.y > feetBefore;
  let lostOne = false;
  crowds.rouse(world);
  for (const creature of world.awake) {
    if (present(creature)) {
      const [kind, topBefore] = [KINDS[creature.kind], creature.y - creature.height];
      kind.act(world, creature);
      if (creature.y > tuning.OUT_OF_THE_WORLD) {
        crowds.putAway(world, creature);
      } else if (creature.height && !hero.dying && bodies.touching(hero, creature)) {
        kind.meet(world, creature, falling && feetBefore <= topBefore + tuning.STOMP_DEPTH);
      }
    }
    lostOne ||= !present(creature);
  }
  if (lostOne) world.creatures = world.creatures.filter(present);
}

function mourn(world: World): void {
  if (--world.hero.dying) return;
  if (world.lives === 0) {
    world.outcome = "lost";
    return;
  }
  if (world.timeLeft === 0) Object.assign(world, { timeLeft: world.fullTime, overtime: true });
  world.hero = newHero(world.respawnX, world.respawnY);
  world.hero.flashing = tuning.FLASH_TICKS;
  world.hero.winged = world.respawnWinged;
  switches.setFlipped(world, world.respawnFlipped);
  for (const creature of world.creatures.filter(present)) {
    Object.assign(creature, {
      x: creature.homeX,
      y: creature.homeY,
      vx: 0,
      vy: 0,
      mode: "",
      timer: 0,
    });
    KINDS[creature.kind].wake(creature);
  }
  world.creatures = world.creatures.filter(present);
  tell(world, "respawn", world.hero.x, world.hero.y);
}

export function secondsLeft(world: World): number {
  return Math.ceil(world.timeLeft / tuning.SECOND);
}

function clear(world: World): void {
  const height = Math.min((world.flagY - world.hero.y) >> tuning.TILE_SHIFT, tuning.FLAG_TILES);
  tell(world, "flag", world.flagX, world.hero.y, (height + 1) * tuning.FLAG_POINTS_PER_TILE);
  const bonus = world.overtime ? 0 : secondsLeft(world) * tuning.POINTS_PER_SECOND_LEFT;
  tell(world, "time bonus", world.flagX, world.hero.y, bonus);
  world.outcome = "won";
}

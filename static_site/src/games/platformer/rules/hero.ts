import * as blocks from "./blocks.ts";
import * as bodies from "./bodies.ts";
import * as lifts from "./lifts.ts";
import { type Hero, tell, type World } from "./state.ts";
import * as tiles from "./tiles.ts";
import { tileAt } from "./tiles.ts";
import * as tuning from "./tuning.ts";
import { TILE, TILE_SHIFT } from "./tuning.ts";

const GRIP_ON_GROUND = [22, 26, 52] as const;
const GRIP_ON_ICE = [10, 4, 11] as const;
const GRIP_IN_AIR = [18, 6, 30] as const;

export function move(world: World, buttons: number): void {
  const { hero } = world;
  steer(hero, buttons);
  jump(world, (buttons & tuning.JUMP) !== 0);
  goAcross(world, hero.vx + carried(world));
  pull(world);
  if (hero.vy < 0) goUp(world);
  else goDown(world);
  const crouched = hero.big && hero.height < tuning.BIG_HEIGHT;
  if (crouched && bodies.fits(world, hero, hero.y, tuning.BIG_HEIGHT)) {
    hero.height = tuning.BIG_HEIGHT;
  }
}

function steer(hero: Hero, buttons: number): void {
  const way = (buttons & tuning.RIGHT ? 1 : 0) - (buttons & tuning.LEFT ? 1 : 0);
  const wanted = way * (buttons & tuning.RUN ? tuning.RUN_SPEED : tuning.WALK_SPEED);
  const onFloor = hero.floor === tiles.ICE ? GRIP_ON_ICE : GRIP_ON_GROUND;
  const [push, drag, skid] = hero.floor ? onFloor : GRIP_IN_AIR;
  const grip = way * hero.vx < 0 ? skid : Math.abs(wanted) > Math.abs(hero.vx) ? push : drag;
  hero.vx += Math.max(-grip, Math.min(grip, wanted - hero.vx));
  hero.facing = way || hero.facing;
}

function jump(world: World, held: boolean): void {
  const { hero } = world;
  const pressed = held && !hero.jumpHeld;
  hero.jumpHeld = held;
  hero.jumpWish = pressed ? tuning.GRACE_TICKS + 1 : Math.max(0, hero.jumpWish - 1);
  hero.ledgeGrace = hero.floor ? tuning.GRACE_TICKS + 1 : Math.max(0, hero.ledgeGrace - 1);
  if (hero.jumpWish && hero.ledgeGrace) {
    launch(hero, tuning.JUMP_SPEED + Math.floor(Math.abs(hero.vx) / tuning.RUN_UP_DIVISOR));
    tell(world, "jump", hero.x, hero.y);
  } else if (pressed && hero.winged && !hero.flapped && hero.vy > -tuning.FLAP_SPEED) {
    launch(hero, tuning.FLAP_SPEED);
    hero.flapped = true;
    tell(world, "flap", hero.x, hero.y);
  }
}

export function launch(hero: Hero, speed: number): void {
  Object.assign(hero, { vy: -speed, floor: "", riding: -1, jumpWish: 0, ledgeGrace: 0 });
  hero.flapped = false;
}

function carried(world: World): number {
  const { hero } = world;
  const lift = hero.riding >= 0 && world.lifts[hero.riding];
  if (lift) {
    const [x, y] = lifts.place(lift, world.tick);
    if (bodies.fits(world, hero, y, hero.height)) hero.y = y;
    return x - lifts.place(lift, world.tick - 1)[0];
  }
  if (hero.floor === tiles.BELT_RIGHT) return tuning.BELT_SPEED;
  return hero.floor === tiles.BELT_LEFT ? -tuning.BELT_SPEED : 0;
}

function goAcross(world: World, dx: number): void {
  const { hero } = world;
  const belowEdge = hero.y & (TILE - 1);
  if (hero.vy >= 0 && belowEdge > 0 && belowEdge <= tuning.LEDGE_STEP) {
    const [column, edge] = [bodies.columnAhead(hero, dx), hero.y - belowEdge];
    const wall = world.solid.has(tileAt(world, column, edge >> TILE_SHIFT));
    if (wall && !bodies.blocked(world, column, edge, hero.height)) hero.y = edge;
  }
  if (bodies.moveAcross(world, hero, dx)) hero.vx = 0;
}

function pull(world: World): void {
  const { hero } = world;
  if (tileAt(world, hero.x >> TILE_SHIFT, (hero.y - 1) >> TILE_SHIFT) === tiles.UPDRAFT) {
    hero.vy = Math.max(hero.vy - tuning.UPDRAFT_PULL, -tuning.UPDRAFT_SPEED);
    return;
  }
  const gravity = hero.jumpHeld && hero.vy < 0 ? tuning.FLOATING_GRAVITY : tuning.GRAVITY;
  const fastest = hero.winged && hero.jumpHeld ? tuning.GLIDE_SPEED : tuning.FALL_SPEED;
  hero.vy = Math.min(hero.vy + gravity, fastest);
}

function goUp(world: World): void {
  const { hero } = world;
  hero.floor = "";
  hero.riding = -1;
  const row = (hero.y - hero.height + hero.vy) >> TILE_SHIFT;
  const underside = (row + 1) * TILE;
  const left = (hero.x - hero.half) >> TILE_SHIFT;
  const right = (hero.x + hero.half - 1) >> TILE_SHIFT;
  const entering = hero.y - hero.height >= underside;
  let stopsLeft = entering && stopsAHead(world, tileAt(world, left, row));
  let stopsRight = entering && stopsAHead(world, tileAt(world, right, row));
  if (stopsLeft !== stopsRight) {
    const nudge = right * TILE - hero.x + (stopsLeft ? hero.half : -hero.half);
    if (Math.abs(nudge) <= tuning.CORNER_NUDGE) {
      hero.x += nudge;
      stopsLeft = stopsRight = false;
    }
  }
  if (stopsLeft || stopsRight) {
    const column = !stopsRight ? left : !stopsLeft ? right : hero.x >> TILE_SHIFT;
    hero.y = underside + hero.height;
    hero.vy = 0;
    blocks.hit(world, column, row, hero.big);
  } else {
    hero.y += hero.vy;
  }
}

function stopsAHead(world: World, tile: string): boolean {
  return world.solid.has(tile) || tile === tiles.HIDDEN_BLOCK;
}

function goDown(world: World): void {
  const { hero } = world;
  const [feetBefore, airborne] = [hero.y, !hero.floor];
  hero.floor = bodies.moveDown(world, hero);
  hero.riding = -1;
  if (hero.floor) blocks.tread(world);
  else if (lifts.catchHero(world, feetBefore)) hero.floor = tiles.LEDGE;
  if (hero.floor === tiles.SPRING) {
    launch(hero, tuning.SPRING_SPEED);
    tell(world, "spring", hero.x, hero.y);
  } else if (hero.floor && airborne) {
    hero.chain = 0;
    hero.flapped = false;
    tell(world, "land", hero.x, hero.y);
  }
}

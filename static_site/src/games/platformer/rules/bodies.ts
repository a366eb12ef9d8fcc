import type { Body, World } from "./state.ts";
import { tileAt } from "./tiles.ts";
import { FALL_SPEED, TILE, TILE_SHIFT } from "./tuning.ts";

export function blocked(world: World, column: number, feet: number, height: number): boolean {
  for (let row = (feet - height) >> TILE_SHIFT; row <= (feet - 1) >> TILE_SHIFT; row++) {
    if (world.solid.has(tileAt(world, column, row))) return true;
  }
  return false;
}

export function overlaps(world: World, { x, y, half, height }: Body, tile: string): boolean {
  for (let column = (x - half) >> TILE_SHIFT; column <= (x + half - 1) >> TILE_SHIFT; column++) {
    for (let row = (y - height) >> TILE_SHIFT; row <= (y - 1) >> TILE_SHIFT; row++) {
      if (tileAt(world, column, row) === tile) return true;
    }
  }
  return false;
}

export function fits(world: World, body: Body, feet: number, height: number): boolean {
  const left = (body.x - body.half) >> TILE_SHIFT;
  const right = (body.x + body.half - 1) >> TILE_SHIFT;
  return !blocked(world, left, feet, height) && !blocked(world, right, feet, height);
}

export function columnAhead(body: Body, dx: number): number {
  return (body.x + dx + (dx > 0 ? body.half - 1 : -body.half)) >> TILE_SHIFT;
}

/** Whether it met a wall. */
export function moveAcross(world: World, body: Body, dx: number): boolean {
  const column = columnAhead(body, dx);
  if (dx && blocked(world, column, body.y, body.height)) {
    body.x = dx > 0 ? column * TILE - body.half : (column + 1) * TILE + body.half;
    return true;
  }
  body.x += dx;
  return false;
}

/** The tile that it landed on, if any. */
export function moveDown(world: World, body: Body): string {
  const row = (body.y + body.vy) >> TILE_SHIFT;
  if (body.y <= row * TILE) {
    for (const x of [body.x, body.x - body.half, body.x + body.half - 1]) {
      const tile = tileAt(world, x >> TILE_SHIFT, row);
      if (world.floor.has(tile)) {
        body.y = row * TILE;
        body.vy = 0;
        return tile;
      }
    }
  }
  body.y += body.vy;
  return "";
}

/** Whether it is on the ground. */
export function fall(world: World, body: Body, gravity: number): boolean {
  body.vy = Math.min(body.vy + gravity, FALL_SPEED);
  if (body.vy >= 0) return moveDown(world, body) !== "";
  if (fits(world, body, body.y + body.vy, body.height)) body.y += body.vy;
  else body.vy = 0;
  return false;
}

export function march(world: World, body: Body, gravity: number): boolean {
  if (moveAcross(world, body, body.vx)) body.vx = -body.vx;
  return fall(world, body, gravity);
}

export function touching(one: Body, other: Body): boolean {
  return (
    Math.abs(one.x - other.x) < one.half + other.half &&
    one.y > other.y - other.height &&
    other.y > one.y - one.height
  );
}

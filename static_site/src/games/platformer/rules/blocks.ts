import { touching } from "./bodies.ts";
import { newBody, newCreature, tell, type World } from "./state.ts";
import * as switches from "./switches.ts";
import * as tiles from "./tiles.ts";
import { setTile, tileAt } from "./tiles.ts";
import * as tuning from "./tuning.ts";
import { PIXEL, TILE, TILE_SHIFT } from "./tuning.ts";

const CRUMBLES_AFTER = 32;
const RETURNS_AFTER = 200;
const TREASURE = new Set([tiles.COIN, tiles.GEM, tiles.WINGS, ...Object.values(tiles.KEY_OF)]);

export function hit(world: World, column: number, row: number, hard: boolean): void {
  const [tile, x, y] = [tileAt(world, column, row), column * TILE + TILE / 2, row * TILE];
  if (tile === tiles.BRICK && hard) {
    setTile(world, column, row, tiles.AIR);
    tell(world, "smash", x, y, tuning.BRICK_POINTS);
  } else if (tile === tiles.COIN_BLOCK || tile === tiles.HIDDEN_BLOCK) {
    setTile(world, column, row, tiles.SPENT);
    world.coins++;
    tell(world, "bump", x, y);
    tell(world, "block coin", x, y, world.rules.coinPoints);
  } else if (tile === tiles.MUSHROOM_BLOCK) {
    setTile(world, column, row, tiles.SPENT);
    const body = newBody(x, y + 14 * PIXEL, 6 * PIXEL, 14 * PIXEL);
    world.creatures.push(newCreature("mushroom", body, { homeY: y }));
    tell(world, "bump", x, y);
    tell(world, "sprout", x, y);
  } else if (tile === tiles.SWITCH) {
    switches.press(world);
    tell(world, "bump", x, y);
  } else {
    tell(world, tile === tiles.BRICK ? "bump" : "thud", x, y);
  }
}

export function gather(world: World): void {
  const { x, y, half, height } = world.hero;
  for (let column = (x - half) >> TILE_SHIFT; column <= (x + half - 1) >> TILE_SHIFT; column++) {
    for (let row = (y - height) >> TILE_SHIFT; row <= (y - 1) >> TILE_SHIFT; row++) {
      const tile = tileAt(world, column, row);
      if (TREASURE.has(tile)) take(world, column, row, tile);
    }
  }
}

function take(world: World, column: number, row: number, tile: string): void {
  const [x, y] = [column * TILE + TILE / 2, row * TILE + TILE / 2];
  if (tile === tiles.WINGS) {
    if (!world.hero.winged) tell(world, "wings", x, y);
    world.hero.winged = true;
    return;
  }
  setTile(world, column, row, tiles.AIR);
  if (tile === tiles.COIN) {
    world.coins++;
    tell(world, "coin", x, y, world.rules.coinPoints);
  } else if (tile === tiles.GEM) {
    world.gems++;
    tell(world, "gem", x, y, tuning.GEM_POINTS);
  } else {
    if (!world.keys.includes(tile)) world.keys += tile;
    tell(world, "key", x, y);
  }
}

export function tread(world: World): void {
  const { hero } = world;
  const row = hero.y >> TILE_SHIFT;
  for (const x of [hero.x - hero.half, hero.x + hero.half - 1]) {
    const column = x >> TILE_SHIFT;
    const known = world.cracks.some((crack) => crack.column === column && crack.row === row);
    if (tileAt(world, column, row) === tiles.CRUMBLING && !known) {
      world.cracks.push({ column, row, age: 0 });
    }
  }
}

export function crumble(world: World): void {
  for (const crack of [...world.cracks]) {
    crack.age++;
    const space = newBody(crack.column * TILE + TILE / 2, (crack.row + 1) * TILE, TILE / 2, TILE);
    if (crack.age === CRUMBLES_AFTER) {
      setTile(world, crack.column, crack.row, tiles.AIR);
      tell(world, "crumble", space.x, space.y - TILE);
    } else if (crack.age >= RETURNS_AFTER && !touching(space, world.hero)) {
      setTile(world, crack.column, crack.row, tiles.CRUMBLING);
      world.cracks.splice(world.cracks.indexOf(crack), 1);
    }
  }
}

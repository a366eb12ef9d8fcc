/** The real rules playing themselves, on a stretch of ground that repeats. */
import type { Pen } from "../../kit/canvas.ts";
import type { Frame } from "../../kit/loop.ts";
import type { LookName } from "./render/looks.ts";
import { Scene } from "./render/scene.ts";
import { newWorld } from "./rules/setup.ts";
import type { World } from "./rules/state.ts";
import { step } from "./rules/step.ts";
import { SOLID, tileAt } from "./rules/tiles.ts";
import { JUMP, RIGHT, TILE, TILE_SHIFT } from "./rules/tuning.ts";

const STRETCH = [
  ".............ooo........",
  "......B?B?...........f..",
  ".............p..........",
  ".............[]...ooo...",
  "..........w..[]......s..",
  "########################",
  "########################",
];
const LAPS = 8;
const HEAD_START_TICKS = 12;

function laps(): World {
  const rows = [...Array(8).fill(".".repeat(24)), ...STRETCH].map((row: string) =>
    row.repeat(LAPS),
  );
  const world = newWorld(rows, 300, 5, true);
  Object.assign(world, { respawnX: 5 * TILE, respawnY: 13 * TILE, flagX: Infinity });
  Object.assign(world.hero, { x: world.respawnX, y: world.respawnY });
  return world;
}

/** Goes right, and jumps at whatever is ahead. */
function choose(world: World): number {
  const { x, y, vy, floor, jumpHeld } = world.hero;
  const wall = SOLID.has(tileAt(world, (x + 1.5 * TILE) >> TILE_SHIFT, (y - 1) >> TILE_SHIFT));
  const foe = world.creatures.some(
    (other) => other.x > x && other.x < x + 3 * TILE && other.y >= y,
  );
  return RIGHT | ((floor ? (wall || foe) && !jumpHeld : vy < 0) ? JUMP : 0);
}

export class Demonstration {
  #world = laps();
  #scene: Scene;

  constructor(look: LookName) {
    this.#scene = new Scene(this.#world, look);
    for (let ticks = 0; ticks < HEAD_START_TICKS; ticks++) this.tick();
  }

  get over(): boolean {
    return this.#world.hero.x > (LAPS - 1) * 24 * TILE;
  }

  tick(): void {
    this.#scene.beforeTick();
    step(this.#world, choose(this.#world));
    this.#scene.afterTick();
  }

  draw(pen: Pen, frame: Frame): void {
    this.#scene.draw(pen, frame);
  }
}

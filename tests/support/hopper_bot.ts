/** Searches for a log that clears each stage on standard input, without losing a life. */
import { readFileSync } from "node:fs";
import { newWorld } from "../../static_site/src/games/platformer/rules/setup.ts";
import type { World } from "../../static_site/src/games/platformer/rules/state.ts";
import { step } from "../../static_site/src/games/platformer/rules/step.ts";
import { SOLID } from "../../static_site/src/games/platformer/rules/tiles.ts";
import {
  JUMP,
  LEFT,
  RIGHT,
  RUN,
  TILE,
} from "../../static_site/src/games/platformer/rules/tuning.ts";

/** It changes buttons no faster than a person could. */
const TICKS_PER_CHOICE = 8;
const CHOICES = [RIGHT, RIGHT | JUMP, 0, JUMP, LEFT, LEFT | JUMP];
const BEAMS = [40, 160, 500];
const PATIENCE = 90;

interface Path {
  world: World;
  buttons: number;
  before: Path | null;
  worth: number;
}

interface Goal {
  rows: string[];
  seconds: number;
  seed: number;
  running: boolean;
  secret: boolean;
}

function copy(world: World): World {
  return {
    ...world,
    hero: { ...world.hero },
    columns: [...world.columns],
    checkpoints: [...world.checkpoints],
    cracks: world.cracks.map((crack) => ({ ...crack })),
    creatures: world.creatures.map((creature) => ({ ...creature })),
  };
}

type Field = Map<string, number>;

/** Steps to a mark through open tiles, as if there were no gravity. Climbing counts for little. */
function stepsTo(mark: string, rows: string[]): Field {
  const row = rows.findIndex((tiles) => tiles.includes(mark));
  const goals = mark === "F" ? [...rows.keys()].slice(0, row + 1) : [row];
  const steps = new Map(goals.map((y) => [`${rows[row]?.indexOf(mark)},${y}`, 0]));
  for (const [spot, count] of steps) {
    const [x = 0, y = 0] = spot.split(",").map(Number);
    for (const [a, b] of [
      [x - 1, y],
      [x + 1, y],
      [x, y - 1],
      [x, y + 1],
    ]) {
      const tile = rows[b]?.[a] ?? "#";
      const open = !SOLID.has(tile) || "!c".includes(tile);
      if (open && !steps.has(`${a},${b}`)) steps.set(`${a},${b}`, count + (b === y ? 1 : 0.3));
    }
  }
  return steps;
}

/** In tiles: how near the hero is to the secret, then to the boss, then to the flag. */
function worth(world: World, toGem: Field | null, toFlag: Field): number {
  const { hero, creatures, gems, score } = world;
  const steps = (field: Field) =>
    field.get(`${hero.x >> 12},${Math.max(0, (hero.y - 1) >> 12)}`) ?? 999;
  const extras = score / 500 + (hero.big ? 8 : 0);
  const lively = Math.abs(hero.vx) / 1000 - hero.y / TILE / 2;
  if (toGem && !gems) return extras + lively - steps(toGem) - 2000;
  const boss = creatures.find(({ kind }) => kind === "king" || kind === "boiler");
  if (boss && boss.homeX - hero.x < 9 * TILE) {
    return extras - 40 + boss.hits * 10 - Math.abs(boss.x - hero.x) / TILE + Number(hero.vy < 0);
  }
  return extras + lively - steps(toFlag) + (boss ? -50 : 50);
}

function search({ rows, seconds, seed, running, secret }: Goal, beam: number): Path | null {
  const [toGem, toFlag] = [secret ? stepsTo("*", rows) : null, stepsTo("F", rows)];
  const start = newWorld(rows, seconds, seed, false);
  let paths: Path[] = [{ world: start, buttons: 0, before: null, worth: 0 }];
  let [best, idle] = [-Infinity, 0];
  while (paths.length && idle++ < PATIENCE) {
    const bestAt = new Map<string, Path>();
    for (const before of paths) {
      for (const choice of CHOICES) {
        const [world, buttons] = [copy(before.world), choice | (running ? RUN : 0)];
        for (let tick = 0; tick < TICKS_PER_CHOICE && !world.outcome; tick++) step(world, buttons);
        const { x, y, vx, vy, floor, dying, jumpHeld } = world.hero;
        const path = { world, buttons, before, worth: worth(world, toGem, toFlag) };
        if (world.outcome === "won" && (world.gems || !secret)) return path;
        if (dying || world.outcome || y > 15 * TILE) continue;
        const spot = [x >> 12, y >> 12, floor ? jumpHeld : vy >> 9, floor, vx < 0].join();
        if (path.worth > (bestAt.get(spot)?.worth ?? -Infinity)) bestAt.set(spot, path);
      }
    }
    // Some that stand safely are always kept, so that it can wait for a lift.
    const ranked = [...bestAt.values()].sort((a, b) => b.worth - a.worth);
    const leader = ranked[0]?.worth ?? best;
    if (leader > best) [best, idle] = [leader, 0];
    const standing = ranked.filter(({ world }) => world.hero.floor).slice(0, beam / 2);
    paths = [...standing, ...ranked.filter(({ world }) => !world.hero.floor).slice(0, beam)];
  }
  return null;
}

function logOf(end: Path): number[][] {
  const inputs: [number, number][] = [];
  for (let path = end; path.before; path = path.before) {
    const ticks = path.world.tick - path.before.world.tick;
    if (inputs[0]?.[1] === path.buttons) inputs[0][0] += ticks;
    else inputs.unshift([ticks, path.buttons]);
  }
  return inputs;
}

for (const goal of JSON.parse(readFileSync(0, "utf8"))) {
  const found = BEAMS.reduce<Path | null>((path, beam) => path ?? search(goal, beam), null);
  console.log(JSON.stringify(found && logOf(found)));
}

/**
 * Searches for a log that clears each stage on standard input, without losing a life.
 *
 * It is a beam search that stays narrow while it gets on. Where it is stuck, it goes back and widens.
 */
import { readFileSync } from "node:fs";
import { BOSSES } from "../../static_site/src/games/platformer/rules/crowds.ts";
import { newWorld } from "../../static_site/src/games/platformer/rules/setup.ts";
import type { World } from "../../static_site/src/games/platformer/rules/state.ts";
import { step } from "../../static_site/src/games/platformer/rules/step.ts";
import {
  AWAKE_WITHIN,
  DOWN,
  JUMP,
  LEFT,
  RIGHT,
  ROWS,
  RUN,
  TILE,
  TILE_SHIFT,
} from "../../static_site/src/games/platformer/rules/tuning.ts";
import { type Distances, distancesTo, modeOf } from "./hopper_distances.ts";

/** It changes buttons no faster than a person could. */
const TICKS_PER_CHOICE = 8;
const CHOICES = [RIGHT, RIGHT | JUMP, 0, JUMP, LEFT, LEFT | JUMP];
/** Each try at a hard place: the paths kept, and the choices gone back and then waited for. */
const EFFORTS = [
  { beam: 4, back: 0, patience: 8 },
  { beam: 14, back: 10, patience: 40 },
  { beam: 50, back: 25, patience: 90 },
  { beam: 160, back: 60, patience: 120 },
  { beam: 500, back: 200, patience: 120 },
];
/** The tiles beyond a hard place at which the beam narrows again. */
const PAST_IT = 5;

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
  running?: boolean;
  /** It must take the gem. */
  secret?: boolean;
}

/** Creatures that are too far off to wake during the choice are shared. A pipe may wake any. */
function copy(world: World, choice: number): World {
  const reach = choice === DOWN ? Infinity : AWAKE_WITHIN + 3 * TILE;
  return {
    ...world,
    hero: { ...world.hero },
    columns: [...world.columns],
    checkpoints: [...world.checkpoints],
    cracks: world.cracks.map((crack) => ({ ...crack })),
    creatures: world.creatures.map((each) =>
      Math.abs(each.x - world.hero.x) < reach ? { ...each } : each,
    ),
  };
}

/** In tiles: how near the hero is to the secret, then to each boss, then to the flag. */
function worth(world: World, toGem: Distances | null, toFlag: Distances): number {
  const { hero, creatures, gems, score } = world;
  const [row, mode] = [Math.max(0, (hero.y - 1) >> TILE_SHIFT), modeOf(world)];
  const bosses = creatures.filter(({ kind }) => BOSSES.includes(kind));
  const extras = score / 500 + 8 * +hero.big + 12 * +hero.winged - 100 * bosses.length;
  const lively = Math.abs(hero.vx) / 1000 - hero.y / TILE / 2;
  if (toGem && !gems) return extras + lively - toGem(hero.x >> TILE_SHIFT, row, mode) - 2000;
  const boss = bosses.find(({ homeX }) => Math.abs(homeX - hero.x) < 9 * TILE);
  if (boss) {
    const arena = toFlag(boss.homeX >> TILE_SHIFT, (boss.homeY - 1) >> TILE_SHIFT, mode);
    return extras - arena + 30 + boss.hits * 15 - Math.abs(boss.x - hero.x) / TILE + +(hero.vy < 0);
  }
  return extras + lively - toFlag(hero.x >> TILE_SHIFT, row, mode);
}

function onAnEntrance({ hero }: World, rows: string[]): boolean {
  const [column, row] = [hero.x >> TILE_SHIFT, (hero.y - 1) >> TILE_SHIFT];
  return !!hero.floor && /[1-9]/.test(rows[row]?.slice(Math.max(0, column - 1), column + 1) ?? "");
}

/** Keep the best, and always some that stand safely, so that it can wait for a lift. */
function pruned(paths: Path[], beam: number): Path[] {
  const kept = new Map<number, number>();
  return paths
    .sort((a, b) => b.worth - a.worth)
    .filter(({ world }) => {
      // Each way of the switch has its own share, since the distances cannot tell which is right.
      const share = 2 * +world.flipped + +!world.hero.floor;
      const count = (kept.get(share) ?? 0) + 1;
      kept.set(share, count);
      return count <= (world.hero.floor ? beam / 2 : beam);
    });
}

function spotOf(world: World): string {
  const { x, y, vx, vy, floor, jumpHeld, winged, flapped } = world.hero;
  const motion = `${floor ? jumpHeld : vy >> 9} ${floor} ${vx < 0}`;
  return `${x >> TILE_SHIFT} ${y >> TILE_SHIFT} ${motion} ${modeOf(world)} ${winged && [flapped, jumpHeld]}`;
}

function search({ rows, seconds, seed, running, secret }: Goal): Path | null {
  const [toGem, toFlag] = [secret ? distancesTo("*", rows) : null, distancesTo("F", rows)];

  function* following(before: Path): Generator<Path> {
    for (const choice of onAnEntrance(before.world, rows) ? [...CHOICES, DOWN] : CHOICES) {
      const [world, buttons] = [copy(before.world, choice), choice | (running ? RUN : 0)];
      for (let tick = 0; (tick < TICKS_PER_CHOICE || world.hero.piping) && !world.outcome; tick++) {
        step(world, buttons);
      }
      const over = world.outcome === "lost" || (world.outcome && secret && !world.gems);
      if (over || world.hero.dying || world.hero.y > ROWS * TILE) continue;
      yield { world, buttons, before, worth: worth(world, toGem, toFlag) };
    }
  }

  const start = { world: newWorld(rows, seconds, seed, false), buttons: 0, before: null };
  const beams: Path[][] = [[{ ...start, worth: -Infinity }]];
  let furthest = start.world;
  let [effort, best, bestAt, stuckAt] = [0, -Infinity, 0, -Infinity];
  while (effort < EFFORTS.length) {
    const bySpot = new Map<string, Path>();
    for (const before of beams.at(-1) ?? []) {
      for (const path of following(before)) {
        if (path.world.outcome) return path;
        const spot = spotOf(path.world);
        if (path.worth > (bySpot.get(spot)?.worth ?? -Infinity)) bySpot.set(spot, path);
      }
    }
    const paths = pruned([...bySpot.values()], EFFORTS[effort].beam);
    beams.push(paths);
    if (paths[0]?.worth > best) [best, bestAt] = [paths[0].worth, beams.length];
    if (paths.some(({ world, worth }) => world.hero.floor && worth > stuckAt + PAST_IT)) {
      effort = 0;
    }
    if (!paths.length || beams.length - bestAt > EFFORTS[effort].patience) {
      stuckAt = Math.max(stuckAt, best);
      furthest = beams[bestAt - 1]?.[0]?.world ?? furthest;
      beams.length = bestAt = Math.max(1, bestAt - (EFFORTS[++effort]?.back ?? 0));
      best = -Infinity;
    }
  }
  console.error(`Seed ${seed}: the bot is stuck near column ${furthest.hero.x >> TILE_SHIFT}.`);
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
  const found = search(goal);
  console.log(JSON.stringify(found && logOf(found)));
}

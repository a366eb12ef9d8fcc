import { Dice } from "../../../kit/dice.ts";
import { KINDS } from "./creatures/index.ts";
import * as lifts from "./lifts.ts";
import { type Hero, type KindName, newBody, newCreature, type World } from "./state.ts";
import { AIR, FLOOR, KEY_OF, MUSHROOM_BLOCK, ROOM_WALL, SOLID, setTile } from "./tiles.ts";
import * as tuning from "./tuning.ts";
import { TILE } from "./tuning.ts";
import { NEWEST } from "./versions.ts";

const [START, CHECKPOINT, FLAG, LIFT_ACROSS, LIFT_UPRIGHT] = "@CF=|";
export const PIPE_NUMBERS = "123456789";
export const CREATURES: Record<string, KindName> = {
  w: "walker",
  s: "shelled",
  p: "plant",
  f: "flier",
  K: "king",
  Q: "boiler",
  Z: "heron",
};
export const LIVING = Object.keys(CREATURES).join("") + MUSHROOM_BLOCK;
export const CROWD_COLUMNS = (2 * tuning.AWAKE_WITHIN) / TILE;

export function newHero(x: number, y: number): Hero {
  return {
    ...newBody(x, y, tuning.HERO_HALF, tuning.SMALL_HEIGHT),
    facing: 1,
    big: false,
    floor: "",
    riding: -1,
    ledgeGrace: 0,
    jumpWish: 0,
    jumpHeld: false,
    flashing: 0,
    dying: 0,
    chain: 0,
    winged: false,
    flapped: false,
    piping: 0,
    pipe: -1,
  };
}

/** Gives a stage's columns. A room's wall fills any column that it is in. */
export function columnsOf(rows: readonly string[]): string[] {
  return [...(rows[0] ?? "")]
    .map((_, x) => rows.map((row) => row[x]).join(""))
    .map((tiles) => (tiles.includes(ROOM_WALL) ? ROOM_WALL.repeat(rows.length) : tiles));
}

export function newWorld(
  rows: readonly string[],
  seconds: number,
  seed: number,
  endless: boolean,
  rules = NEWEST,
): World {
  const [dice, time] = [new Dice(seed), seconds * tuning.SECOND];
  const columns = columnsOf(rows);
  const walls = columns.flatMap((tiles, at) => (tiles.includes(ROOM_WALL) ? [at] : []));
  const world: World = {
    rules,
    columns,
    hero: newHero(0, 0),
    creatures: [],
    lifts: [],
    cracks: [],
    pipes: [],
    solid: SOLID,
    floor: FLOOR,
    awake: [],
    events: [],
    respawnX: 0,
    respawnY: 0,
    flagX: 0,
    flagY: 0,
    checkpoints: [],
    fullTime: time,
    timeLeft: time,
    lives: tuning.LIVES,
    endless,
    walls: [...walls, columns.length],
    hasDoors: Object.keys(KEY_OF).some((door) => rows.some((row) => row.includes(door))),
    mostAwake: isCrowded(columns, rules.mostAwake) ? 0 : rules.mostAwake,
    overtime: false,
    tick: 0,
    score: 0,
    coins: 0,
    gems: 0,
    outcome: "",
    keys: "",
    rattlesAt: 0,
    flipped: false,
    flipDue: false,
    switchesAt: 0,
    respawnFlipped: false,
    respawnWinged: false,
  };
  for (const [column, tiles] of [...columns].entries()) {
    for (const [row, mark] of [...tiles].entries()) {
      if (place(world, mark, column * TILE + TILE / 2, (row + 1) * TILE, dice)) {
        setTile(world, column, row, AIR);
      }
    }
  }
  return world;
}

function isCrowded(columns: string[], most: number): boolean {
  const living = columns.flatMap((tiles, x) =>
    [...tiles].filter((mark) => LIVING.includes(mark)).map(() => x),
  );
  return living.slice(most).some((x, index) => x - (living[index] ?? 0) < CROWD_COLUMNS);
}

function place(world: World, mark: string, x: number, y: number, dice: Dice): boolean {
  const kind = CREATURES[mark];
  if (kind) {
    const homeX = x + (kind === "plant" ? TILE / 2 : 0);
    const post = { homeX, homeY: y, quirk: dice.below(256) };
    const creature = newCreature(kind, newBody(homeX, y, 0, 0), post);
    KINDS[kind].wake(creature);
    world.creatures.push(creature);
  } else if (mark === LIFT_ACROSS || mark === LIFT_UPRIGHT) {
    const phase = dice.below(lifts.PERIOD);
    world.lifts.push({ x, y: y - TILE, upright: mark === LIFT_UPRIGHT, phase });
  } else if (PIPE_NUMBERS.includes(mark)) {
    world.pipes.push({ x: x + TILE / 2, y, number: mark });
  } else if (mark === START) {
    Object.assign(world, { hero: newHero(x, y), respawnX: x, respawnY: y });
  } else if (mark === CHECKPOINT) {
    world.checkpoints.push([x, y]);
  } else if (mark === FLAG) {
    Object.assign(world, { flagX: x, flagY: y });
  } else {
    return false;
  }
  return true;
}

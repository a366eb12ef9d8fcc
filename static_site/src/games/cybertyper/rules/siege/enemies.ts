import { X_RANGE } from "../tuning.ts";
import {
  type Enemy,
  type Event,
  firstLetter,
  lengthOf,
  percentOf,
  type Siege,
  ticksFor,
  timesTaken,
} from "./state.ts";
import {
  BREEDS,
  DEPTH,
  ESCORT_LEAD,
  FALL_TICKS,
  FALL_TICKS_A_WAVE,
  FIRST_LAUNCH_TICKS,
  GENTLE_PACE,
  type Kind,
  LAUNCH_LETTERS,
  LAUNCH_TICKS,
  LEAST_FALL_TICKS,
  MOST_ENEMIES,
  MOST_PHRASES,
  PACE_A_BOSS_PHRASE,
  WING_X,
  X_SCATTER,
  X_STRIDE,
} from "./tuning.ts";
import { drawPhrase, drawWord } from "./words.ts";

const spawned = (enemy: Enemy): Event => ({ kind: "spawn", enemy });

export function sendIn(run: Siege, kind: Kind): Event[] {
  run.lastX = (run.lastX + X_STRIDE + run.dice.below(X_SCATTER)) % (X_RANGE + 1);
  if (kind === "boss") run.lastX = X_RANGE / 2;
  if (kind !== "warden") return [spawned(add(run, kind, run.lastX, 0))];
  const warden = add(run, kind, withRoom(run.lastX), 0);
  const escorts = wings(run, warden, ESCORT_LEAD);
  for (const escort of escorts) [escort.warden, escort.speed] = [warden.id, warden.speed];
  return [warden, ...escorts].map(spawned);
}

export function split(run: Siege, splitter: Enemy): Event[] {
  return wings(run, splitter, Math.floor((splitter.depth * 3) / 4)).map(spawned);
}

export function crack(run: Siege, enemy: Enemy): void {
  enemy.armour -= 1;
  enemy.text = textFor(run, enemy.kind, enemy.text);
}

export function launch(run: Siege, ship: Enemy): Event[] {
  ship.launchIn = LAUNCH_TICKS + ticksFor(run, LAUNCH_LETTERS);
  if (run.enemies.length >= MOST_ENEMIES) return [];
  const x = withRoom(ship.x) + WING_X - run.dice.below(2 * WING_X + 1);
  const missile = add(run, "missile", x, ship.depth);
  run.launches += 1;
  if (run.launches % (1 + timesTaken(run, "flak")) === 0) return [spawned(missile)];
  run.enemies.pop();
  return [{ kind: "zap", enemy: missile }];
}

function add(run: Siege, kind: Kind, x: number, depth: number): Enemy {
  const [breed, text] = [BREEDS[kind], textFor(run, kind, "")];
  let { words } = breed;
  if (kind === "boss")
    words = Math.min(MOST_PHRASES, words + Math.floor(run.pace / PACE_A_BOSS_PHRASE));
  const spareTicks = Math.max(LEAST_FALL_TICKS, FALL_TICKS - FALL_TICKS_A_WAVE * run.wave);
  const fallTicks = percentOf(
    spareTicks + 2 * ticksFor(run, lengthOf(text) * words),
    breed.fallPercent,
  );
  run.lastId += 1;
  const enemy = {
    id: run.lastId,
    kind,
    text,
    x,
    depth,
    speed: Math.floor(DEPTH / fallTicks) + 1,
    armour: kind === "tank" || kind === "boss" ? words - 1 : 0,
    warden: 0,
    launchIn: kind === "gunship" || kind === "boss" ? FIRST_LAUNCH_TICKS : 0,
  };
  run.enemies.push(enemy);
  return enemy;
}

function textFor(run: Siege, kind: Kind, last: string): string {
  if (kind === "boss") return drawPhrase(run, last);
  const text = drawWord(run, run.pace < GENTLE_PACE && kind !== "gunship" ? 0 : BREEDS[kind].band);
  if (kind === "missile") return firstLetter(text);
  run.lettersLeft -= lengthOf(text);
  run.spawnIn += ticksFor(run, lengthOf(text));
  return text;
}

function wings(run: Siege, parent: Enemy, depth: number): Enemy[] {
  return [-WING_X, WING_X].map((side) => add(run, "shard", withRoom(parent.x) + side, depth));
}

const withRoom = (x: number) => Math.max(WING_X, Math.min(X_RANGE - WING_X, x));

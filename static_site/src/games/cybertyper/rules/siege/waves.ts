import type { Dice } from "../../../../kit/dice.ts";
import { noteLull } from "../meter.ts";
import type { Rules } from "../versions.ts";
import { launch, sendIn } from "./enemies.ts";
import {
  type Enemy,
  type Event,
  emptySiege,
  lengthOf,
  percentOf,
  pushBack,
  quicken,
  remove,
  type Siege,
  timesTaken,
} from "./state.ts";
import {
  BOSS_EVERY,
  BREATHER_TICKS,
  BREEDS,
  DEPTH,
  DRONE_PERCENT,
  EMPTY_SKY_TICKS,
  GYRO_SLIPS,
  type Kind,
  LAST_TICK,
  MOST_ENEMIES,
  PRESSURE_TICKS,
  REPEL_DEPTH,
  WAVE_LETTERS,
  WAVE_OPENS_TICKS,
  WAVE_SECONDS,
} from "./tuning.ts";
import { firePulse, makeOffer } from "./upgrades.ts";
import { tauntsFor } from "./words.ts";

const PACE_FOR_A_LETTER_A_SECOND = 120;
const KINDS = Object.keys(BREEDS) as Kind[];

export function newSiege(
  deck: string[],
  dice: Dice,
  rules: Rules,
  { taunting }: { taunting: boolean },
): Siege {
  const byLength = [...new Set(deck)].sort((a, b) => lengthOf(a) - lengthOf(b));
  const run = emptySiege(byLength, taunting ? tauntsFor(deck) : [], dice, rules);
  openWave(run);
  return run;
}

export function openWave(run: Siege): Event {
  quicken(run, 100 + Math.floor(run.fought ** 2 / PRESSURE_TICKS ** 2));
  run.wave += 1;
  run.lettersLeft =
    WAVE_LETTERS + Math.floor((WAVE_SECONDS * run.pace) / PACE_FOR_A_LETTER_A_SECOND);
  run.debuts = KINDS.filter((kind) => BREEDS[kind].firstWave === run.wave);
  if (run.wave % BOSS_EVERY === 0) [run.lettersLeft, run.debuts] = [0, ["boss"]];
  run.spawnIn = WAVE_OPENS_TICKS;
  run.slipsForgiven = GYRO_SLIPS * timesTaken(run, "gyro");
  return { kind: "wave" };
}

export function advance(run: Siege): Event[] {
  const events: Event[] = [];
  if (run.over) return events;
  run.tick += 1;
  if (!run.offer.length) run.fought += 1;
  for (const enemy of [...run.enemies]) events.push(...fly(run, enemy));
  const nextLanded = () => run.enemies.find(({ depth }) => depth >= DEPTH);
  for (let landed = nextLanded(); landed; landed = nextLanded()) events.push(...land(run, landed));
  run.over = run.hp === 0 || run.tick >= LAST_TICK;
  if (!run.over && !run.offer.length) events.push(...reinforce(run));
  return events;
}

export function noteEmptySky(run: Siege): void {
  noteLull(run.meter);
  run.spawnIn = Math.min(run.spawnIn, EMPTY_SKY_TICKS);
}

export function speedOf(run: Siege, enemy: Enemy): number {
  const held = enemy.id === run.locked;
  return held ? Math.floor(enemy.speed / (1 + timesTaken(run, "stasis"))) : enemy.speed;
}

function fly(run: Siege, enemy: Enemy): Event[] {
  enemy.depth += speedOf(run, enemy);
  return enemy.launchIn && --enemy.launchIn === 0 ? launch(run, enemy) : [];
}

function land(run: Siege, enemy: Enemy): Event[] {
  let events: Event[] = [{ kind: "land", enemy }];
  if (run.pulses && enemy.kind !== "missile" && enemy.kind !== "boss") {
    events = firePulse(run);
  } else {
    remove(run, enemy);
    const damage = percentOf(run.rules.landingDamage, BREEDS[enemy.kind].damagePercent);
    [run.hp, run.combo] = [Math.max(0, run.hp - damage), 0];
    run.spawnIn += BREATHER_TICKS;
    pushBack(run, REPEL_DEPTH);
  }
  if (!run.enemies.length) noteEmptySky(run);
  return events;
}

function reinforce(run: Siege): Event[] {
  if (run.lettersLeft <= 0 && !run.debuts.length) return run.enemies.length ? [] : [makeOffer(run)];
  run.spawnIn = Math.max(0, run.spawnIn - 1);
  if (run.spawnIn || run.enemies.length >= MOST_ENEMIES) return [];
  return sendIn(run, run.debuts.shift() ?? anyKind(run));
}

function anyKind(run: Siege): Kind {
  if (run.dice.below(100) < DRONE_PERCENT) return "drone";
  const met = KINDS.filter(
    (kind) => BREEDS[kind].firstWave > 0 && BREEDS[kind].firstWave <= run.wave,
  );
  return met[run.dice.below(met.length)] ?? "drone";
}

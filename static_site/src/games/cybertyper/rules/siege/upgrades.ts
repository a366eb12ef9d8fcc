import { FULL_HP } from "../tuning.ts";
import {
  type Event,
  lengthOf,
  lowest,
  pushBack,
  quicken,
  remove,
  type Siege,
  timesTaken,
} from "./state.ts";
import {
  ARC_EVERY_KILLS,
  CHOICE_KEYS,
  OVERCLOCK_PACE_PERCENT,
  REPAIR_HP,
  SHOCKWAVE_DEPTH,
  SHOCKWAVE_LETTERS,
  UPGRADES,
  type Upgrade,
} from "./tuning.ts";

export function makeOffer(run: Siege): Event {
  const pool = (Object.keys(UPGRADES) as Upgrade[]).filter((each) => isOfUse(run, each));
  run.offer = [...CHOICE_KEYS].flatMap(() => pool.splice(run.dice.below(pool.length), 1));
  run.offeredAt = run.tick;
  return { kind: "cleared" };
}

export function take(run: Siege, upgrade: Upgrade): void {
  run.offer = [];
  run.upgrades.push(upgrade);
  if (upgrade === "repair") run.hp = Math.min(FULL_HP, run.hp + REPAIR_HP);
  else if (upgrade === "pulse") run.pulses += 1;
  else if (upgrade === "overclock") quicken(run, OVERCLOCK_PACE_PERCENT);
}

export function afterKill(run: Siege, word: string): Event[] {
  if (lengthOf(word) >= SHOCKWAVE_LETTERS)
    pushBack(run, SHOCKWAVE_DEPTH * timesTaken(run, "shockwave"));
  const every = ARC_EVERY_KILLS[timesTaken(run, "arc")];
  const enemy = lowest(run.enemies.filter(({ kind }) => kind !== "boss"));
  if (!every || run.kills % every || !enemy) return [];
  remove(run, enemy);
  return [{ kind: "zap", enemy }];
}

export function firePulse(run: Siege): Event[] {
  run.pulses -= 1;
  const wiped = run.enemies.filter(({ kind }) => kind !== "boss");
  for (const enemy of wiped) remove(run, enemy);
  return [{ kind: "pulse" }, ...wiped.map((enemy): Event => ({ kind: "zap", enemy }))];
}

function isOfUse(run: Siege, upgrade: Upgrade): boolean {
  if (upgrade === "repair") return run.hp < FULL_HP;
  return !UPGRADES[upgrade] || timesTaken(run, upgrade) < UPGRADES[upgrade];
}

import { noteKey } from "../meter.ts";
import { BACKSPACE, ENTER, MAX_KEYS } from "../tuning.ts";
import { crack, split } from "./enemies.ts";
import {
  type Enemy,
  type Event,
  lengthOf,
  letGo,
  lowest,
  multiplier,
  percentOf,
  quicken,
  remove,
  type Siege,
  target,
  timesTaken,
} from "./state.ts";
import {
  CHOICE_GUARD_TICKS,
  CHOICE_KEYS,
  OVERCLOCK_SCORE_PERCENT,
  PACE_A_POINT,
  PACE_PERCENT_BY_DEPTH,
} from "./tuning.ts";
import { afterKill, take } from "./upgrades.ts";
import { noteEmptySky, openWave } from "./waves.ts";

export function press(run: Siege, key: string): Event[] {
  if (run.over) return [];
  run.keys += 1;
  run.over = run.keys >= MAX_KEYS;
  if (run.offer.length) return choose(run, key);
  if (!run.enemies.length) return [];
  noteKey(run.meter, run.tick);
  if (key === BACKSPACE && run.strays) run.strays -= 1;
  else if (key === BACKSPACE && lengthOf(run.typed) > 1)
    run.typed = [...run.typed].slice(0, -1).join("");
  else if (key === BACKSPACE || key === ENTER) letGo(run);
  else return type(run, key);
  return [];
}

function choose(run: Siege, key: string): Event[] {
  const upgrade = run.offer[CHOICE_KEYS.indexOf(key)];
  if (!upgrade || run.tick < run.offeredAt + CHOICE_GUARD_TICKS) return [];
  take(run, upgrade);
  return [openWave(run)];
}

function type(run: Siege, letter: string): Event[] {
  const begun = run.enemies.filter(({ text }) => text.startsWith(run.typed + letter));
  const openToFire = begun.filter(({ warden }) => !warden);
  const enemy = openToFire.find(({ id }) => id === run.locked) ?? lowest(openToFire);
  if (enemy) {
    const events: Event[] = enemy.id === run.locked ? [] : [{ kind: "lock", enemy }];
    [run.locked, run.typed] = [enemy.id, run.typed + letter];
    return [...events, ...shoot(run, enemy, letter, run.typed === enemy.text)];
  }
  const missile = run.enemies.find(({ kind, text }) => kind === "missile" && text === letter);
  if (missile) return shoot(run, missile, letter, true);
  if (begun[0]) return [{ kind: "deflect", enemy: begun[0] }];
  return letter === " " && !run.typed ? [] : [slip(run)];
}

function slip(run: Siege): Event {
  run.slips += 1;
  run.strays += 1;
  if (run.slipsForgiven) run.slipsForgiven -= 1;
  else run.combo = Math.floor(run.combo / 2);
  const enemy = target(run) ?? null;
  return { kind: "slip", enemy, text: [...(enemy?.text ?? "")][lengthOf(run.typed)] ?? "" };
}

function shoot(run: Siege, enemy: Enemy, letter: string, finished: boolean): Event[] {
  run.shots += 1;
  run.strays = 0;
  return [{ kind: "shot", enemy, text: letter }, ...(finished ? finish(run, enemy) : [])];
}

function finish(run: Siege, enemy: Enemy): Event[] {
  const { text } = enemy;
  run.meter.characters += lengthOf(text);
  run.combo += 1;
  run.maxCombo = Math.max(run.maxCombo, run.combo);
  const percent = 100 + OVERCLOCK_SCORE_PERCENT * timesTaken(run, "overclock");
  const points = percentOf(
    lengthOf(text) * Math.floor(run.pace / PACE_A_POINT) * multiplier(run),
    percent,
  );
  run.score += points;
  if (enemy.armour) {
    letGo(run);
    crack(run, enemy);
    return [{ kind: "crack", enemy, text, points }];
  }
  remove(run, enemy);
  const events: Event[] = [{ kind: "kill", enemy, text, points }];
  if (enemy.kind !== "missile") {
    run.kills += 1;
    events.push(...afterKill(run, text));
  }
  if (enemy.kind === "splitter") events.push(...split(run, enemy));
  if (!run.enemies.length) {
    quicken(run, PACE_PERCENT_BY_DEPTH.find(([depth]) => enemy.depth < depth)?.[1] ?? 100);
    noteEmptySky(run);
  }
  return events;
}

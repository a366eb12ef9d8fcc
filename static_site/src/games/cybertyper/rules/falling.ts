import { noteLull } from "./meter.ts";
import { type Event, type Run, target, type Word, type WordSource } from "./state.ts";
import {
  FALL_STEPS,
  MAX_TICKS,
  STEPS_PER_PX,
  TICKS_PER_SECOND,
  WAVE_SPEED_UP_PERCENT,
  WAVE_TICKS,
  X_RANGE,
} from "./tuning.ts";

export function advance(run: Run, wordAt: WordSource): Event[] {
  const events: Event[] = [];
  if (run.over) return events;
  run.tick += 1;
  run.fallen += stepsPerTick(run);
  if (run.feverLeft) run.feverLeft -= 1;
  while (run.shot[0] && run.shot[0].burstsAt <= run.tick) {
    events.push({ kind: "burst", word: run.shot[0] });
    run.shot.shift();
  }
  while (run.falling[0] && run.fallen - run.falling[0].droppedAt >= FALL_STEPS) {
    events.push(land(run, run.falling[0]));
  }
  if (run.hp === 0 || run.tick >= MAX_TICKS) {
    run.over = true;
    return events;
  }
  if (run.overdrive && run.tick % WAVE_TICKS === 0) {
    run.wave += 1;
    run.pacePercent = Math.floor((run.pacePercent * WAVE_SPEED_UP_PERCENT) / 100);
    events.push({ kind: "wave" });
  }
  run.spawnIn -= 1;
  if (run.spawnIn <= 0) {
    run.spawnIn = Math.floor((run.level.spawnTicks * 100) / run.pacePercent);
    events.push(...spawn(run, wordAt));
  }
  return events;
}

export function stepsPerTick(run: Run): number {
  const pxPerSecond = Math.floor((run.level.pxPerSecond * run.pacePercent) / 100);
  const steps = (pxPerSecond * STEPS_PER_PX) / TICKS_PER_SECOND;
  return run.feverLeft ? steps / 2 : steps;
}

function land(run: Run, word: Word): Event {
  run.falling.shift();
  run.hp = Math.max(0, run.hp - run.rules.landingDamage);
  run.combo = 0;
  if (!run.falling.length) noteLull(run.meter);
  if (run.typed.codePointAt(0) === word.text.codePointAt(0) && !target(run)) run.typed = "";
  return { kind: "land", word };
}

function spawn(run: Run, wordAt: WordSource): Event[] {
  const onScreen = [...run.falling, ...run.shot].map((word) => word.text);
  for (let tries = 0; tries <= onScreen.length; tries++) {
    const [text, points] = wordAt(run.nextWord);
    run.nextWord += 1;
    if (!onScreen.includes(text)) {
      const x = run.dice.below(X_RANGE + 1);
      const word = { text, points, x, droppedAt: run.fallen, burstsAt: 0 };
      run.falling.push(word);
      return [{ kind: "spawn", word }];
    }
  }
  return [];
}

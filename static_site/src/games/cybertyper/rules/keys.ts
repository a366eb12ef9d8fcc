/** Text is spread before it is counted or cut, to go by code points as Python does. */
import { noteKey, noteLull } from "./meter.ts";
import { type Event, type Run, target, type Word } from "./state.ts";
import {
  BACKSPACE,
  BULLET_TICKS,
  ENTER,
  FEVER_EVERY_COMBO,
  FEVER_TICKS,
  FULL_HP,
  HEAL_PERCENT_OF_LOST,
  MAX_KEYS,
  MAX_TYPED,
} from "./tuning.ts";

export function press(run: Run, key: string): Event[] {
  if (run.over) return [];
  run.keys += 1;
  run.over = run.keys >= MAX_KEYS;
  if (run.falling.length) noteKey(run.meter, run.tick);
  if (key === ENTER) return enter(run);
  if (key === BACKSPACE) {
    run.typed = [...run.typed].slice(0, -1).join("");
    return [];
  }
  return type(run, key);
}

function type(run: Run, letter: string): Event[] {
  const due = [...run.typed].length;
  const aimedAt = target(run);
  if (due >= MAX_TYPED && !aimedAt) return [];
  run.typed += letter;
  if (aimedAt && due < [...aimedAt.text].length && !target(run)) {
    return [{ kind: "slip", word: aimedAt, amount: due }];
  }
  return [];
}

function enter(run: Run): Event[] {
  const entry = run.typed;
  run.typed = "";
  if (!entry) return [];
  const word = run.falling.find(({ text }) => text === entry);
  if (word) return hit(run, word);
  run.wrongEntries += 1;
  return [{ kind: "wrong" }];
}

function hit(run: Run, word: Word): Event[] {
  run.falling.splice(run.falling.indexOf(word), 1);
  word.burstsAt = run.tick + BULLET_TICKS;
  run.shot.push(word);
  run.meter.characters += [...word.text].length + 1;
  if (!run.falling.length) noteLull(run.meter);
  run.hits += 1;
  run.combo += 1;
  run.maxCombo = Math.max(run.maxCombo, run.combo);
  const gained = word.points * 2 + run.combo * run.level.multiplierHalves;
  run.scoreHalves += gained;
  const events: Event[] = [{ kind: "hit", word, amount: gained }];
  if (run.combo % FEVER_EVERY_COMBO === 0) {
    run.hp += Math.floor(((FULL_HP - run.hp) * HEAL_PERCENT_OF_LOST) / 100);
    run.feverLeft = FEVER_TICKS;
    events.push({ kind: "fever" });
  }
  return events;
}

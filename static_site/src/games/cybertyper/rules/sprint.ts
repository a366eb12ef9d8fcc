/** The twin of `sprint.py`. Text is spread before it is counted or cut, as in `keys.ts`. */
import {
  BACKSPACE,
  ENTER,
  SPRINT_LEAST_TIMED_TICKS,
  SPRINT_SPARE_LETTERS,
  WPM_AT_A_KEY_A_TICK,
} from "./tuning.ts";

export interface Event {
  kind: "key" | "slip" | "astray" | "hit" | "wrong";
  text: string;
}

export type Sprint = ReturnType<typeof newSprint>;

export function newSprint(deck: string[], lastTick: number) {
  return {
    deck,
    lastTick,
    tick: 0,
    over: false,
    index: 0,
    typed: "",
    keys: 0,
    strokes: 0,
    wrongStrokes: 0,
    characters: 0,
    hits: 0,
    wrongEntries: 0,
    combo: 0,
    maxCombo: 0,
  };
}

export function wordDue(run: Sprint, index = run.index): string {
  return run.deck[index % run.deck.length] ?? "";
}

export function rightCharacters(run: Sprint): number {
  return run.characters + (wordDue(run).startsWith(run.typed) ? [...run.typed].length : 0);
}

export function wpmTenths(run: Sprint): number {
  return Math.floor((rightCharacters(run) * WPM_AT_A_KEY_A_TICK * 10) / run.lastTick);
}

export function wpmSoFarTenths(run: Sprint): number {
  const ticks = Math.max(run.tick, SPRINT_LEAST_TIMED_TICKS);
  return Math.floor((rightCharacters(run) * WPM_AT_A_KEY_A_TICK * 10) / ticks);
}

export function advance(run: Sprint): Event[] {
  if (!run.over) {
    run.tick += 1;
    run.over = run.tick >= run.lastTick;
  }
  return [];
}

export function press(run: Sprint, key: string): Event[] {
  if (run.over) return [];
  run.keys += 1;
  if (key === BACKSPACE) {
    run.typed = [...run.typed].slice(0, -1).join("");
    return [];
  }
  const word = wordDue(run);
  if (key === ENTER || (key === " " && spaceEnds(run.typed, word))) return enter(run, word);
  return type(run, word, key);
}

/** Whether a space after this text ends the entry, rather than being one of the phrase's own. */
export function spaceEnds(typed: string, word: string): boolean {
  return typed.split(" ").length >= word.split(" ").length;
}

function type(run: Sprint, word: string, letter: string): Event[] {
  const [letters, at] = [[...word], [...run.typed].length];
  if (at >= letters.length + SPRINT_SPARE_LETTERS) return [];
  const [due, onCourse] = [letters[at] ?? "", word.startsWith(run.typed)];
  run.typed += letter;
  run.strokes += 1;
  if (letter !== due) run.wrongStrokes += 1;
  if (!onCourse || !due) return [{ kind: "astray", text: due }];
  return [{ kind: letter === due ? "key" : "slip", text: due }];
}

function enter(run: Sprint, word: string): Event[] {
  const entry = run.typed;
  run.typed = "";
  if (!entry) return [];
  run.index += 1;
  run.strokes += 1;
  if (entry !== word) {
    if ([...entry].length < [...word].length) run.wrongStrokes += 1;
    run.wrongEntries += 1;
    run.combo = 0;
    return [{ kind: "wrong", text: word }];
  }
  run.characters += [...word].length + 1;
  run.hits += 1;
  run.combo += 1;
  run.maxCombo = Math.max(run.maxCombo, run.combo);
  return [{ kind: "hit", text: word }];
}

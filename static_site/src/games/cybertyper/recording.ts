/** A stored run, played again from its keys. */
import { Dice } from "../../kit/dice.ts";
import { rulesOf } from "../../kit/versions.ts";
import type { KeyLog, Replay } from "./api.ts";
import * as falling from "./rules/falling.ts";
import * as keys from "./rules/keys.ts";
import * as siegeKeys from "./rules/siege/keys.ts";
import * as waves from "./rules/siege/waves.ts";
import * as sprint from "./rules/sprint.ts";
import { newRun, type WordSource } from "./rules/state.ts";
import { LEVELS, type LevelNumber, TICKS_PER_SECOND } from "./rules/tuning.ts";
import { VERSIONS } from "./rules/versions.ts";

interface Rules<Run, Event> {
  advance(run: Run): Event[];
  press(run: Run, key: string): Event[];
}

export class Recording<Run extends { tick: number; over: boolean }, Event> {
  readonly run: Run;
  /** What the keys did before the first tick. */
  readonly opening: Event[];
  #rules: Rules<Run, Event>;
  #gaps: number[];
  #keys: string[];
  #pressed = 0;
  #lastKeyAt = 0;

  constructor(run: Run, rules: Rules<Run, Event>, log: KeyLog) {
    this.run = run;
    this.#rules = rules;
    this.#gaps = log.gaps;
    this.#keys = [...log.keys];
    this.opening = this.#pressKeys();
  }

  tick(): Event[] {
    return [...this.#rules.advance(this.run), ...this.#pressKeys()];
  }

  #pressKeys(): Event[] {
    const { run } = this;
    const events: Event[] = [];
    while (!run.over && this.#gaps[this.#pressed] === run.tick - this.#lastKeyAt) {
      this.#lastKeyAt = run.tick;
      events.push(...this.#rules.press(run, this.#keys[this.#pressed++] ?? ""));
    }
    return events;
  }
}

const deckOf = ({ words }: Replay) => words.map(({ word }) => word);

export function fallingRecording({ level, mode, seed, words, about, inputs }: Replay) {
  const run = newRun(
    LEVELS[level as LevelNumber],
    mode === "overdrive",
    new Dice(seed),
    rulesOf(VERSIONS, about),
  );
  const wordAt: WordSource = (index) => {
    const { word = "", points = 0 } = words[index % words.length] ?? {};
    return [word, points];
  };
  return new Recording(
    run,
    { advance: () => falling.advance(run, wordAt), press: keys.press },
    inputs,
  );
}

export function sprintRecording(replay: Replay) {
  const run = sprint.newSprint(deckOf(replay), (replay.seconds ?? 0) * TICKS_PER_SECOND);
  return new Recording(run, sprint, replay.inputs);
}

export function siegeRecording(replay: Replay) {
  const [dice, rules] = [new Dice(replay.seed), rulesOf(VERSIONS, replay.about)];
  const run = waves.newSiege(deckOf(replay), dice, rules, { taunting: !replay.list });
  return new Recording(run, { advance: waves.advance, press: siegeKeys.press }, replay.inputs);
}

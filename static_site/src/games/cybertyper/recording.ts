/** A stored run, played again from its keys. */
import { Dice } from "../../kit/dice.ts";
import { rulesOf } from "../../kit/versions.ts";
import type { Replay } from "./api.ts";
import { advance } from "./rules/falling.ts";
import { press } from "./rules/keys.ts";
import { type Event, newRun, type Run, type WordSource } from "./rules/state.ts";
import { LEVELS, type LevelNumber } from "./rules/tuning.ts";
import { VERSIONS } from "./rules/versions.ts";

export class Recording {
  readonly run: Run;
  #replay: Replay;
  #keys: string[];
  #pressed = 0;
  #lastKeyAt = 0;

  constructor(replay: Replay) {
    const { level, mode, seed, inputs } = replay;
    this.#replay = replay;
    this.#keys = [...inputs.keys];
    const rules = rulesOf(VERSIONS, replay.about);
    this.run = newRun(LEVELS[level as LevelNumber], mode === "overdrive", new Dice(seed), rules);
    this.#pressKeys();
  }

  tick(): Event[] {
    return [...advance(this.run, this.#wordAt), ...this.#pressKeys()];
  }

  #wordAt: WordSource = (index) => {
    const { words } = this.#replay;
    const { word = "", points = 0 } = words[index % words.length] ?? {};
    return [word, points];
  };

  #pressKeys(): Event[] {
    const { run } = this;
    const events: Event[] = [];
    while (!run.over && this.#replay.inputs.gaps[this.#pressed] === run.tick - this.#lastKeyAt) {
      this.#lastKeyAt = run.tick;
      events.push(...press(run, this.#keys[this.#pressed++] ?? ""));
    }
    return events;
  }
}

import { wait } from "../../kit/clock.ts";
import type { WordEntry } from "./api.ts";
import type { Run, WordSource } from "./rules/state.ts";

const PAGE = 100;
const REFILL_BELOW = 60;
const RETRY_MS = 2000;

type Fetch = (offset: number, count: number) => Promise<WordEntry[]>;

/** The run's words, fetched ahead of need. */
export class Supply {
  #words: WordEntry[] = [];
  #fetch: Fetch;
  #busy = false;

  constructor(fetch: Fetch) {
    this.#fetch = fetch;
  }

  wordAt: WordSource = (index) => {
    const entry = this.#words[index];
    if (!entry) throw new Error(`Word ${index} has not been fetched.`);
    return [entry.word, entry.points];
  };

  async fetchMore(): Promise<void> {
    this.#words.push(...(await this.#fetch(this.#words.length, PAGE)));
  }

  /** Whether the next tick is safe: a spawn may pass over every word that is on screen. */
  covers(run: Run): boolean {
    const spare = this.#words.length - run.nextWord - run.falling.length - run.shot.length;
    if (spare < REFILL_BELOW && !this.#busy) void this.#refill();
    return spare > 0;
  }

  async #refill(): Promise<void> {
    this.#busy = true;
    await this.fetchMore().catch(() => wait(RETRY_MS));
    this.#busy = false;
  }
}

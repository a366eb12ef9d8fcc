/** Undo and redo. */
const MOST_STEPS = 300;

export class History<T> {
  #past: T[] = [];
  #future: T[] = [];
  #run: string | undefined;

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Notes what is about to be replaced. Steps in a row with the same `run` are undone as one. */
  record(before: T, run?: string): void {
    if (!run || run !== this.#run) this.#past = [...this.#past.slice(1 - MOST_STEPS), before];
    this.#future = [];
    this.#run = run;
  }

  clear(): void {
    [this.#past, this.#future] = [[], []];
  }

  undo(present: T): T {
    return this.#step(this.#past, this.#future, present);
  }

  redo(present: T): T {
    return this.#step(this.#future, this.#past, present);
  }

  #step(from: T[], to: T[], present: T): T {
    this.#run = undefined;
    if (from.length) to.push(present);
    return from.pop() ?? present;
  }
}

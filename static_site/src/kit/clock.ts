/** The server's time, a little late, as its latest reply gave it. */
export class ServerClock {
  #aheadMs = 0;

  constructor(now: string) {
    this.sync(now);
  }

  sync(now: string): void {
    this.#aheadMs = Date.parse(now) - Date.now();
  }

  now(): number {
    return Date.now() + this.#aheadMs;
  }

  msUntil(moment: string): number {
    return Date.parse(moment) - this.now();
  }
}

export function wait(ms: number): Promise<void> {
  return new Promise((done) => setTimeout(done, ms));
}

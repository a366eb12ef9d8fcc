/** The server's time, a little late. It counts on from a reply, whatever the device's clock does. */
export class ServerClock {
  #aheadMs = 0;

  constructor(now: string) {
    this.sync(now);
  }

  sync(now: string): void {
    this.#aheadMs = Date.parse(now) - performance.now();
  }

  now(): number {
    return performance.now() + this.#aheadMs;
  }

  msUntil(moment: string): number {
    return Date.parse(moment) - this.now();
  }
}

export function wait(ms: number): Promise<void> {
  return new Promise((done) => setTimeout(done, ms));
}

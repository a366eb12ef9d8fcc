/** For tests: a network on which each request waits for the test to answer it. */
import { onTestFinished, vi } from "vitest";

export interface Sent {
  path: string;
  method: string;
  headers: Record<string, string>;
  body?: string;
  keepalive?: boolean;
  answer(reply: unknown, status?: number, headers?: Record<string, string>): Promise<void>;
  refuse(status: number, code: string, detail?: string): Promise<void>;
  lose(): Promise<void>;
}

/** Moves the clock on, and lets all that is then due run. */
export async function pass(ms = 0): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
  for (let turns = 0; turns < 5; turns++) await vi.advanceTimersByTimeAsync(0);
}

/** Gives the requests so far. It also stops the clock and empties the browser's storage. */
export function fakeNetwork(): Sent[] {
  const sent: Sent[] = [];
  vi.useFakeTimers();
  vi.resetModules();
  localStorage.clear();
  vi.stubGlobal("fetch", (path: string, init: Omit<Sent, "path">) => {
    const { promise, resolve, reject } = Promise.withResolvers<Response>();
    function answer(reply: unknown, status = 200, headers = {}) {
      const text = typeof reply === "string" ? reply : JSON.stringify(reply);
      const type = typeof reply === "string" ? "text/html" : "application/json";
      resolve(new Response(text, { status, headers: { "Content-Type": type, ...headers } }));
      return pass();
    }
    sent.push({
      ...init,
      path,
      answer,
      refuse: (status, code, detail = "No.") => answer({ code, detail }, status),
      lose: () => pass().then(() => reject(new TypeError("Failed to fetch"))),
    });
    return promise;
  });
  onTestFinished(() => {
    vi.useRealTimers();
    vi.unstubAllGlobals();
  });
  return sent;
}

/** Stands in for `BroadcastChannel`, so that tabs hear each other at once and no test outlives its own. */
export function fakeTabs(): void {
  const open: Channel[] = [];
  class Channel {
    name: string;
    onmessage?: (message: { data: unknown }) => void;
    constructor(name: string) {
      this.name = name;
      open.push(this);
    }
    postMessage(data: unknown) {
      for (const other of open)
        if (other !== this && other.name === this.name) other.onmessage?.({ data });
    }
  }
  vi.stubGlobal("BroadcastChannel", Channel);
}

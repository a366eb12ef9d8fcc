/** Rules advance 60 times a second whatever the display does; drawing follows the display. */
export const TICK_MS = 1000 / 60;
/** After a stall the game slows down, rather than jump ahead of the player. */
const MAX_FRAME_MS = 250;
/** Keeps rounding in the frame times from costing a whole tick. */
const SLACK_MS = 1e-6;

export class FixedStep {
  #owedMs = 0;

  /** How many ticks are due after this much more time. */
  due(elapsedMs: number): number {
    this.#owedMs += Math.min(Math.max(elapsedMs, 0), MAX_FRAME_MS);
    const ticks = Math.floor((this.#owedMs + SLACK_MS) / TICK_MS);
    this.#owedMs -= ticks * TICK_MS;
    return ticks;
  }

  /** How far into the next tick the present is, from 0 to 1. */
  get between(): number {
    return Math.max(0, this.#owedMs / TICK_MS);
  }
}

export interface Frame {
  between: number;
  /** Since the last frame. */
  seconds: number;
}

export const STILL: Frame = { between: 1, seconds: 0 };

/** Runs until the returned function is called. A `pace` below 1 slows time down. */
export function startLoop(tick: () => void, draw: (frame: Frame) => void, pace = 1): () => void {
  const step = new FixedStep();
  let last: number | null = null;
  let request = requestAnimationFrame(function frame(now) {
    request = requestAnimationFrame(frame);
    const elapsed = (now - (last ?? now)) * pace;
    last = now;
    for (let ticks = step.due(elapsed); ticks > 0; ticks--) tick();
    draw({ between: step.between, seconds: Math.min(elapsed, MAX_FRAME_MS) / 1000 });
  });
  return () => cancelAnimationFrame(request);
}

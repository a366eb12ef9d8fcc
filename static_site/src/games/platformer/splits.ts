/** Timing a run at fixed marks along its stage, and the best run to compare it with. */
import { Ghost, type Recording } from "./ghost.ts";
import type { World } from "./rules/state.ts";
import { TILE } from "./rules/tuning.ts";

/** Evenly spaced from the start to the flag, which is the last. */
export const MARKS = ["1/4", "2/4", "3/4", "Flag"];

export class Splits {
  /** The tick at which each mark so far was first passed. */
  ticks: number[] = [];
  #world: World;
  #startX: number;

  constructor(world: World) {
    this.#world = world;
    this.#startX = world.hero.x;
  }

  /** Call it after each tick. */
  note(): void {
    const { hero, flagX, outcome, tick } = this.#world;
    // A bonus room may be drawn beyond the flag, and entering it is no progress.
    const [length, gone] = [flagX - this.#startX, hero.x - this.#startX];
    const share = Math.abs(gone) > Math.abs(length) + TILE ? 0 : gone / length;
    const passed =
      outcome === "won" ? MARKS.length : Math.min(MARKS.length - 1, share * MARKS.length);
    while (this.ticks.length + 1 <= passed) this.ticks.push(tick);
  }
}

/** A player's fastest clear of one stage. The runs of a sitting share it, and improve it. */
export class PersonalBest {
  ticks: number | undefined;
  /** These two are missing until its replay has arrived. */
  splits: number[] | undefined;
  recording: Recording | undefined;

  constructor(ticks?: number | null) {
    this.ticks = ticks ?? undefined;
  }

  /** Takes a won run, unless it is slower. */
  offer(recording: Recording, splits = splitsOf(recording)): void {
    const ticks = splits[MARKS.length - 1];
    if (ticks !== undefined && ticks <= (this.ticks ?? ticks))
      Object.assign(this, { ticks, splits, recording });
  }
}

function splitsOf(recording: Recording): number[] {
  const ghost = new Ghost(recording);
  const splits = new Splits(ghost.world);
  while (!ghost.world.outcome) {
    ghost.tick();
    splits.note();
  }
  return splits.ticks;
}

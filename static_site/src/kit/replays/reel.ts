/** Seeking in a replay of a real-time game, whose rules only run forwards. */
import { useRef } from "react";

/** Of a longer jump, only this many ticks at its end are shown with their sparks and dust. */
const TICKS_SHOWN = 90;

export interface Reel {
  tick(): number;
  /** Plays one tick, and says whether the run goes on. */
  step(shown: boolean): boolean;
}

/** Gives a function that winds the reel to a tick, and takes a new one to go back. */
export function useReel<T extends Reel>(rewind: () => T): (tick: number) => T {
  const held = useRef<T>(null);
  return (tick) => {
    if (!held.current || tick < held.current.tick()) held.current = rewind();
    const reel = held.current;
    while (reel.tick() < tick && reel.step(tick - reel.tick() <= TICKS_SHOWN));
    return reel;
  };
}

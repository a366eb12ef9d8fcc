/** A stored run, played in a world of its own. */

import { rulesOf } from "../../kit/versions.ts";
import type { Ticket } from "./api.ts";
import { newWorld } from "./rules/setup.ts";
import type { World } from "./rules/state.ts";
import { step } from "./rules/step.ts";
import { VERSIONS } from "./rules/versions.ts";

/** All that it takes to play a run again. */
export interface Recording {
  stage: Pick<Ticket["stage"], "rows" | "seconds">;
  seed: number;
  assist?: boolean;
  inputs: number[][];
  about: { name: string; rules_version: number };
}

/** On other ground it would walk through walls, and with other time its score would not compare. */
export function canRace({ stage }: Recording, { stage: now }: Ticket): boolean {
  return stage.rows.join() === now.rows.join() && stage.seconds === now.seconds;
}

export const ticksOf = ({ inputs }: Recording): number =>
  inputs.reduce((sum, [ticks = 0]) => sum + ticks, 0);

/** Gives the world as the stored run left it. */
export function endOf(replay: Recording): World {
  const ghost = new Ghost(replay);
  while (!ghost.world.outcome) ghost.tick();
  return ghost.world;
}

export class Ghost {
  replay: Recording;
  world: World;
  #input = 0;
  #ticksIntoIt = 0;

  constructor(replay: Recording) {
    this.replay = replay;
    const { stage, seed, about, assist = false } = replay;
    this.world = newWorld(stage.rows, stage.seconds, seed, assist, rulesOf(VERSIONS, about));
  }

  tick(): void {
    const [ticks = 0, buttons = 0] = this.replay.inputs[this.#input] ?? [];
    if (this.world.outcome) return;
    step(this.world, buttons);
    if (++this.#ticksIntoIt >= ticks) [this.#input, this.#ticksIntoIt] = [this.#input + 1, 0];
  }
}

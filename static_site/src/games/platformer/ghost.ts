/** A stored run, played in a world of its own. */
import type { Replay, Ticket } from "./api.ts";
import { newWorld } from "./rules/setup.ts";
import type { World } from "./rules/state.ts";
import { step } from "./rules/step.ts";

/** On other ground, or under other rules, it would walk through walls. */
export function canRace({ about, stage }: Replay, ticket: Ticket): boolean {
  const sameGround = stage.rows.join() === ticket.stage.rows.join();
  return sameGround && about.rules_version === ticket.rules_version;
}

/** Gives the world as the stored run left it. */
export function endOf(replay: Replay): World {
  const ghost = new Ghost(replay);
  while (!ghost.world.outcome) ghost.tick();
  return ghost.world;
}

export class Ghost {
  replay: Replay;
  world: World;
  #input = 0;
  #ticksIntoIt = 0;

  constructor(replay: Replay) {
    this.replay = replay;
    this.world = newWorld(replay.stage.rows, replay.stage.seconds, replay.seed, false);
  }

  tick(): void {
    const [ticks = 0, buttons = 0] = this.replay.inputs[this.#input] ?? [];
    if (this.world.outcome) return;
    step(this.world, buttons);
    if (++this.#ticksIntoIt >= ticks) [this.#input, this.#ticksIntoIt] = [this.#input + 1, 0];
  }
}

/** One run in the browser: the rules, the log of what was pressed, and sending it at the end. */
import { type Inputs, type Replay, sendRun, type Ticket } from "./api.ts";
import { Ghost } from "./ghost.ts";
import { newWorld } from "./rules/setup.ts";
import type { World } from "./rules/state.ts";
import { step } from "./rules/step.ts";

export class Session {
  ticket: Ticket;
  world: World;
  delivery: ReturnType<typeof sendRun> | null = null;
  ghost: Ghost | undefined;
  timeBonus = 0;
  /** Every button that has been pressed so far. */
  tried = 0;
  #inputs: Inputs = [];

  constructor(ticket: Ticket, rival?: Replay) {
    this.ghost = rival && new Ghost(rival);
    this.ticket = ticket;
    this.world = newWorld(ticket.stage.rows, ticket.stage.seconds, ticket.seed, ticket.assist);
  }

  tick(buttons: number): void {
    if (this.world.outcome) return;
    this.tried |= buttons;
    const last = this.#inputs.at(-1);
    if (last?.[1] === buttons) last[0]++;
    else this.#inputs.push([1, buttons]);
    step(this.world, buttons);
    this.ghost?.tick();
    if (!this.world.outcome) return;
    this.timeBonus = this.world.events.find(([what]) => what === "time bonus")?.[3] ?? 0;
    this.delivery = sendRun(this.ticket, this.#inputs, this.world.score);
  }
}

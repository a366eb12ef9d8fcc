/** One run in the browser: the rules, the log of what was pressed, and sending it at the end. */
import { ApiError } from "../../kit/api.ts";
import { rulesOf } from "../../kit/versions.ts";
import { type Inputs, type Replay, type StageId, sendRun, startRun, type Ticket } from "./api.ts";
import { canRace, endOf, Ghost } from "./ghost.ts";
import { verdictOf } from "./race.ts";
import { newWorld } from "./rules/setup.ts";
import type { World } from "./rules/state.ts";
import { step } from "./rules/step.ts";
import { VERSIONS } from "./rules/versions.ts";

/** Gets a ticket for the stage, and readies a run of it. */
export async function openSession(
  stage: StageId,
  assist: boolean,
  ghost?: Replay,
): Promise<Session> {
  const ticket = await startRun(stage, assist, ghost);
  if (ghost && !canRace(ghost, ticket))
    throw new ApiError(409, "old_ghost", "That ghost ran an earlier version of this stage.");
  return new Session(ticket, ghost);
}

export class Session {
  ticket: Ticket;
  world: World;
  delivery: ReturnType<typeof sendRun> | null = null;
  ghost: Ghost | undefined;
  /** How the ghost race ended, once it has. */
  verdict: string | undefined;
  timeBonus = 0;
  /** Every button that has been pressed so far. */
  tried = 0;
  #inputs: Inputs = [];

  constructor(ticket: Ticket, ghost?: Replay) {
    this.ghost = ghost && new Ghost(ghost);
    this.ticket = ticket;
    const { stage, seed, assist } = ticket;
    this.world = newWorld(stage.rows, stage.seconds, seed, assist, rulesOf(VERSIONS, ticket));
  }

  /** The name of the player whose ghost is being raced. */
  get rival(): string | undefined {
    return this.ghost?.replay.about.name;
  }

  /** Opens the next run, against the same ghost if it is of the same stage. */
  followWith(stage: StageId): Promise<Session> {
    const ghost = stage === this.ticket.stage.id ? this.ghost?.replay : undefined;
    return openSession(stage, this.ticket.assist, ghost);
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
    const replay = this.ghost?.replay;
    if (replay) this.verdict = verdictOf(replay.about.name, this.world, endOf(replay));
  }
}

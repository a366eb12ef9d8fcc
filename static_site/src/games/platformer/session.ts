/** One run in the browser: the rules, the log of what was pressed, and sending it at the end. */
import { visit } from "../../kit/account.ts";
import type { Delivery } from "../../kit/outbox.ts";
import type { Store } from "../../kit/store.ts";
import { rulesOf } from "../../kit/versions.ts";
import type { Inputs, Ticket } from "./api.ts";
import { endOf, Ghost, type Recording, ticksOf } from "./ghost.ts";
import { verdictByTime, verdictOf } from "./race.ts";
import { newHero, newWorld } from "./rules/setup.ts";
import type { World } from "./rules/state.ts";
import { step } from "./rules/step.ts";
import { TILE } from "./rules/tuning.ts";
import { VERSIONS } from "./rules/versions.ts";
import { type PersonalBest, Splits } from "./splits.ts";

/** What a run needs of a ticket, whether a server issued it or the page made it up. */
export interface Terms {
  /** Only the arcade's own stages have an `id`, which is shown before the title. */
  stage: Omit<Ticket["stage"], "id"> & { id?: string };
  seed: number;
  rules_version: number;
  assist?: boolean;
  day?: string | null;
  /** Whether it was made up for want of a network, so that the run is unranked. */
  offline?: boolean;
}

export interface Options<Reply> {
  /** Sends the log when the run ends. Without it the run is a local try. */
  send?(inputs: Inputs, score: number): Store<Delivery<Reply>>;
  ghost?: Recording;
  /** What wins against the ghost; by default, the score. */
  raceBy?: "score" | "time";
  /** The player's fastest clear, for splits. A faster one without Assist replaces it. */
  best?: PersonalBest;
  /** Whether the ghost is that of `best`, whichever run that has come to be. */
  raceBest?: boolean;
  /** The tile that a local try starts on, in place of the stage's start. */
  from?: { column: number; row: number };
}

let sessionsMade = 0;

export class Session<T extends Terms = Terms, Reply = unknown> {
  readonly serial = ++sessionsMade;
  ticket: T;
  options: Options<Reply>;
  world: World;
  delivery: Store<Delivery<Reply>> | null = null;
  ghost: Ghost | undefined;
  /** How the ghost race ended, once it has. */
  verdict: string | undefined;
  timeBonus = 0;
  /** Every button that has been pressed so far. */
  tried = 0;
  /** Whether a restart led to it, so that the stage needs no introduction. */
  repeated = false;
  inputs: Inputs = [];
  splits: Splits;
  /** The player's best as it stood before this run ended. */
  toBeat: Partial<Pick<PersonalBest, "ticks" | "splits">>;

  constructor(ticket: T, options: Options<Reply> = {}) {
    this.ticket = ticket;
    this.options = options;
    const ghost = (options.raceBest && options.best?.recording) || options.ghost;
    this.ghost = ghost && new Ghost(ghost);
    const { stage, seed, assist = false } = ticket;
    this.world = newWorld(stage.rows, stage.seconds, seed, assist, rulesOf(VERSIONS, ticket));
    if (options.from) startAt(this.world, options.from);
    this.splits = new Splits(this.world);
    this.toBeat = options.best ?? {};
  }

  /** In a race by time, the ticks that the ghost takes. */
  get ticksToBeat(): number | undefined {
    if (this.options.raceBy !== "time") return undefined;
    return this.ghost && ticksOf(this.ghost.replay);
  }

  /** The name of the player whose ghost is being raced. */
  get rival(): string | undefined {
    return this.ghost?.replay.about.name;
  }

  /** Whether the run is sent to the server, and so is something to lose. */
  get counts(): boolean {
    return Boolean(this.options.send);
  }

  /** Gives a new run on the same ticket, which is good until a log has been sent on it. */
  rewound(): this {
    return new Session(this.ticket, this.options) as this;
  }

  tick(buttons: number): void {
    if (this.world.outcome) return;
    this.tried |= buttons;
    const last = this.inputs.at(-1);
    if (last?.[1] === buttons) last[0]++;
    else this.inputs.push([1, buttons]);
    step(this.world, buttons);
    this.ghost?.tick();
    this.splits.note();
    if (!this.world.outcome) return;
    const { send, raceBy } = this.options;
    const ghost = this.ghost?.replay;
    this.timeBonus = this.world.events.find(([what]) => what === "time bonus")?.[3] ?? 0;
    this.delivery = send?.(this.inputs, this.world.score) ?? null;
    const judge = raceBy === "time" ? verdictByTime : verdictOf;
    if (ghost) this.verdict = judge(ghost.about.name, this.world, endOf(ghost));
    this.toBeat = { ...this.toBeat };
    if (!this.ticket.assist) this.options.best?.offer(this.#recording(), this.splits.ticks);
  }

  #recording(): Recording {
    const { stage, seed, rules_version } = this.ticket;
    const name = visit.get()?.player?.nickname ?? "Guest";
    return { stage, seed, inputs: this.inputs, about: { name, rules_version } };
  }
}

function startAt(world: World, { column, row }: { column: number; row: number }): void {
  const [x, y] = [column * TILE + TILE / 2, (row + 1) * TILE];
  const checkpoints = world.checkpoints.filter(([at]) => at > x);
  Object.assign(world, { hero: newHero(x, y), respawnX: x, respawnY: y, checkpoints });
}

/** Starting runs of the arcade's own stages. */

import { visit } from "../../kit/account.ts";
import { ApiError, type Schemas } from "../../kit/api.ts";
import { orOffline } from "../../kit/stock.ts";
import { fetchReplay, type StageId, sendRun, startDailyRun, startRun, type Ticket } from "./api.ts";
import { canRace, type Recording } from "./ghost.ts";
import { offlineTicket } from "./offline.ts";
import { type Options, Session } from "./session.ts";
import { PersonalBest } from "./splits.ts";

type Result = Schemas["HopperResult"];
export type StageSession = Session<Ticket, Result>;
type Race = Pick<Options<Result>, "ghost" | "raceBy" | "raceBest" | "best">;

function sessionOf(ticket: Ticket, race: Race = {}): StageSession {
  return new Session(ticket, { ...race, send: (inputs, score) => sendRun(ticket, inputs, score) });
}

async function open(stage: StageId, assist: boolean, race: Race): Promise<StageSession> {
  const ticket = await orOffline(
    () => startRun(stage, assist, race.ghost?.about.rules_version),
    race.ghost ? undefined : offlineTicket(stage, assist),
  );
  if (race.ghost && !canRace(race.ghost, ticket))
    throw new ApiError(409, "old_ghost", "That ghost ran an earlier version of this stage.");
  return sessionOf(ticket, { ...race, best: bestFor(ticket, race) });
}

/** Whose each best is, and on what layout. */
const owners = new WeakMap<PersonalBest, string>();

/** Keeps the sitting's own, which may be ahead of the server's, while it is the same player's. */
function bestFor({ stage, trial, offline }: Ticket, { best, ghost, raceBest }: Race): PersonalBest {
  const owner = [visit.get()?.player?.nickname, offline, stage.seconds, stage.rows].join();
  if (best && owners.get(best) === owner) return best;
  const stored = new PersonalBest(trial?.best);
  owners.set(stored, owner);
  const take = (recording: Recording) => stored.offer(recording);
  if (ghost && raceBest && !best) take(ghost);
  // Without its replay the run is still compared with the best time, though not at each mark.
  else if (trial?.best_run)
    fetchReplay(trial.best_run)
      .then(take)
      .catch(() => {});
  return stored;
}

/** Gets a ticket for the stage, and readies a run of it. */
export function openSession(
  stage: StageId,
  assist: boolean,
  ghost?: Recording,
  raceBy?: Race["raceBy"],
) {
  return open(stage, assist, { ghost, raceBy });
}

/** Readies a race against the player's fastest clear, which each faster one then replaces. */
export function openBestRace(stage: StageId, assist: boolean, ghost: Recording) {
  return open(stage, assist, { ghost, raceBy: "time", raceBest: true });
}

export async function openDaily(stage: StageId): Promise<StageSession> {
  return sessionOf(await startDailyRun(stage));
}

/** Opens the next run, against the same ghost if it is of the same stage. */
export function followWith({ ticket, options }: StageSession, stage: StageId) {
  return open(stage, ticket.assist, stage === ticket.stage.id ? options : {});
}

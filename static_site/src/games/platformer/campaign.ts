/** Starting runs of the arcade's own stages. */
import { ApiError, type Schemas } from "../../kit/api.ts";
import { type StageId, sendRun, startDailyRun, startRun, type Ticket } from "./api.ts";
import { canRace } from "./ghost.ts";
import { type Options, Session } from "./session.ts";

type Result = Schemas["HopperResult"];
export type StageSession = Session<Ticket, Result>;
type Race = Pick<Options<Result>, "ghost" | "raceBy">;

function sessionOf(ticket: Ticket, race: Race = {}): StageSession {
  return new Session(ticket, { ...race, send: (inputs, score) => sendRun(ticket, inputs, score) });
}

/** Gets a ticket for the stage, and readies a run of it. */
export async function openSession(
  stage: StageId,
  assist: boolean,
  ghost?: Race["ghost"],
  raceBy?: Race["raceBy"],
): Promise<StageSession> {
  const ticket = await startRun(stage, assist, ghost?.about.rules_version);
  if (ghost && !canRace(ghost, ticket))
    throw new ApiError(409, "old_ghost", "That ghost ran an earlier version of this stage.");
  return sessionOf(ticket, { ghost, raceBy });
}

export async function openDaily(): Promise<StageSession> {
  return sessionOf(await startDailyRun());
}

/** Opens the next run, against the same ghost if it is of the same stage. */
export function followWith({ ticket, options }: StageSession, stage: StageId) {
  const ghost = stage === ticket.stage.id ? options.ghost : undefined;
  return openSession(stage, ticket.assist, ghost, options.raceBy);
}

/** How a ghost race ended. */
import { figure, plural } from "../../kit/format.ts";
import type { World } from "./rules/state.ts";
import { SECOND } from "./rules/tuning.ts";

type Finish = Pick<World, "outcome" | "score" | "tick">;

/** The higher score wins, as on the boards. If both reached the flag, it says who was first too. */
export function verdictOf(rival: string, mine: Finish, theirs: Finish): string {
  const ghost = `${rival}'s ghost`;
  const lead = mine.score - theirs.score;
  const margin = plural(Math.abs(lead), "point");
  const byPoints = lead > 0 ? `You beat ${ghost} by ${margin}.` : `${ghost} won by ${margin}.`;
  const verdict = lead ? byPoints : `You drew with ${ghost}.`;
  const tenthsAhead = Math.round(((theirs.tick - mine.tick) * 10) / SECOND);
  if (mine.outcome !== "won" || theirs.outcome !== "won" || !tenthsAhead) return verdict;
  const gap = `${figure(Math.abs(tenthsAhead) / 10)} s ${tenthsAhead > 0 ? "before" : "after"}`;
  return `${verdict} You reached the flag ${gap} it.`;
}

/** The first to the flag wins. */
export function verdictByTime(rival: string, mine: Finish, theirs: Finish): string {
  const ghost = `${rival}'s ghost`;
  if (mine.outcome !== "won") return `${ghost} reached the flag, and you did not.`;
  const lead = theirs.tick - mine.tick;
  const margin = `${(Math.abs(lead) / SECOND).toFixed(2)} s`;
  if (!lead) return `You drew with ${ghost}.`;
  return lead > 0 ? `You beat ${ghost} by ${margin}.` : `${ghost} won by ${margin}.`;
}

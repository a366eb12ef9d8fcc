import type { Schemas } from "../api.ts";
import { figure } from "../format.ts";

export interface Claim {
  /** The words before the rank. */
  lead: string;
  standing: Schemas["Standing"];
}

/** The rank to tell a player after a run: their best's, since a board holds nothing else. */
export function claimOf({ score: run, best, unclaimed }: Schemas["Ranks"]): Claim | null {
  const earlier = best ?? unclaimed;
  if (earlier && earlier.score > run.score) {
    const lead = `Your best of ${figure(earlier.score)} ${best ? "ranks" : "would rank"}`;
    return { lead, standing: earlier };
  }
  if (run.score === 0) return null;
  return {
    lead: best?.score === run.score ? "Your best ranks" : "This run would rank",
    standing: run,
  };
}

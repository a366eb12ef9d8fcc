import type { Schemas } from "../api.ts";
import { scoreIn } from "../format.ts";

export interface Claim {
  /** The words before the rank. */
  lead: string;
  standing: Schemas["Standing"];
}

/** The rank to tell a player after a run: their best's, since a board holds nothing else. */
export function claimOf(ranks: Schemas["Ranks"]): Claim | null {
  const { score: run, best, unclaimed, lowest_first, unit } = ranks;
  const earlier = best ?? unclaimed;
  if (earlier && (lowest_first ? earlier.score < run.score : earlier.score > run.score)) {
    const lead = `Your best of ${scoreIn(unit, earlier.score)[0]} ${best ? "ranks" : "would rank"}`;
    return { lead, standing: earlier };
  }
  if (run.score === 0) return null;
  return {
    lead: best?.score === run.score ? "Your best ranks" : "This run would rank",
    standing: run,
  };
}

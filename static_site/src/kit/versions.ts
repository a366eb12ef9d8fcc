/** A real-time game's versions of its rules, by number. */
import { ApiError } from "./request.ts";

/** Gives the versions that this page can play, to send as `rules_versions`. */
export const playable = (versions: Record<number, unknown>) => Object.keys(versions).map(Number);

/** Gives the rules of a ticket or a replay. */
export function rulesOf<Rules>(versions: Record<number, Rules>, run: { rules_version: number }) {
  const rules = versions[run.rules_version];
  if (rules) return rules;
  throw new ApiError(409, "rules_changed", "The game has been updated since this page loaded.");
}

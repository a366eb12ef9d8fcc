import type { Schemas } from "../api.ts";

export type Reason = NonNullable<Schemas["NewReport"]["reason"]>;

/** Each as a player picks it, and as the console labels it. */
export const REASONS: Record<Reason, { said: string; label: string }> = {
  offensive: { said: "It is rude or hurtful", label: "Rude or hurtful" },
  personal_details: { said: "It has someone's private details", label: "Private details" },
  impersonation: { said: "It pretends to be someone else", label: "Impersonation" },
  copied: { said: "It is someone else's work", label: "Copied" },
  broken: { said: "It cannot be played", label: "Cannot be played" },
  other: { said: "Something else", label: "Something else" },
};

export const OF_CREATIONS: Reason[] = [
  "offensive",
  "personal_details",
  "copied",
  "broken",
  "other",
];
export const OF_NAMES: Reason[] = ["offensive", "personal_details", "impersonation", "other"];

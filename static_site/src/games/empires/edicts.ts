import type { Edict } from "./api.ts";

/** The share that these edicts add to renown. */
export function bonusOf(edicts: Edict[]): number {
  return edicts.reduce((sum, { glory }) => sum + glory, 0);
}

/** A reign's score on the board of edicts, rounded as the server rounds it. */
export function gloryOf(renown: number, edicts: Edict[]): number {
  return Math.floor((renown * (100 + Math.round(bonusOf(edicts) * 100))) / 100);
}

/** From counts by character to accuracy by key. */
import { type Cap, keyOf } from "./layout.ts";

export type Counts = Record<string, number>;

export interface Tally {
  label: string;
  /** A character of another keyboard has none. */
  cap?: Cap;
  right: number;
  missed: number;
}

export const accuracyOf = ({ right, missed }: Tally) => right / (right + missed);

/** Returns a tally for each key that was due, the least accurate first. */
export function tallyByKey(letters: Counts, slips: Counts): Tally[] {
  const tallies = new Map<string, Tally>();
  for (const [counts, field] of [
    [letters, "right"],
    [slips, "missed"],
  ] as const) {
    for (const [character, times] of Object.entries(counts)) {
      if (!times || character < " ") continue;
      const cap = keyOf(character);
      const label = cap?.label ?? character.toLowerCase();
      const tally = tallies.get(label) ?? { label, cap, right: 0, missed: 0 };
      tally[field] += times;
      tallies.set(label, tally);
    }
  }
  return [...tallies.values()].sort((a, b) => accuracyOf(a) - accuracyOf(b) || b.missed - a.missed);
}

import { useDuel } from "../../../kit/duels/duel.ts";

/** Marks a run as a try at a friend's challenge, if it is one. With `mark`, it says what to beat. */
export function DuelTag({ duel, mark }: { duel?: string; mark?: boolean }) {
  const toBeat = useDuel((mark && duel) || null).value?.mark;
  if (!duel) return null;
  return (
    <span className="shrink-0 rounded-full border border-gold/70 px-2 font-sans text-xs font-bold whitespace-nowrap text-gold">
      {toBeat ? `Beat ${toBeat.replace(/ points?.*/, "")}` : "Challenge"}
    </span>
  );
}

/** Marks a run as a try at the daily challenge, if it is one. */
export function DailyTag({ day }: { day: string | null }) {
  if (!day) return null;
  return (
    <span className="rounded-full border border-gold/70 px-2 font-sans text-xs font-bold whitespace-nowrap text-gold">
      Daily, {day}
    </span>
  );
}

/** Marks a run as one on a harder tier, if it is. */
export function TierTag({ tier }: { tier: number }) {
  if (!tier) return null;
  return (
    <span className="rounded-full border border-alarm/70 px-2 font-sans text-xs font-bold whitespace-nowrap text-alarm">
      Tier {tier}
    </span>
  );
}

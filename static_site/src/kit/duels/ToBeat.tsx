import type { Duel } from "./duel.ts";

/** The sender's mark, and what it was set in. */
export function ToBeat({ duel }: { duel: Duel }) {
  return (
    <div className="grid gap-1 rounded-xl border border-gold/60 bg-gold/8 p-3 text-center short:py-1">
      <p className="caption">To beat</p>
      <p className="font-display text-2xl leading-tight font-bold text-gold short:text-lg">
        {duel.mark}
      </p>
      <p className="wrap-anywhere">
        <About duel={duel} />
      </p>
    </div>
  );
}

export function About({ duel: { about, title } }: { duel: Duel }) {
  return (
    <>
      {about}
      {title && ": "}
      <bdi translate="no">{title}</bdi>
    </>
  );
}

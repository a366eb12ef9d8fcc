/** Who won, as the server judged it. */
import { Crown } from "lucide-react";
import { useEffect } from "react";
import { hasCode } from "../api.ts";
import { arpeggio, playEffect } from "../synth.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { type Duel, senderOf, useDuel } from "./duel.ts";
import { Signature } from "./Signature.tsx";

interface Props {
  id: string;
  /** The try to judge, which the server has stored. Without it, the player's answer is judged. */
  run?: string;
}

export function DuelVerdict({ id, run }: Props) {
  const query = useDuel(id, run);
  if (hasCode(query.failure, "unknown_duel")) return <p>This challenge is no longer there.</p>;
  return (
    <Loaded from={query}>
      {(duel) => {
        const { own_answer: best } = duel;
        const tried = run ? duel.own_try : best;
        if (!tried) return <p className="text-dim">Your run has not reached the arcade yet.</p>;
        const signed = (next: Duel) => query.set({ ...next, own_try: duel.own_try });
        return (
          <section aria-label="Who won" className="grid w-full grid-cols-1 gap-3 short:gap-1.5">
            <Sides duel={duel} {...tried} />
            {best && best.mark !== tried.mark && (
              <p className="text-sm text-dim">Your answer is still your best, {best.mark}.</p>
            )}
            {best && (
              <Signature duel={duel} name={best.name} label="Say who answered" onSigned={signed} />
            )}
          </section>
        );
      }}
    </Loaded>
  );
}

function Sides({ duel, mark, outcome }: { duel: Duel } & NonNullable<Duel["own_try"]>) {
  const rival = duel.mine ? "Your first run" : senderOf(duel);
  const words = {
    won: "You win!",
    lost: `${rival} wins`,
    drew: "A draw",
    chasing: "The chase is on",
  };
  useEffect(() => {
    if (outcome !== "won") return;
    playEffect(...arpeggio("C5 E5 G5 C6", 0.09, { wave: "triangle", seconds: 0.4, volume: 0.08 }));
  }, [outcome]);
  return (
    <>
      <p
        role="status"
        className={`animate-pop font-display text-2xl leading-tight font-bold wrap-anywhere short:text-lg ${outcome === "won" ? "text-lime" : "text-gold"}`}
      >
        {outcome ? words[outcome] : "This try does not count"}
      </p>
      {!outcome && <p className="text-sm text-dim">Its timing does not look like a person's.</p>}
      <div className="grid grid-cols-[1fr_auto_1fr] gap-2">
        <Side name="You" mark={mark} won={outcome === "won"} />
        <span className="caption self-center">vs</span>
        <Side name={rival} mark={duel.mark} won={outcome === "lost"} />
      </div>
    </>
  );
}

function Side({ name, mark, won }: { name: string; mark: string; won: boolean }) {
  return (
    <p
      className={`grid min-w-0 content-center rounded-xl border p-2 leading-tight wrap-anywhere ${won ? "border-gold bg-gold/10" : "border-edge"}`}
    >
      <span className="flex items-center justify-center gap-1.5 text-sm text-dim">
        {won && <Crown size={16} className="shrink-0 text-gold" aria-hidden />}
        <bdi translate="no">{name}</bdi>
      </span>
      <b className="text-lg">{mark}</b>
    </p>
  );
}

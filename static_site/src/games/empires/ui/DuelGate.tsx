/** What a friend's link opens. */
import { lazy, type ReactNode, Suspense } from "react";
import { useLocation } from "wouter";
import { api } from "../../../kit/api.ts";
import { Challenger } from "../../../kit/duels/Challenger.tsx";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { useInvited } from "../../../kit/duels/link.ts";
import { keep } from "../../../kit/storage.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { CHASING, chasing, OnRealm } from "./Duel.tsx";

// It draws a town, whose buildings the first screen must not wait for.
const Attract = lazy(() => import("./Attract.tsx"));

/** The children are the game, which a friend who has yet to answer goes straight into. */
export default function DuelGate({ id, children }: { id: string; children: ReactNode }) {
  const [, navigate] = useLocation();
  const { query, invited, undecided } = useInvited(id);
  const starter = useAction();
  async function beginChase() {
    const params = { path: { duel_id: id } };
    const { own_answer } = await api.post("/api/duels/{duel_id}/accept", { params });
    if (own_answer?.outcome !== "chasing") return;
    keep(CHASING, id);
    chasing.set(id);
  }
  const accept = () => starter.run(beginChase, () => navigate("/empires"));

  if (invited) {
    const begin = () => void starter.run(beginChase);
    return (
      <div className="flex h-full flex-col">
        <section aria-label="Challenge" className="border-b border-gold/60 bg-night px-2 py-1">
          <Challenger duel={invited} className="max-sm:text-sm" />
          <p className="text-center text-sm leading-tight text-dim short:hidden">
            {query.value?.own_answer
              ? "The chase is on: you have seven days to earn it."
              : "You get seven days to earn more, in a realm of your own."}
          </p>
          <Failure of={starter} className="text-sm" />
          {Boolean(starter.error) && (
            <button type="button" className="button mx-auto flex min-h-9" onClick={begin}>
              Accept
            </button>
          )}
        </section>
        <div className="min-h-0 flex-1">
          <OnRealm value={begin}>{children}</OnRealm>
        </div>
      </div>
    );
  }
  return (
    <div className="relative grid min-h-full place-items-center p-4 short:p-2">
      <Suspense>
        <Attract />
      </Suspense>
      <div className="parchment scroll w-[min(30rem,100%)]">
        <DuelInvitation {...{ query, starter }} opening={undecided} home="/empires" onPlay={accept}>
          You rule a realm of your own. Only the renown that it earns in the seven days after you
          accept counts.
        </DuelInvitation>
      </div>
    </div>
  );
}

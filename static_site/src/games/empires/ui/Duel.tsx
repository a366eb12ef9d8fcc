/** A friend's challenge: a week in which to earn more renown than their reign had. */
import { createContext, type ReactNode, use, useEffect, useEffectEvent } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../../../kit/api.ts";
import { Challenger } from "../../../kit/duels/Challenger.tsx";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { DuelVerdict } from "../../../kit/duels/DuelVerdict.tsx";
import { addressOf } from "../../../kit/duels/duel.ts";
import { useInvited } from "../../../kit/duels/link.ts";
import { useQuery } from "../../../kit/query.ts";
import { forget, keep, recall } from "../../../kit/storage.ts";
import { Store, useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import Attract from "./Attract.tsx";

/** The chase that this browser last accepted. Without one, the realm asks nothing about chases. */
const CHASING = "empires.chasing";

const chasing = new Store(recall(CHASING));

/** Called by a realm as it comes on screen, so that nobody's week begins before they have one. */
const OnRealm = createContext(() => {});

/** The children are the game, which a friend who has yet to answer goes straight into. */
export function DuelGate({ id, children }: { id: string; children: ReactNode }) {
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
          <Challenger duel={invited} />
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
      <Attract />
      <div className="parchment scroll w-[min(30rem,100%)]">
        <DuelInvitation {...{ query, starter }} opening={undecided} home="/empires" onPlay={accept}>
          You rule a realm of your own. Only the renown that it earns in the seven days after you
          accept counts.
        </DuelInvitation>
      </div>
    </div>
  );
}

/** How the chase stands, and who won once it is over. */
export function Chase({ renown }: { renown: number }) {
  const arrived = useEffectEvent(use(OnRealm));
  useEffect(() => arrived(), []);
  const id = useStore(chasing);
  const params = { path: { duel_id: String(id) } };
  const { value: duel } = useQuery(
    id ? ["chase", id, renown] : null,
    () => api.get("/api/duels/{duel_id}", { params }),
    { keepPreviousData: true },
  );
  const own = duel?.own_answer;
  if (!id || !own) return null;
  if (own.outcome === "chasing") {
    return (
      <Link href={addressOf(duel)} className="text-center text-sm underline">
        Your chase: {own.mark}, to beat {duel.mark}
      </Link>
    );
  }
  function close() {
    forget(CHASING);
    chasing.set(null);
  }
  return (
    <Dialog title="The chase is over" className="parchment visible text-center!" onClose={close}>
      <DuelVerdict id={duel.id} />
    </Dialog>
  );
}

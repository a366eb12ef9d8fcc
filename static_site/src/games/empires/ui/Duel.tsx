/** A friend's challenge: a week in which to earn more renown than their reign had. */
import { createContext, use, useEffect, useEffectEvent } from "react";
import { Link } from "wouter";
import { api } from "../../../kit/api.ts";
import { DuelVerdict } from "../../../kit/duels/DuelVerdict.tsx";
import { addressOf } from "../../../kit/duels/duel.ts";
import { useQuery } from "../../../kit/query.ts";
import { forget, recall } from "../../../kit/storage.ts";
import { Store, useStore } from "../../../kit/store.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";

/** The chase that this browser last accepted. Without one, the realm asks nothing about chases. */
export const CHASING = "empires.chasing";

export const chasing = new Store(recall(CHASING));

/** Called by a realm as it comes on screen, so that nobody's week begins before they have one. */
export const OnRealm = createContext(() => {});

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

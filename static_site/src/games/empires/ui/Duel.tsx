/** A friend's challenge: a week in which to earn more renown than their reign had. */
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api } from "../../../kit/api.ts";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { DuelVerdict } from "../../../kit/duels/DuelVerdict.tsx";
import { addressOf, useDuel } from "../../../kit/duels/duel.ts";
import { useQuery } from "../../../kit/query.ts";
import { forget, keep, recall } from "../../../kit/storage.ts";
import { useAction } from "../../../kit/ui/Action.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import Attract from "./Attract.tsx";

/** The chase that this browser last accepted. Without one, the realm asks nothing about chases. */
const CHASING = "empires.chasing";

export function DuelGate({ id }: { id: string }) {
  const [, navigate] = useLocation();
  const starter = useAction();
  const accept = () =>
    starter.run(
      () => api.post("/api/duels/{duel_id}/accept", { params: { path: { duel_id: id } } }),
      ({ own_answer }) => {
        if (own_answer?.outcome === "chasing") keep(CHASING, id);
        navigate("/empires");
      },
    );
  return (
    <div className="relative grid min-h-full place-items-center p-4 short:p-2">
      <Attract />
      <div className="parchment scroll w-[min(30rem,100%)]">
        <DuelInvitation query={useDuel(id)} home="/empires" starter={starter} onPlay={accept}>
          You rule a realm of your own. Only the renown that it earns in the seven days after you
          accept counts.
        </DuelInvitation>
      </div>
    </div>
  );
}

/** How the chase stands, and who won once it is over. */
export function Chase({ renown }: { renown: number }) {
  const [id, setId] = useState(() => recall(CHASING));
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
    setId(null);
  }
  return (
    <Dialog title="The chase is over" className="parchment visible text-center!" onClose={close}>
      <DuelVerdict id={duel.id} />
    </Dialog>
  );
}

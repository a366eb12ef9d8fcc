import { useCallback } from "react";
import { accountDialog, useMember } from "../account.ts";
import { get, type Schemas } from "../api.ts";
import { figure } from "../format.ts";
import { delivered } from "../outbox.ts";
import { useStore } from "../store.ts";
import { Loaded, useLoad } from "../ui/Loaded.tsx";

/** The exact rank and percentile of a finished run, for result screens. */
export function Standing({ board, score }: { board: string; score: number }) {
  // Signing up from here puts the run on the board, so a change of player starts afresh.
  const member = useMember();
  return <Ranks key={member?.id} board={board} score={score} guest={!member} />;
}

function Ranks({ board, score, guest }: { board: string; score: number; guest: boolean }) {
  const load = useCallback(
    () => get<Schemas["Ranks"]>(`/api/boards/${board}/rank`, { score }),
    [board, score],
  );
  return (
    <Loaded from={useLoad(load, useStore(delivered))}>
      {({ score: run, best }) => (
        <p className="rounded-xl bg-night/80 px-3 py-1 text-center font-sans text-ink">
          {best?.score === run.score ? "Your best ranks" : "This run would rank"}{" "}
          <b className="text-gold">#{figure(run.rank)}</b> of {figure(run.of)}
          {guest && " among members"}
          {run.of > 1 && ` (percentile ${figure(run.percentile)})`}.{" "}
          {best && best.score > run.score && `Your best is #${figure(best.rank)}.`}
          {guest && (
            <button
              type="button"
              className="font-semibold text-cyan underline"
              onClick={() => accountDialog.set("signup")}
            >
              Sign up to claim it
            </button>
          )}
        </p>
      )}
    </Loaded>
  );
}

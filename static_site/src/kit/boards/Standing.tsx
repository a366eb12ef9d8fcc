import { useState } from "react";
import { accountDialog, useLoggedOut, useMember } from "../account.ts";
import { figure } from "../format.ts";
import { useApi } from "../query.ts";
import { Loaded } from "../ui/Loaded.tsx";
import { type Claim, claimOf } from "./claim.ts";

/** The player's exact rank and percentile after a finished run, for result screens. */
export function Standing({ board, score }: { board: string; score: number }) {
  const ranks = useApi("/api/boards/{board_id}/rank", {
    params: { path: { board_id: board }, query: { score } },
  });
  const [member, loggedOut] = [useMember(), useLoggedOut()];
  const [runner] = useState(member);
  // A member's run is not a guest's to claim, nor the next member's.
  if (loggedOut || (runner && runner.id !== member?.id)) return null;
  return (
    <Loaded from={ranks}>
      {(value) => {
        const claim = claimOf(value);
        return (
          <p className="rounded-xl bg-night/80 px-3 py-1 text-center font-sans short:text-sm text-ink">
            {score === 0 && "A run with no points takes no rank. "}
            {claim && <Rank {...claim} />}
          </p>
        );
      }}
    </Loaded>
  );
}

function Rank({ lead, standing: { rank, of, percentile } }: Claim) {
  const guest = !useMember();
  return (
    <>
      {lead} <b className="text-gold">#{figure(rank)}</b> of {figure(of)}
      {guest && " among members"}
      {of > 1 && ` (percentile ${figure(percentile)})`}.{" "}
      {guest && (
        <button
          type="button"
          className="font-semibold text-cyan underline"
          onClick={() => accountDialog.set("signup")}
        >
          Sign up to claim it
        </button>
      )}
    </>
  );
}

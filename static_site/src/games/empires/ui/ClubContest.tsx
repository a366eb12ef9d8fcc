/** How a club's contests stand, as the realm shows them. */
import { Trophy } from "lucide-react";
import { useEffect, useState } from "react";
import { Link } from "wouter";
import { api, hasCode } from "../../../kit/api.ts";
import { playContest } from "../../../kit/contests/links.ts";
import type { Contest, ContestAt } from "../../../kit/contests/tries.ts";
import { figure, scoreIn } from "../../../kit/format.ts";
import { useQuery } from "../../../kit/query.ts";
import { forget, keysUnder } from "../../../kit/storage.ts";

/** Before the ids of each contest that this browser follows. Without any, the realm asks nothing. */
const FOLLOWED = "empires.contest.";
const POLL_MS = 30_000;

export const slotOf = ({ club_id, contest_id }: ContestAt) => `${FOLLOWED}${club_id}.${contest_id}`;

export function ContestPlaces({ renown }: { renown: number }) {
  const [slots] = useState(() => keysUnder(FOLLOWED));
  return slots.map((slot) => {
    const [club_id = "", contest_id = ""] = slot.slice(FOLLOWED.length).split(".");
    return <Place key={slot} at={{ club_id, contest_id }} renown={renown} />;
  });
}

/** A contest that has ended for good is shown on this visit, and then no more. */
function Place({ at, renown }: { at: ContestAt; renown: number }) {
  const slot = slotOf(at);
  const { value: contest, failure } = useQuery(
    [slot, renown],
    () => api.get("/api/clubs/{club_id}/contests/{contest_id}", { params: { path: at } }),
    { keepPreviousData: true, refreshInterval: POLL_MS },
  );
  const gone = hasCode(failure, "unknown_club", "unknown_contest");
  const ended = contest?.state === "over" && !contest.counting && !contest.next_starts_at;
  useEffect(() => {
    if (gone || ended) forget(slot);
  }, [gone, ended, slot]);
  if (gone) return null;
  // It holds its room while it loads, so that the controls below it do not move.
  return (
    <Link
      href={playContest("empires", at.club_id, at.contest_id)}
      className="button min-w-0 shrink-0 justify-start gap-2 px-3 py-1 text-left text-sm"
    >
      <Trophy size={18} className="shrink-0 text-gold" aria-hidden />
      <span className="grid min-w-0 leading-tight">
        <bdi translate="no" className="truncate">
          {contest?.title ?? "Your club's contest"}
        </bdi>
        <span className="font-normal">{contest ? standingIn(contest) : "See how it stands"}</span>
      </span>
    </Link>
  );
}

function standingIn({ state, counting, me, placed, unit }: Contest): string {
  if (me.place === null) return state === "open" ? "Enter this round" : "You did not enter";
  const place = `#${figure(me.place)} of ${figure(placed)}`;
  const score = scoreIn(unit, me.score ?? 0).join(" ");
  return `${state === "over" && !counting ? "You came " : ""}${place} · ${score}`;
}

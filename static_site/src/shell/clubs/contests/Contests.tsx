import { Medal, Plus } from "lucide-react";
import { useState } from "react";
import { Link } from "wouter";
import { NOW_AND_THEN } from "../../../kit/contests/polling.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Empty, QUIET_LINK, Section, SMALL_BUTTON, Written } from "../../parts.tsx";
import { type Club, inClub, pageOf } from "../club.ts";
import { NewContest } from "./NewContest.tsx";
import { Places } from "./Places.tsx";
import { type Contest, placesLabel, Summary } from "./Summary.tsx";

const ORDER = ["open", "upcoming", "over"];
const ENDED_AT_FIRST = 2;

export function Contests({ club }: { club: Club }) {
  const [setting, setSetting] = useState(false);
  const add = club.me.leader && (
    <button type="button" className={SMALL_BUTTON} onClick={() => setSetting(true)}>
      <Plus size={16} aria-hidden />
      New contest
    </button>
  );
  return (
    <Section title="Contests" icon={Medal} actions={add}>
      <Page club={club} />
      {setting && <NewContest club={club} onClose={() => setSetting(false)} />}
    </Section>
  );
}

/** One page of contests, and on request the page after it. Only the first can change. */
function Page({ club, before }: { club: Club; before?: string }) {
  const page = useApi("/api/clubs/{club_id}/contests", {
    params: { ...inClub(club).params, query: { before } },
    options: before ? {} : NOW_AND_THEN,
  });
  const [presses, setPresses] = useState(before ? 1 : 0);
  return (
    <Loaded from={page}>
      {({ contests, next }) => {
        const sorted = [...contests].sort(
          (a, b) => ORDER.indexOf(a.state) - ORDER.indexOf(b.state),
        );
        const current = sorted.filter(({ state, repeating }) => state !== "over" || repeating);
        const ended = sorted.filter((contest) => !current.includes(contest));
        const shown = [...current, ...ended.slice(0, presses ? undefined : ENDED_AT_FIRST)];
        return (
          <>
            {contests.length === 0 && (
              <Empty>
                {club.me.leader
                  ? "Pick a game and a deadline, and watch the standings change."
                  : "No contest has been set yet. Every game in the hall counts for the club's boards."}
              </Empty>
            )}
            {shown.map((contest) => (
              <Card key={contest.id} contest={contest} />
            ))}
            {next && presses > 1 ? (
              <Page club={club} before={next} />
            ) : (
              (next || shown.length < contests.length) && (
                <button
                  type="button"
                  className={QUIET_LINK}
                  onClick={() => setPresses(presses + 1)}
                >
                  Earlier contests
                </button>
              )
            )}
          </>
        );
      }}
    </Loaded>
  );
}

function Card({ contest }: { contest: Contest }) {
  const { id, club_id, title, state, places, placed, unit } = contest;
  const address = pageOf(club_id, `contests/${id}`);
  const label = placesLabel(contest);
  const heading = (
    <h3 className="text-xl leading-tight font-semibold">
      <Link href={address} className="hover:underline">
        <Written>{title}</Written>
      </Link>
    </h3>
  );
  return (
    <article
      aria-label={title}
      className={`grid grid-cols-1 gap-2 rounded-xl border bg-night/60 p-3 pb-1 ${state === "open" ? "border-lime/40" : "border-edge"}`}
    >
      <Summary contest={contest} title={heading} />
      {places.length > 0 && <Places label={label} places={places} unit={unit} />}
      <Link href={address} className={`-mt-1 justify-self-end ${QUIET_LINK}`}>
        {placed > places.length ? `${label}: all ${placed}` : "Details"}
      </Link>
    </article>
  );
}

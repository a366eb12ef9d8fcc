/** One contest: all its places, each of its weeks, and what a leader can do with it. */
import { ChevronLeft, ChevronRight, SlidersHorizontal } from "lucide-react";
import { useState } from "react";
import { Link, useLocation } from "wouter";
import { api, hasCode, type Schemas } from "../../../kit/api.ts";
import { OFTEN } from "../../../kit/contests/polling.ts";
import { plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { Confirm, type Question } from "../../Confirm.tsx";
import { CARD, Empty, ROW, Section, Written } from "../../parts.tsx";
import { type Club, pageOf } from "../club.ts";
import { DownloadButton } from "../DownloadButton.tsx";
import { RenameForm } from "../RenameForm.tsx";
import { dayAndTime } from "../times.ts";
import { Places } from "./Places.tsx";
import { type Contest, placesLabel, Summary } from "./Summary.tsx";

const CONTEST = "/api/clubs/{club_id}/contests/{contest_id}";

export function ContestPage({ club, id }: { club: Club; id: string }) {
  /** Null follows the latest. */
  const [round, setRound] = useState<number | null>(null);
  const query = useApi(CONTEST, {
    params: { path: { club_id: club.id, contest_id: id }, query: { round } },
    options: { ...(round ? {} : OFTEN), keepPreviousData: true },
  });
  if (hasCode(query.failure, "unknown_contest")) {
    return (
      <Empty>
        This contest has been deleted.{" "}
        <Link href={pageOf(club.id)} className="text-cyan underline">
          See the others
        </Link>
      </Empty>
    );
  }
  return (
    <Loaded from={query}>
      {(contest) => (
        <>
          <Standings
            contest={contest}
            onRound={(to) => setRound(to === contest.rounds ? null : to)}
          />
          {club.me.leader && !round && <Managing club={club} contest={contest} />}
        </>
      )}
    </Loaded>
  );
}

function Standings({ contest, onRound }: { contest: Contest; onRound(round: number): void }) {
  const { state, round, rounds, places } = contest;
  const label = placesLabel(contest);
  const title = (
    <h2 className="font-display text-2xl font-bold">
      <Written>{contest.title}</Written>
    </h2>
  );
  const turn = (name: string, to: number, Icon: typeof ChevronLeft) => (
    <button
      type="button"
      className="icon-button disabled:opacity-30"
      aria-label={name}
      disabled={to < 1 || to > rounds}
      onClick={() => onRound(to)}
    >
      <Icon aria-hidden />
    </button>
  );
  return (
    <div className={`grid grid-cols-1 gap-3 ${CARD}`}>
      <Summary contest={contest} title={title} />
      <p className="text-dim">{contest.about}</p>
      <div className="flex flex-wrap items-center gap-x-3">
        <h3 className="caption">{label}</h3>
        <p className="mr-auto text-sm text-dim">
          {dayAndTime(contest.starts_at)} to {dayAndTime(contest.ends_at)}
        </p>
        {rounds > 1 && (
          <div className="flex items-center text-sm">
            {turn("Earlier week", round - 1, ChevronLeft)}
            <span role="status">
              Week {round} of {rounds}
            </span>
            {turn("Later week", round + 1, ChevronRight)}
          </div>
        )}
      </div>
      {places.length ? (
        <Places label={label} places={places} unit={contest.unit} large untried={contest.chase} />
      ) : (
        <Empty>{state === "over" ? "Nobody scored." : "Nobody has scored yet."}</Empty>
      )}
      {contest.unplaced.length > 0 && <Unplaced starters={contest.unplaced} />}
    </div>
  );
}

function Unplaced({ starters }: { starters: Contest["unplaced"] }) {
  const label = "Started, but no score";
  return (
    <>
      <h3 className="caption">{label}</h3>
      <ul aria-label={label} className="grid grid-cols-1 gap-1">
        {starters.map(({ name, tries }) => (
          <li key={name} className={ROW}>
            <Written className="mr-auto font-semibold">{name}</Written>
            <span className="shrink-0 text-xs text-dim">{plural(tries, "try", "tries")}</span>
          </li>
        ))}
      </ul>
      <p className="text-sm text-dim">Only leaders see who has no score.</p>
    </>
  );
}

function Managing({ club, contest }: { club: Club; contest: Contest }) {
  const [, navigate] = useLocation();
  const downloading = useAction();
  const [question, ask] = useState<Question | null>(null);
  const params = { path: { club_id: contest.club_id, contest_id: contest.id } };
  const change = (body: Schemas["ContestChange"]) => api.patch(CONTEST, { params, body });
  const offers: (Question | false)[] = [
    contest.state === "open" && {
      title: "End the contest now?",
      says: `The places become final, and ${contest.chase ? "nothing that is earned later will" : "a run that is under way will not"} count.${contest.repeating ? " It does not come back next week." : ""}`,
      verb: "End it now",
      work: () => change({ stop: "now" }),
    },
    contest.repeating && {
      title: "Stop repeating?",
      says: `Week ${contest.round} is the last. Every week's places are kept.`,
      verb: "Stop repeating",
      work: () => change({ stop: "repeating" }),
    },
    {
      title: "Delete the contest?",
      says: "All its places are erased, and cannot be brought back.",
      verb: "Delete it",
      work: () => api.delete(CONTEST, { params }),
      after: () => navigate(pageOf(contest.club_id), { replace: true }),
    },
  ];
  return (
    <Section
      title="For leaders"
      icon={SlidersHorizontal}
      actions={<DownloadButton club={club} action={downloading} />}
    >
      <Failure of={downloading} />
      <p className="text-sm text-dim">
        The download has each member's place, score and any tries in the club's latest 30 contests
        or weeks.
      </p>
      <RenameForm
        label="Title"
        field="title"
        name={contest.title}
        longest={40}
        save={(title) => change({ title })}
      />
      <div className="flex flex-wrap gap-2">
        {offers.map(
          (offer) =>
            offer && (
              <button key={offer.verb} type="button" className="button" onClick={() => ask(offer)}>
                {offer.verb}
              </button>
            ),
        )}
      </div>
      {question && <Confirm question={question} onClose={() => ask(null)} />}
    </Section>
  );
}

/** A contest as a game shows it, before a try and after one: how it stands, and the ways on. */
import { Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { hasCode } from "../api.ts";
import { MEDALS } from "../boards/champions.ts";
import { figure, plural, scoreIn } from "../format.ts";
import { useSettling } from "../guard.ts";
import { useFocusAtFirst } from "../input.ts";
import { useApi } from "../query.ts";
import { Failure } from "../ui/Action.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { clubPage } from "./links.ts";
import { NOW_AND_THEN } from "./polling.ts";
import { RaceCall, useCalledClubs } from "./RaceCall.tsx";
import {
  type Contest,
  type ContestAt,
  canStart,
  startUnanswered,
  type TryStarter,
} from "./tries.ts";

const TOP = 3;
const NOT_COUNTED = {
  held: "This try is held for review, and counts only if it is released before the end.",
  late: "This try reached the arcade after the contest had ended, and does not count.",
  no_score: "This try earned no score in the contest.",
};

interface Props {
  at: ContestAt;
  starter: TryStarter;
  /** Set on a result screen, which has a heading of its own. `run` is null until it is stored. */
  after?: { run: string | null };
  /** The class of the game's main button. */
  go?: string;
  /** May give something to show in place of Start, such as the way back into a saved run. */
  instead?(contest: Contest): ReactNode;
  /** More about what counts, shown until the round is over. */
  children?: ReactNode;
}

export function ContestPanel({ at, after, children, ...actions }: Props) {
  const query = useApi("/api/clubs/{club_id}/contests/{contest_id}", {
    params: { path: at, query: { run: after?.run ?? undefined } },
    options: { ...NOW_AND_THEN, keepPreviousData: true },
  });
  const contest = query.value;
  const gone = ["unknown_club", "unknown_contest"].some((code) => hasCode(query.failure, code));
  const called = useCalledClubs().find(({ id }) => id === at.club_id);
  const moved = useSettling(Boolean(called)) && Boolean(called); // the call pushes Start down
  return (
    <section
      aria-label="Contest"
      data-settling={moved}
      className="grid w-full grid-cols-1 gap-3 text-center short:gap-1.5"
    >
      {called && (
        <div role="alert">
          <RaceCall club={called} />
        </div>
      )}
      {gone ? (
        <p role="alert">{query.error}</p>
      ) : (
        <Loaded from={query}>
          {(found) => (
            <>
              <Title of={found} first={!after} />
              {children && found.state !== "over" && (
                <p className="text-sm text-balance text-dim">{children}</p>
              )}
              <OwnPlace in={found} />
              <Places of={found} />
            </>
          )}
        </Loaded>
      )}
      <Actions club={at.club_id} contest={contest} failing={Boolean(query.error)} {...actions} />
    </section>
  );
}

function Title({ of: contest, first }: { of: Contest; first: boolean }) {
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  const Heading = first ? "h1" : "h2";
  return (
    <div className="grid gap-1">
      <Heading
        ref={first ? heading : undefined}
        tabIndex={-1}
        className={`font-display font-bold text-gold wrap-anywhere outline-none ${first ? "text-xl" : "short:sr-only"}`}
      >
        <Trophy className="mr-2 inline size-[1.1em] align-[-0.15em]" aria-hidden />
        <bdi translate="no">{contest.title}</bdi>
      </Heading>
      {first && (
        <>
          <p className="font-semibold wrap-anywhere empty:hidden">
            {contest.details.filter((each) => each !== contest.title).join(" · ")}
          </p>
          <p className="text-balance">{contest.about}</p>
        </>
      )}
      <p className="text-sm whitespace-pre-line text-dim">{terms(contest)}</p>
    </div>
  );
}

function terms(contest: Contest): string {
  const { state, starts_at, ends_at, next_starts_at, playable, me } = contest;
  if (state === "upcoming") return `Opens ${when(starts_at)}.`;
  if (contest.counting) return `Ended ${when(ends_at)}. The last scores are being counted.`;
  if (state === "over")
    return `Ended ${when(ends_at)}.${next_starts_at ? ` Next round ${when(next_starts_at)}.` : ""}`;
  if (!playable) return "What it plays has been hidden or deleted.";
  if (contest.chase) return `${me.tries ? "You have entered. " : ""}Ends ${when(ends_at)}.`;
  return `Finish by ${when(ends_at)}.\n${tries(me.tries_left, startUnanswered(contest))}`;
}

function tries(left: number | null, unanswered: boolean): string {
  if (left === null) return "Your best try counts.";
  if (left) return `${plural(left, "try", "tries")} left. Starting uses one.`;
  return unanswered ? "Your last try is waiting." : "No tries left.";
}

function when(moment: string): string {
  const parts = { weekday: "short", day: "numeric", month: "short" } as const;
  return new Date(moment).toLocaleString(undefined, {
    ...parts,
    hour: "numeric",
    minute: "2-digit",
  });
}

function OwnPlace({ in: { me, placed, outcome, state, counting } }: { in: Contest }) {
  const why = outcome && outcome in NOT_COUNTED && NOT_COUNTED[outcome as keyof typeof NOT_COUNTED];
  return (
    <div role="status" className="empty:hidden">
      {why && <p className="text-sm text-gold">{why}</p>}
      {me.place !== null && (
        <p className="text-lg">
          {state === "over" && !counting ? "You came" : "You are"}{" "}
          <b key={me.place} className="inline-block animate-pop text-2xl text-gold">
            #{figure(me.place)}
          </b>{" "}
          of {figure(placed)} in the contest
        </p>
      )}
    </div>
  );
}

function Places({ of: { places, unit, state } }: { of: Contest }) {
  if (places.length === 0)
    return (
      <p className="text-dim short:order-last">
        {state === "over" ? "Nobody scored." : "No scores yet."}
      </p>
    );
  return (
    <ol aria-label="Places" className="grid grid-cols-1 gap-1 text-left short:order-last">
      {places
        .filter(({ me }, index) => me || index < TOP)
        .map(({ place, name, me, score, achieved_at }) => (
          <li
            key={name + achieved_at}
            aria-current={me}
            className={`flex h-9 items-center gap-3 rounded-md px-2 short:h-7 ${me ? "bg-gold/15 text-gold" : "bg-white/5"}`}
          >
            <b className={`min-w-5 text-right tabular-nums ${MEDALS[place - 1] ?? "text-dim"}`}>
              {place}
            </b>
            <bdi translate="no" className="mr-auto truncate font-semibold">
              {name}
            </bdi>
            <span className="whitespace-nowrap tabular-nums">{scoreIn(unit, score).join(" ")}</span>
          </li>
        ))}
    </ol>
  );
}

function startLabel(contest: Contest, busy: boolean): string {
  if (contest.chase) return "Enter the contest";
  return contest.me.tries && (busy || !startUnanswered(contest)) ? "Start another try" : "Start";
}

type ActionProps = Pick<Props, "starter" | "go" | "instead"> & {
  club: string;
  contest?: Contest;
  /** The contest cannot be read. That is shown already, and is why a start would fail too. */
  failing: boolean;
};

function Actions({ club, contest, failing, starter, go = "button-main", instead }: ActionProps) {
  const other = contest && instead?.(contest);
  const startable = contest && canStart(contest);
  const settling = useSettling(Boolean(other) || startable);
  return (
    <div
      data-settling={settling && Boolean(contest?.me.tries)}
      className="grid grid-cols-1 gap-2 short:flex short:flex-wrap short:*:grow"
    >
      {/* It stays mounted while hidden, so that it sees the login that ends it. */}
      <Failure of={starter} className={failing ? "hidden!" : "w-full"} />
      {other ||
        (startable && (
          <button
            type="button"
            className={`button ${go}`}
            aria-busy={starter.busy}
            onClick={() => starter.start(contest)}
          >
            {startLabel(contest, starter.busy)}
          </button>
        ))}
      <Link href={clubPage(club)} className="button">
        Back to the club
      </Link>
    </div>
  );
}

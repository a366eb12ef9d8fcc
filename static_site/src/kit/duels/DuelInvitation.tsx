/** A challenge's card, for whoever its link does not take straight in. The game gives it a panel. */
import { Swords } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "wouter";
import { hasCode } from "../api.ts";
import { dateAndTime } from "../format.ts";
import { useFocusAtFirst } from "../input.ts";
import type { Query } from "../query.ts";
import { type Action, Failure } from "../ui/Action.tsx";
import { Loaded, Spinner } from "../ui/Loaded.tsx";
import { Answers, ownStanding } from "./Answers.tsx";
import type { Duel } from "./duel.ts";
import { DuelLink } from "./Sending.tsx";
import { Signature } from "./Signature.tsx";
import { ToBeat } from "./ToBeat.tsx";

interface Props {
  query: Query<Duel>;
  /** The game's address. */
  home: string;
  starter: Action;
  /** The game is about to take its place. */
  opening?: boolean;
  onPlay(duel: Duel): void;
  /** The game's rules for a challenge, in a sentence or two. */
  children: ReactNode;
}

export function DuelInvitation({ query, home, opening, ...props }: Props) {
  if (opening) return <Spinner label="Opening the challenge" />;
  const gone = hasCode(query.failure, "unknown_duel");
  return (
    <div className="grid grid-cols-1 gap-3 text-center short:col-span-2 short:gap-1.5">
      <Swords className="mx-auto size-10 text-gold short:hidden" aria-hidden />
      {gone ? (
        <>
          <h1 className="font-display text-xl font-bold">No challenge here</h1>
          <p className="text-dim">It has expired or been withdrawn, or the link is mistyped.</p>
        </>
      ) : (
        <Loaded from={query}>
          {(duel) => <Open {...props} duel={duel} onSigned={query.set} />}
        </Loaded>
      )}
      <Link href={home} className={gone ? "button button-main" : "p-2 text-sm text-dim underline"}>
        Play on your own
      </Link>
    </div>
  );
}

type OpenProps = Omit<Props, "query" | "home"> & { duel: Duel; onSigned(duel: Duel): void };

function Open({ duel, starter, onPlay, onSigned, children }: OpenProps) {
  const play = useFocusAtFirst<HTMLButtonElement>();
  const { mine, own_answer: own, chase } = duel;
  const label = chase ? (own ? "Go on" : "Accept") : own || mine ? "Try again" : "Play";
  return (
    <>
      <h1 className="font-display text-xl leading-snug font-bold wrap-anywhere short:text-base">
        {mine ? (
          "Your challenge"
        ) : (
          <>
            <bdi translate="no">{duel.sender ?? "A friend"}</bdi> challenges you
          </>
        )}
      </h1>
      <ToBeat duel={duel} />
      {mine ? <Answers duel={duel} /> : <p className="text-sm text-dim">{children}</p>}
      {mine && duel.more_answers && <p className="text-sm text-dim">These are the best 100.</p>}
      {own && (
        <>
          <p className="font-semibold">
            {ownStanding(own)}
            {own.outcome === "chasing" &&
              own.chase_ends_at &&
              ` You have until ${dateAndTime(own.chase_ends_at)}.`}
          </p>
          <Signature duel={duel} name={own.name} label="Say who answered" onSigned={onSigned} />
        </>
      )}
      {!duel.open && <p className="text-gold">It closed on {dateAndTime(duel.closes_at)}.</p>}
      {duel.open && mine && <DuelLink duel={duel} />}
      {duel.open && !(mine && chase) && (
        <button
          ref={play}
          type="button"
          className={mine ? "button" : "button button-main text-lg"}
          aria-busy={starter.busy}
          onClick={() => onPlay(duel)}
        >
          {label}
        </button>
      )}
      <Failure of={starter} />
    </>
  );
}

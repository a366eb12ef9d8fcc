/** A friend's challenge: from its link to a run of the same words, and on to who won. */
import { useState } from "react";
import { Link } from "wouter";
import { api } from "../../../kit/api.ts";
import { useBack } from "../../../kit/back.ts";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { Challenger } from "../../../kit/duels/Challenger.tsx";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { DuelVerdict } from "../../../kit/duels/DuelVerdict.tsx";
import { useStraightIn } from "../../../kit/duels/link.ts";
import { About } from "../../../kit/duels/ToBeat.tsx";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { useStore } from "../../../kit/store.ts";
import { type Action, Failure } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { canPlay } from "../api.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import { prepare, type Session } from "../session.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Finished, PlayScene } from "./PlayScene.tsx";
import { RunFigures } from "./RunFigures.tsx";

/** The limit of a run that was part of a race. */
const RACE_SECONDS = 90;
const PANEL = "typer-panel m-auto grid w-full animate-rise grid-cols-1 gap-4";

async function openTry(duel_id: string, key?: string): Promise<Session> {
  const ticket = await api.post("/module_c/api/duels/{duel_id}/runs", {
    params: { path: { duel_id } },
    body: canPlay(),
    invalidates: false,
    key,
  });
  return prepare(ticket, ticket.timed ? RACE_SECONDS * TICKS_PER_SECOND : undefined);
}

export default function Duel({ id }: { id: string }) {
  const [session, setSession] = useState<Session | null>(null);
  const [finished, setFinished] = useState<Finished | null>(null);
  const link = useStraightIn(id, {
    open: (_, key) => openTry(id, key),
    onOpened: (opened, _, onBegin) => show(Object.assign(opened, { onBegin })),
    onTaken: () => show(null),
  });
  const { query, starter: action } = link;
  useBack(() => show(null), finished !== null);
  function show(next: Session | null) {
    session?.giveUp();
    setSession(next);
    setFinished(null);
    action.clear();
  }
  const start = () => action.run(() => openTry(id), show);

  if (session && !finished) {
    const { timed, seconds } = session.ticket;
    const duel = query.value;
    const limit = timed && !seconds ? ` in ${RACE_SECONDS} s` : "";
    const sent = duel && { ...duel, mark: duel.mark + limit };
    const target = sent && <Challenger duel={sent} className="bg-night px-2 text-sm" />;
    const ready = sent && (
      <>
        <Challenger duel={sent} className="text-xl short:text-base" />
        <p className="text-sm wrap-anywhere text-dim">
          <About duel={sent} />. You get the same words, in the same order.
        </p>
      </>
    );
    const restart = { ...action, start };
    return <PlayScene {...{ session, restart, target, ready }} onFinished={setFinished} />;
  }
  return (
    <Backdrop>
      {finished ? (
        <Outcome {...finished} id={id} starter={action} onAgain={start} />
      ) : (
        <div className={`${PANEL} max-w-md`}>
          <DuelInvitation {...link} home="/cybertyper" onPlay={start}>
            You type the same words, in the same order. Your best try is your answer, and is on no
            leaderboard.
          </DuelInvitation>
        </div>
      )}
    </Backdrop>
  );
}

function Outcome(props: Finished & { id: string; starter: Action; onAgain(): void }) {
  const { session, starter } = props;
  const delivery = useStore(props.delivery);
  const stored = delivery.state === "delivered";
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  return (
    <div data-settling={useSettling()} className={`${PANEL} max-w-4xl md:grid-cols-2 md:gap-6`}>
      <div className="grid grid-cols-1 content-start gap-3 text-center">
        <h1 ref={heading} tabIndex={-1} className="caption text-sm text-cyan outline-none">
          Challenge over
        </h1>
        {stored && <DuelVerdict id={props.id} run={session.ticket.id} />}
        <DeliveryNote delivery={delivery} />
        <div className="grid grid-cols-2 gap-2">
          <Link href="/cybertyper" className="button px-0">
            New Game
          </Link>
          <button
            type="button"
            className="button typer-go px-0"
            aria-busy={starter.busy}
            onClick={props.onAgain}
          >
            Try again
          </button>
          <ChallengeFriend
            game="cybertyper"
            run={session.ticket.id}
            score={session.score}
            ready={stored}
            className="col-span-2"
          />
        </div>
        <Failure of={starter} />
      </div>
      <section aria-label="Summary" className="flex flex-col gap-4">
        <RunFigures session={session} />
      </section>
    </div>
  );
}

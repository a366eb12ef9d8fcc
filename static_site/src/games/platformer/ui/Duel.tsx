/** A friend's challenge: from its link to a race against their ghost, and on to who won. */
import { useState } from "react";
import { Link } from "wouter";
import { api, type Schemas } from "../../../kit/api.ts";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { Challenger } from "../../../kit/duels/Challenger.tsx";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { DuelVerdict } from "../../../kit/duels/DuelVerdict.tsx";
import { type Duel as Challenge, senderOf } from "../../../kit/duels/duel.ts";
import { useStraightIn } from "../../../kit/duels/link.ts";
import { deliverRun } from "../../../kit/outbox.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { canPlay } from "../api.ts";
import { endOf, type Recording } from "../ghost.ts";
import { Backdrop } from "../published/Backdrop.tsx";
import { type Options, Session, type Terms } from "../session.ts";
import { PlayScene } from "./PlayScene.tsx";
import { ResultPanel } from "./ResultPanel.tsx";
import { ResultHeading } from "./ResultScreen.tsx";
import type { Restart } from "./useRestart.ts";

type Result = Schemas["HopperResult"];
type Try = Session<Terms & { id: string }, Result>;
type Race = Pick<Options<Result>, "ghost" | "raceBy">;

/** A later try is given the first one's `race`. */
async function openTry(
  duel: Challenge,
  { race, key }: { race?: Race; key?: string } = {},
): Promise<Try> {
  const path = { duel_id: duel.id };
  const [ticket, sent] = await Promise.all([
    api.post("/api/platformer/duels/{duel_id}/runs", {
      params: { path },
      body: canPlay(),
      invalidates: false,
      key,
    }),
    race ? null : api.get("/api/platformer/duels/{duel_id}/ghost", { params: { path } }),
  ]);
  const shared = duel.title !== null;
  const about = { name: senderOf(duel), rules_version: ticket.rules_version };
  const ghost: Recording | undefined = sent?.inputs
    ? { ...ticket, inputs: sent.inputs, about }
    : race?.ghost;
  const byTime = race ? race.raceBy === "time" : shared && ghost && endOf(ghost).outcome === "won";
  const stage = { ...ticket.stage, id: shared ? undefined : ticket.stage.id };
  return new Session(
    { ...ticket, stage },
    {
      ghost,
      raceBy: byTime ? "time" : "score",
      send: (inputs, score) =>
        deliverRun(ticket.id, "/api/platformer/duels/{duel_id}/runs/{run_id}/finish", {
          params: { path: { ...path, run_id: ticket.id } },
          body: { inputs, score },
        }),
    },
  );
}

export default function Duel({ id }: { id: string }) {
  // The duel is kept with the run, which goes on even if it is withdrawn meanwhile.
  const [playing, setPlaying] = useState<{ duel: Challenge; session: Try } | null>(null);
  const link = useStraightIn(id, {
    open: (duel, key) => openTry(duel, { key }),
    onOpened: (session, duel) => setPlaying({ duel, session }),
    onTaken: () => setPlaying(null),
  });
  function quit() {
    link.begin?.();
    setPlaying(null);
  }
  const play = (duel: Challenge) =>
    link.starter.run(
      () => openTry(duel),
      (session) => setPlaying({ duel, session }),
    );

  if (playing) {
    const { duel, session } = playing;
    return (
      <PlayScene<Try>
        session={session}
        again={() => openTry(duel, { race: session.options })}
        intro={<Challenger duel={duel} className="py-1 sm:text-xl short:py-0 short:text-sm" />}
        onBegin={link.begin}
        onStarted={(next) => {
          link.begin?.();
          setPlaying({ duel, session: next });
        }}
        onQuit={quit}
        result={(restart) =>
          session.delivery && (
            <Outcome {...{ id, session, restart }} delivery={session.delivery} onQuit={quit} />
          )
        }
      />
    );
  }
  return (
    <Backdrop className="m-auto max-w-md">
      <DuelInvitation {...link} home="/platformer" onPlay={play}>
        You race their ghost through the same stage. Your best try is your answer, and is on no
        leaderboard.
      </DuelInvitation>
    </Backdrop>
  );
}

interface OutcomeProps {
  id: string;
  session: Try;
  delivery: NonNullable<Try["delivery"]>;
  restart: Restart;
  onQuit(): void;
}

function Outcome({ id, session: { ticket, world }, restart, ...props }: OutcomeProps) {
  const delivery = useStore(props.delivery);
  const stored = delivery.state === "delivered";
  return (
    <ResultPanel
      {...{ delivery, restart }}
      onQuit={props.onQuit}
      outcome={
        <>
          <ResultHeading className="caption" onEnter={restart.now}>
            {world.outcome === "won" ? "You reached the flag" : "You did not reach the flag"}
          </ResultHeading>
          {stored && <DuelVerdict id={id} run={ticket.id} />}
        </>
      }
      wayOut={
        <Link href="/platformer" className="button px-0">
          Stages
        </Link>
      }
    >
      <ChallengeFriend
        game="platformer"
        run={ticket.id}
        score={world.score}
        ready={stored}
        className="w-full"
      />
      <Failure of={restart} />
      <DeliveryNote delivery={delivery} />
    </ResultPanel>
  );
}

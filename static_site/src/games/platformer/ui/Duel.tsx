/** A friend's challenge: from its link to a race against their ghost, and on to who won. */
import { useState } from "react";
import { Link } from "wouter";
import { api, type Schemas } from "../../../kit/api.ts";
import { useBack } from "../../../kit/back.ts";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { DuelInvitation } from "../../../kit/duels/DuelInvitation.tsx";
import { DuelVerdict } from "../../../kit/duels/DuelVerdict.tsx";
import { type Duel as Challenge, senderOf, useDuel } from "../../../kit/duels/duel.ts";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { deliverRun } from "../../../kit/outbox.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { playable } from "../../../kit/versions.ts";
import { endOf, type Recording } from "../ghost.ts";
import { Backdrop } from "../published/Backdrop.tsx";
import { VERSIONS } from "../rules/versions.ts";
import { type Options, Session, type Terms } from "../session.ts";
import { PlayScene } from "./PlayScene.tsx";
import type { Restart } from "./useRestart.ts";

const LATE_JUMP_MS = 1200;

type Result = Schemas["HopperResult"];
type Try = Session<Terms & { id: string }, Result>;
type Race = Pick<Options<Result>, "ghost" | "raceBy">;

/** A later try is given the first one's `race`. */
async function openTry(duel: Challenge, race?: Race): Promise<Try> {
  const path = { duel_id: duel.id };
  const [ticket, sent] = await Promise.all([
    api.post("/api/platformer/duels/{duel_id}/runs", {
      params: { path },
      body: { rules_versions: playable(VERSIONS) },
      invalidates: false,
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
  const query = useDuel(id);
  const starter = useAction();
  // The duel is kept with the run, which goes on even if it is withdrawn meanwhile.
  const [playing, setPlaying] = useState<{ duel: Challenge; session: Try } | null>(null);
  const quit = () => setPlaying(null);
  const play = (duel: Challenge) =>
    starter.run(
      () => openTry(duel),
      (session) => setPlaying({ duel, session }),
    );

  if (playing) {
    const { duel, session } = playing;
    return (
      <PlayScene<Try>
        session={session}
        again={() => openTry(duel, session.options)}
        onStarted={(next) => setPlaying({ duel, session: next })}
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
      <DuelInvitation query={query} home="/platformer" starter={starter} onPlay={play}>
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
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  const justEnded = useSettling(null, LATE_JUMP_MS);
  useBack(props.onQuit, stored || delivery.state === "refused");
  return (
    <div className="result-screen">
      <div className="panel m-auto grid max-h-full w-[min(30rem,100%)] animate-rise auto-rows-max grid-cols-1 gap-3 overflow-y-auto text-center max-sm:p-2.5 short:gap-2 short:p-2">
        <h1 ref={heading} tabIndex={-1} className="caption outline-none">
          {world.outcome === "won" ? "You reached the flag" : "You did not reach the flag"}
        </h1>
        {stored && <DuelVerdict id={id} run={ticket.id} />}
        <div className="grid grid-cols-2 gap-3 short:gap-2">
          <button
            type="button"
            className="button button-main px-0"
            aria-busy={restart.busy}
            onClick={restart.now}
          >
            Again
          </button>
          <Link href="/platformer" className="button px-0">
            Stages
          </Link>
          <ChallengeFriend
            game="platformer"
            run={ticket.id}
            ready={stored}
            className="col-span-2"
          />
        </div>
        <Failure of={restart} />
        <DeliveryNote delivery={delivery} done="Verified by the server" />
      </div>
      {justEnded && <div className="absolute inset-x-0 bottom-0 h-(--pad-bottom)" />}
    </div>
  );
}

/** A club's contest: its entrance, a try, and that try's result. */
import { useState } from "react";
import { api } from "../../../kit/api.ts";
import { ContestPanel } from "../../../kit/contests/ContestPanel.tsx";
import { type ContestAt, type TryStarter, useTryStarter } from "../../../kit/contests/tries.ts";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { useSettling } from "../../../kit/guard.ts";
import { useStore } from "../../../kit/store.ts";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { canPlay } from "../api.ts";
import { prepare, type Session } from "../session.ts";
import { Backdrop } from "./Backdrop.tsx";
import { FinalScore } from "./FinalScore.tsx";
import { type Finished, PlayScene } from "./PlayScene.tsx";
import { RunFigures } from "./RunFigures.tsx";

async function openTry(path: ContestAt, key: string): Promise<Session> {
  const request = { params: { path }, body: canPlay(), key, invalidates: false };
  return prepare(
    await api.post("/module_c/api/clubs/{club_id}/contests/{contest_id}/runs", request),
  );
}

export default function ContestPage({ at }: { at: ContestAt }) {
  const [session, setSession] = useState<Session | null>(null);
  const [finished, setFinished] = useState<Finished | null>(null);
  const [guided, setGuided] = useState(false);
  const starter = useTryStarter((key) => openTry(at, key), setSession);

  if (session && finished?.session !== session) {
    const guide = { shown: guided, toggle: () => setGuided(!guided) };
    return <PlayScene session={session} onFinished={setFinished} guide={guide} />;
  }
  return (
    <Backdrop>
      {finished ? (
        <Result {...finished} at={at} starter={starter} />
      ) : (
        <div className="typer-panel typer-room max-w-md">
          <ContestPanel at={at} starter={starter} go="typer-go" />
        </div>
      )}
    </Backdrop>
  );
}

function Result({
  session,
  at,
  starter,
  ...run
}: Finished & { at: ContestAt; starter: TryStarter }) {
  const delivery = useStore(run.delivery);
  const stored = delivery.state === "delivered" ? delivery.reply : null;
  return (
    <div
      data-settling={useSettling()}
      className="m-auto grid w-full max-w-4xl animate-rise grid-cols-1 gap-3 md:grid-cols-2 md:gap-4"
    >
      <div className="grid justify-items-center gap-1 rounded-xl text-center short:bg-night/85 md:col-span-2">
        <FinalScore
          score={stored?.score ?? session.score}
          sprint={session.kind === "sprint"}
          onKeyDown={(event) => event.key === " " && event.preventDefault()}
        />
        <DeliveryNote delivery={delivery} />
      </div>
      <div className="typer-panel">
        <ContestPanel at={at} starter={starter} after={{ run: stored?.id ?? null }} go="typer-go" />
      </div>
      <section aria-label="Summary" className="typer-panel flex flex-col gap-4">
        <RunFigures session={session} />
        <ChallengeFriend
          game="cybertyper"
          run={session.ticket.id}
          score={session.score}
          ready={stored?.held === false}
          className="mt-auto min-h-9 border-pink/70 text-sm"
        />
      </section>
    </div>
  );
}

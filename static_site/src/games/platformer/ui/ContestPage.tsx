/** A club's contest: its entrance, a try, and that try's result. Each try is a ticket of its own. */
import { useState } from "react";
import { ContestPanel } from "../../../kit/contests/ContestPanel.tsx";
import { type ContestAt, type TryStarter, useTryStarter } from "../../../kit/contests/tries.ts";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { plural } from "../../../kit/format.ts";
import { useStore } from "../../../kit/store.ts";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { openTry, type TrySession } from "../contest.ts";
import { Backdrop } from "../published/Backdrop.tsx";
import { timeOf } from "../times.ts";
import { PlayScene } from "./PlayScene.tsx";
import { ResultScreen, WinOrOver } from "./ResultScreen.tsx";

export default function ContestPage({ at }: { at: ContestAt }) {
  const [session, setSession] = useState<TrySession | null>(null);
  const starter = useTryStarter((key) => openTry(at, key), setSession);
  if (!session) {
    return (
      <Backdrop className="m-auto max-w-md">
        <ContestPanel at={at} starter={starter} />
      </Backdrop>
    );
  }
  return (
    <PlayScene<TrySession>
      session={session}
      onStarted={setSession}
      onQuit={() => setSession(null)}
      quitLabel="Give up this try"
      result={() =>
        session.delivery && <Result {...{ session, at, starter }} sending={session.delivery} />
      }
    />
  );
}

interface ResultProps {
  session: TrySession;
  sending: NonNullable<TrySession["delivery"]>;
  at: ContestAt;
  starter: TryStarter;
}

function Result({ session: { world }, sending, at, starter }: ResultProps) {
  const delivery = useStore(sending);
  const stored = delivery.state === "delivered" ? delivery.reply : null;
  const won = world.outcome === "won";
  return (
    <ResultScreen className="w-[min(28rem,100%)] justify-items-center gap-3 text-center max-sm:gap-1.5 max-sm:p-2.5 short:gap-1.5 short:p-2">
      <WinOrOver world={world} />
      <p className="text-lg font-semibold">
        {won && `${timeOf(world.tick)} · `}
        {plural(stored?.score ?? world.score, "point")}
      </p>
      <DeliveryNote delivery={delivery} />
      <ContestPanel at={at} starter={starter} after={{ run: stored?.id ?? null }} />
      <ChallengeFriend
        game="platformer"
        run={stored?.id}
        score={world.score}
        ready={Boolean(stored && !stored.suspicion && !("copied" in stored && stored.copied))}
        className="min-h-9 w-full"
      />
    </ResultScreen>
  );
}

import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Board } from "../../../kit/boards/Board.tsx";
import { Standing } from "../../../kit/boards/Standing.tsx";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { useStore } from "../../../kit/store.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { timeOf } from "../times.ts";
import { ResultPanel } from "../ui/ResultPanel.tsx";
import { WinOrOver } from "../ui/ResultScreen.tsx";
import { RunDelivery } from "../ui/RunDelivery.tsx";
import type { Restart } from "../ui/useRestart.ts";
import type { SharedSession } from "./api.ts";

interface Props {
  session: SharedSession;
  delivery: NonNullable<SharedSession["delivery"]>;
  restart: Restart;
  /** Of a published stage. A draft has none. */
  board?: string;
  quitLabel: string;
  onQuit(): void;
  children?: ReactNode;
}

/** The screen that follows a run of a draft or of a published stage. */
export function RunResult({ session, restart, board, quitLabel, onQuit, ...props }: Props) {
  const { world, ticket, verdict } = session;
  const delivery = useStore(props.delivery);
  const reply = delivery.state === "delivered" ? delivery.reply : undefined;
  const won = world.outcome === "won";
  return (
    <ResultPanel
      {...{ delivery, restart, onQuit }}
      outcome={
        <>
          <WinOrOver world={world} onEnter={restart.now}>
            {won && timeOf(world.tick)}
          </WinOrOver>
          {verdict && <p className="font-semibold wrap-anywhere short:text-sm">{verdict}</p>}
        </>
      }
      wayOut={
        <button type="button" className="button px-0" onClick={onQuit}>
          {quitLabel}
        </button>
      }
      aside={
        board && (
          <section aria-label="Fastest times" className="min-w-0">
            <Board id={board} aroundMe />
          </section>
        )
      }
    >
      {board && (
        <ChallengeFriend
          game="platformer"
          run={reply?.id}
          score={reply?.score}
          ready={Boolean(reply && !reply.copied && !reply.suspicion)}
          className="min-h-9 w-full"
        />
      )}
      <Failure of={restart} />
      {reply?.copied ? (
        <Warning>
          This run took exactly the same path as another player's, so it earns no rank and no clear.
          If that was chance, play it again: any difference will do.
        </Warning>
      ) : reply?.suspicion && won && !board ? (
        <Warning>This clear does not count: its buttons changed faster than a hand's.</Warning>
      ) : (
        <RunDelivery delivery={delivery} assist={ticket.assist} />
      )}
      {board && reply?.cleared && <Standing board={board} score={reply.ticks} />}
      {props.children}
    </ResultPanel>
  );
}

function Warning({ children }: { children: ReactNode }) {
  return (
    <p role="status" className="text-sm text-gold">
      <TriangleAlert className="mr-1.5 inline size-4 align-[-0.15em]" aria-hidden />
      {children}
    </p>
  );
}

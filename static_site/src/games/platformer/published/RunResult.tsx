import { TriangleAlert } from "lucide-react";
import type { KeyboardEvent, ReactNode } from "react";
import { useBack } from "../../../kit/back.ts";
import { Board } from "../../../kit/boards/Board.tsx";
import { Standing } from "../../../kit/boards/Standing.tsx";
import { ChallengeFriend } from "../../../kit/duels/ChallengeFriend.tsx";
import { useSettling } from "../../../kit/guard.ts";
import { useFocusAtFirst } from "../../../kit/input.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { DeliveryNote } from "../../../kit/ui/DeliveryNote.tsx";
import { buttonOf } from "../keys.ts";
import { pip } from "../render/pip.ts";
import { timeOf } from "../times.ts";
import { Icon } from "../ui/Icon.tsx";
import type { Restart } from "../ui/useRestart.ts";
import type { SharedSession } from "./api.ts";

const LATE_JUMP_MS = 1200;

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
  const heading = useFocusAtFirst<HTMLHeadingElement>();
  const justEnded = useSettling(null, LATE_JUMP_MS);
  useBack(onQuit, Boolean(reply) || delivery.state === "refused");
  function onKeyDown({ key, code, repeat }: KeyboardEvent) {
    if (key === "Enter" && !repeat && !buttonOf(code)) restart.now();
  }
  const layout = board
    ? "w-[min(52rem,100%)] md:grid-cols-2 short:grid-cols-2"
    : "w-[min(28rem,100%)]";

  return (
    <div className="result-screen">
      <div
        className={`panel m-auto grid max-h-full animate-rise auto-rows-max grid-cols-1 gap-4 overflow-y-auto max-sm:p-2.5 short:gap-2 short:p-2 ${layout}`}
      >
        <div className="grid grid-cols-1 content-start justify-items-center gap-3 text-center short:gap-2">
          <h1
            ref={heading}
            tabIndex={-1}
            onKeyDown={onKeyDown}
            className={`outlined flex items-center gap-4 font-display text-4xl outline-none short:text-2xl short:*:hidden ${won ? "text-[#5eeb5a]" : "text-[#ff4d4d]"}`}
          >
            <Icon of={pip(won ? "cheer" : "dead", won && world.hero.big)} scale={3} />
            {won ? "WIN" : "OVER"}
          </h1>
          {won && (
            <p className="font-display text-2xl text-gold short:text-lg">{timeOf(world.tick)}</p>
          )}
          {verdict && <p className="font-semibold wrap-anywhere short:text-sm">{verdict}</p>}
          <div className="grid w-full grid-cols-2 gap-3 short:gap-2">
            <button
              type="button"
              className="button button-main px-0"
              aria-busy={restart.busy}
              onClick={restart.now}
            >
              Again
            </button>
            <button type="button" className="button px-0" onClick={onQuit}>
              {quitLabel}
            </button>
          </div>
          {board && (
            <ChallengeFriend
              game="platformer"
              run={reply?.id}
              ready={Boolean(reply && !reply.copied && !reply.suspicion)}
              className="min-h-9 w-full"
            />
          )}
          <Failure of={restart} />
          {reply?.copied ? (
            <Warning>
              This run took exactly the same path as another player's, so it earns no rank and no
              clear. If that was chance, play it again: any difference will do.
            </Warning>
          ) : reply?.suspicion && won && !board ? (
            <Warning>This clear does not count: its buttons changed faster than a hand's.</Warning>
          ) : (
            <DeliveryNote
              delivery={delivery}
              done={
                ticket.assist ? "Saved. Assisted runs are not ranked." : "Verified by the server"
              }
            />
          )}
          {board && reply?.cleared && <Standing board={board} score={reply.ticks} />}
          {props.children}
        </div>
        {board && (
          <section aria-label="Fastest times" className="min-w-0">
            <Board id={board} aroundMe />
          </section>
        )}
      </div>
      {justEnded && <div className="absolute inset-x-0 bottom-0 h-(--pad-bottom)" />}
    </div>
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

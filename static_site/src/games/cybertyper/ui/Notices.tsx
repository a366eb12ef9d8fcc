import { type ReactNode, useEffect, useRef, useState } from "react";
import { AllowanceLeft, useDailyClock } from "../../../kit/daily/Daily.tsx";
import { useSettling } from "../../../kit/guard.ts";
import { Spinner } from "../../../kit/ui/Loaded.tsx";
import type { Session } from "../session.ts";
import { dailyGame } from "./Dailies.tsx";
import { LeaderboardButton } from "./Leaderboard.tsx";
import { useListInPlay } from "./listInPlay.ts";

interface Props {
  session: Session;
  /** Shown in the countdown and the pause menu. */
  children?: ReactNode;
}

/** What is laid over the sky before a run, in a pause and at its end. */
export function Notices({ session, children }: Props) {
  const { phase, run, ticket } = session;
  const clock = useDailyClock(dailyGame(ticket.mode), ticket.day);
  if (phase === "paused" || phase === "starved")
    return (
      <PauseMenu session={session}>
        {children}
        {ticket.day && <AllowanceLeft clock={clock} ticks={run.tick} />}
      </PauseMenu>
    );
  if (phase === "playing") return null;
  return (
    <div
      role="status"
      className="absolute inset-0 grid place-content-center gap-3 p-4 pb-[10cqh] text-center short:gap-1 short:py-0"
    >
      {phase === "countdown" && (
        <p key={session.count} className="typer-shout animate-pop text-8xl short:text-5xl">
          {session.count}
        </p>
      )}
      {phase === "countdown" && children}
      {phase === "countdown" && ticket.mode === "practice" && !ticket.offline && (
        <p className="typer-panel">
          {ticket.focus ? (
            <>
              Drilling <span translate="no">{[...ticket.focus.toUpperCase()].join(", ")}</span>
            </>
          ) : (
            "No slips on record yet. Those you make now shape your next practice."
          )}
        </p>
      )}
      {phase === "over" && run.over && (
        <p className="typer-shout animate-pop text-[clamp(2.2rem,9vw,5rem)]">
          {session.hp ? "Time!" : "Game over"}
        </p>
      )}
    </div>
  );
}

function PauseMenu({ session, children }: Props) {
  // A typist who has not noticed the pause goes on to the end of the word, and its Enter or Space.
  const [strayLetters, setStrayLetters] = useState(0);
  const settling = useSettling(strayLetters);
  const list = useListInPlay();
  const resume = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!document.activeElement?.closest("header, dialog")) resume.current?.focus();
  }, []);
  return (
    <div className="absolute inset-0 z-10 grid overflow-y-auto bg-night/60 p-3">
      <div
        data-settling={settling}
        className="typer-panel typer-pause m-auto grid w-full max-w-xs animate-rise gap-3 text-center"
      >
        <h2 className="typer-shout text-3xl short:text-xl">Paused</h2>
        {children}
        {session.phase === "starved" ? (
          <Spinner label="Out of words. Play goes on when more arrive." />
        ) : (
          <button
            ref={resume}
            type="button"
            className="button typer-go"
            onKeyDown={({ key }) => /^\S$/u.test(key) && setStrayLetters(strayLetters + 1)}
            onClick={() => session.resume()}
          >
            Resume
          </button>
        )}
        <LeaderboardButton first={session.ticket} boardOf={list?.boardOf} />
        <button type="button" className="button" onClick={() => session.end()}>
          {session.ticket.offline ? "End run" : "End run and keep score"}
        </button>
      </div>
    </div>
  );
}

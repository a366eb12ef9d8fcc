import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { dialogOpen, useKey, useLookedAway } from "../../../kit/input.ts";
import type { Delivery } from "../../../kit/outbox.ts";
import { type Store, useStore } from "../../../kit/store.ts";
import { type Action, Failure } from "../../../kit/ui/Action.tsx";
import { AskBeforeLeaving } from "../../../kit/ui/AskBeforeLeaving.tsx";
import { Spinner } from "../../../kit/ui/Loaded.tsx";
import { UnrankedTag } from "../../../kit/ui/OfflineNote.tsx";
import type { StoredRecord } from "../api.ts";
import { KeyGuide } from "../keyboard/KeyGuide.tsx";
import type { Session } from "../session.ts";
import { SiegeStage } from "../siege/SiegeStage.tsx";
import { soundGameOver, soundTimeUp } from "../sound.ts";
import { SprintStage } from "../sprint/SprintStage.tsx";
import { FallingStage } from "./FallingStage.tsx";
import { type Guide, Hud } from "./Hud.tsx";
import { Notices } from "./Notices.tsx";
import { Ready } from "./Ready.tsx";
import { WordField } from "./WordField.tsx";

const GAME_OVER_MS = 1500;
const TIME_UP_MS = 700;

export interface Finished {
  session: Session;
  delivery: Store<Delivery<StoredRecord>>;
}

interface Props {
  session: Session;
  onFinished(finished: Finished): void;
  guide?: Guide;
  /** Starts the same again, in place of this run. */
  restart?: Action & { start(): void };
  /** The score to beat, which goes under the gauges. */
  target?: ReactNode;
  /** Shown in place of the countdown, for as long as the session waits for its player. */
  ready?: ReactNode;
  /** The staff's try of a list, which has nothing to lose or to rank. */
  trial?: boolean;
  /** What a race adds. */
  race?: {
    /** Goes under the gauges. */
    strip: ReactNode;
    /** Lies on the floor, beneath the words. */
    chatter: ReactNode;
    /** Shown while no words fall. */
    note: ReactNode;
    leave(): void;
  };
}

export function PlayScene({
  session,
  onFinished,
  race,
  guide,
  restart,
  target,
  ready,
  trial,
}: Props) {
  useStore(session.revision);
  const { phase } = session;
  const waiting = session.onBegin !== null;
  const countdownWaits = waiting && phase === "countdown";
  const hidden = phase === "paused" || phase === "starved";
  // The run stands still while its successor is fetched. Esc, or a failure, leaves it paused.
  const [replaced, setReplaced] = useState<Session | null>(null);
  const restarting = replaced === session && restart?.busy;
  const onRestart =
    restart && session.kind === "sprint" && !waiting
      ? () => {
          session.pause();
          setReplaced(session);
          restart.start();
        }
      : undefined;

  useKey("Escape", () => {
    restart?.clear();
    setReplaced(null);
    if (phase === "paused" && !restarting) session.resume();
    else session.pause();
  });
  useLookedAway(() => session.pause());
  useEnding(session, onFinished);
  useEffect(() => {
    if (dialogOpen()) session.pause();
  }, [session]);

  return (
    // A press anywhere keeps the typing, and a phone's keyboard, in the field.
    // biome-ignore lint/a11y: a key in the field, or on the button within, does what a click does
    <div
      data-fills-screen
      className="typer-play flex h-full flex-col"
      onPointerDown={(event) => {
        event.preventDefault();
        if (!hidden) event.currentTarget.querySelector("input")?.focus({ preventScroll: true });
      }}
      onClick={({ currentTarget, target }) => {
        if (!waiting || (target as Element).closest("button:not(.typer-go), dialog")) return;
        // A phone shows its keyboard only for a field that gains the focus during a tap.
        const field = currentTarget.querySelector("input");
        field?.blur();
        field?.focus({ preventScroll: true });
        if (countdownWaits) session.begin();
      }}
    >
      <h1 className="sr-only">CyberTyper 2026</h1>
      <Hud session={session} guide={guide} />
      {race?.strip}
      {!countdownWaits && target}
      <div className="relative min-h-0 flex-1 overflow-hidden">
        {session.kind === "falling" && <FallingStage session={session} />}
        {session.kind === "sprint" && <SprintStage session={session} onRestart={onRestart} />}
        {session.kind === "siege" && <SiegeStage session={session} />}
        {restarting ? (
          <div className="absolute inset-0 grid place-content-center">
            <Spinner label="New words" />
          </div>
        ) : countdownWaits ? (
          <Ready>{ready}</Ready>
        ) : (
          <Notices session={session}>
            {race?.note}
            {restart && <Failure of={restart} about="Restart" />}
          </Notices>
        )}
        {race?.chatter}
        {session.ticket.offline && !trial && <UnrankedTag className="bottom-1 left-1 rounded" />}
      </div>
      {guide?.shown && (
        <div className="typer-guide bg-[#07031a] pt-2">
          <KeyGuide next={phase === "playing" ? session.nextKey : undefined} />
        </div>
      )}
      <WordField session={session} onTab={onRestart} />
      {phase !== "over" && !waiting && !trial && (session.kind !== "sprint" || session.started) && (
        <AskBeforeLeaving onAsk={() => session.pause()} onLeave={race?.leave}>
          {race
            ? "The race will not wait for you, so you may forfeit your place."
            : `It ends here${session.ticket.offline ? "" : ", and its score is kept"}.`}
        </AskBeforeLeaving>
      )}
    </div>
  );
}

/** Leaving the page, by a link or by closing it, also ends the run and keeps its score. */
function useEnding(session: Session, onFinished: (finished: Finished) => void): void {
  const finish = useEffectEvent(onFinished);
  useEffect(() => {
    let timer: number | undefined;
    const stopWatching = session.revision.subscribe(() => {
      const { delivery } = session;
      if (!delivery) return;
      stopWatching();
      const lost = session.hp === 0;
      const timeUp = session.kind === "sprint" && session.run.over;
      if (lost) soundGameOver();
      if (timeUp) soundTimeUp();
      const ms = lost ? GAME_OVER_MS : timeUp ? TIME_UP_MS : 0;
      timer = setTimeout(() => finish({ session, delivery }), ms);
    });
    const leave = () => session.keepScore();
    addEventListener("pagehide", leave);
    return () => {
      leave();
      removeEventListener("pagehide", leave);
      stopWatching();
      clearTimeout(timer);
    };
  }, [session]);
}

import { type ReactNode, useEffect, useEffectEvent, useRef } from "react";
import { dialogOpen, useKey, useLookedAway } from "../../../kit/input.ts";
import { startLoop } from "../../../kit/loop.ts";
import { useMusic } from "../../../kit/music.ts";
import type { Delivery } from "../../../kit/outbox.ts";
import { type Store, useStore } from "../../../kit/store.ts";
import { AskBeforeLeaving } from "../../../kit/ui/AskBeforeLeaving.tsx";
import type { StoredRecord } from "../api.ts";
import { Scene } from "../render/scene.ts";
import type { Session } from "../session.ts";
import { FEVER_SONG, RUN_SONG, soundGameOver, soundOf } from "../sound.ts";
import { Hud } from "./Hud.tsx";
import { Notices } from "./Notices.tsx";
import { WordField } from "./WordField.tsx";

const GAME_OVER_MS = 1500;

export interface Finished {
  session: Session;
  delivery: Store<Delivery<StoredRecord>>;
}

interface Props {
  session: Session;
  onFinished(finished: Finished): void;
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

export function PlayScene({ session, onFinished, race }: Props) {
  useStore(session.revision);
  const canvas = useRef<HTMLCanvasElement>(null);
  const { phase, run } = session;
  const hidden = phase === "paused" || phase === "starved";

  useMusic(phase === "playing" ? RUN_SONG : null);
  useMusic(phase === "playing" && run.feverLeft ? FEVER_SONG : null);
  useKey("Escape", () => (phase === "paused" ? session.resume() : session.pause()));
  useLookedAway(() => session.pause());
  useEnding(session, onFinished);
  useEffect(() => {
    if (dialogOpen()) session.pause();
  }, [session]);

  useEffect(() => {
    if (!canvas.current) return;
    const scene = new Scene(canvas.current, session.run);
    const stopListening = session.listen((happening) => {
      scene.show(happening);
      soundOf(happening, session.run);
    });
    const stopLoop = startLoop(
      () => session.tick(),
      (frame) => {
        const moving = session.phase === "playing";
        scene.draw(frame, { moving, hidden: !moving && session.phase !== "over" });
      },
    );
    return () => {
      stopLoop();
      stopListening();
    };
  }, [session]);

  return (
    // A press anywhere keeps the typing, and a phone's keyboard, in the field.
    <div
      data-fills-screen
      className="typer-play flex h-full flex-col"
      onPointerDown={(event) => {
        event.preventDefault();
        if (!hidden) event.currentTarget.querySelector("input")?.focus({ preventScroll: true });
      }}
    >
      <h1 className="sr-only">CyberTyper 2026</h1>
      <Hud session={session} />
      {race?.strip}
      <div className="relative min-h-0 flex-1 overflow-hidden">
        <canvas ref={canvas} className="absolute size-full" />
        <ul aria-label="Falling words" translate="no" className="sr-only">
          {!hidden && run.falling.map(({ text }) => <li key={text}>{text}</li>)}
        </ul>
        <Notices session={session}>{race?.note}</Notices>
        {race?.chatter}
      </div>
      <WordField session={session} />
      {phase !== "over" && (
        <AskBeforeLeaving onAsk={() => session.pause()} onLeave={race?.leave}>
          {race
            ? "The race will not wait for you, so you may forfeit your place."
            : "It ends here, and its score is kept."}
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
      const lost = session.run.hp === 0;
      if (lost) soundGameOver();
      timer = setTimeout(() => finish({ session, delivery }), lost ? GAME_OVER_MS : 0);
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

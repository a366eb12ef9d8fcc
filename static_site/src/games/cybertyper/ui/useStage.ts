import { type RefObject, useEffect, useEffectEvent, useRef } from "react";
import { type Frame, startLoop } from "../../../kit/loop.ts";
import type { Phase } from "../sessions/base.ts";

export interface Picture<Happening> {
  show(happening: Happening): void;
  /** `moving` is whether the rules are advancing; `hidden` leaves the words out. */
  draw(frame: Frame, how: { moving: boolean; hidden: boolean }): void;
}

interface Ticking<Happening> {
  phase: Phase;
  tick(): void;
  listen(listener: (happening: Happening) => void): () => void;
}

/** Runs a session, and gives the ref for the canvas that shows it. */
export function useStage<Happening>(
  session: Ticking<Happening>,
  picture: (canvas: HTMLCanvasElement) => Picture<NoInfer<Happening>>,
  sound: (happening: NoInfer<Happening>) => void,
): RefObject<HTMLCanvasElement | null> {
  const canvas = useRef<HTMLCanvasElement>(null);
  const make = useEffectEvent(picture);
  const play = useEffectEvent(sound);
  useEffect(() => {
    if (!canvas.current) return;
    const scene = make(canvas.current);
    const stopListening = session.listen((happening) => {
      scene.show(happening);
      play(happening);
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
  return canvas;
}

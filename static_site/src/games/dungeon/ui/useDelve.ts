/** Sending moves, and telling each one's events in turn before showing where it led. */

import { useEffect, useState } from "react";
import { ApiError } from "../../../kit/api.ts";
import { noteDelivery } from "../../../kit/outbox.ts";
import { settings } from "../../../kit/settings.ts";
import { useAction } from "../../../kit/ui/Action.tsx";
import { type Event, fetchRun, type Run, sendMove } from "../api.ts";
import { soundOf } from "../sound.ts";
import { millisecondsFor, sceneDuring } from "../telling.ts";

interface Told {
  run: Run;
  log: Event[];
  /** The run after the move that is being told, and how many of its events have been. */
  next?: Run;
  count: number;
}

function finished({ run, log, next, count }: Told): Told {
  return next ? { run: next, log: [...log, ...next.events], count: 0 } : { run, log, count };
}

export function useDelve(first: Run, quick: boolean) {
  const [told, setTold] = useState<Told>({
    run: first,
    log: [...first.log, ...first.events],
    count: 0,
  });
  const action = useAction();
  const { run, log, next, count } = told;
  const sofar = next?.events.slice(0, count) ?? [];
  const event = sofar.at(-1);

  useEffect(() => {
    if (!event) return;
    soundOf(event);
    const goOn = (now: Told) =>
      now.count < (now.next?.events.length ?? 0) ? { ...now, count: now.count + 1 } : finished(now);
    const timer = setTimeout(() => setTold(goOn), millisecondsFor(event));
    return () => clearTimeout(timer);
  }, [event]);

  async function send(chosen: string) {
    const after = await sendMove(run, chosen).catch(catchUp);
    if (after.status !== "active") noteDelivery();
    const atOnce = quick || settings.get().reducedMotion || after.events.length === 0;
    const chief = after.events.findLast(({ kind }) => kind !== "note");
    if (atOnce && chief) soundOf(chief);
    setTold((atOnce ? finished : (told: Told) => told)({ run, log, next: after, count: 1 }));
  }

  async function catchUp(failure: unknown): Promise<never> {
    if (!(failure instanceof ApiError && failure.code === "stale_version")) throw failure;
    setTold(finished({ run, log, next: await fetchRun(run.id), count: 0 }));
    throw new ApiError(
      409,
      failure.code,
      "This run went on in another window. You have caught up.",
    );
  }

  return {
    run,
    event,
    error: action.error,
    log: [...log, ...sofar],
    scene: next ? sceneDuring(run.scene, next.scene, sofar) : run.scene,
    move: (chosen: string) => action.run(() => send(chosen)),
    skip: () => setTold(finished),
  };
}

/** Sending moves, and playing back each one's events in turn before showing where it led. */

import { useEffect, useRef, useState } from "react";
import { ApiError, hasCode } from "../../../kit/api.ts";
import { settings } from "../../../kit/settings.ts";
import { useAction } from "../../../kit/ui/Action.tsx";
import { fetchRun, type Run, sendMove } from "../api.ts";
import { millisecondsFor, sceneDuring } from "../playback.ts";
import { carryOn, purposeOf } from "../purposes.ts";
import { chiefOf, soundOf } from "../sound.ts";

/** A key pressed while a move is on its way waits this long for its turn. */
const TYPE_AHEAD_MS = 1000;
const CAUGHT_UP = "This run went on in another window. You have caught up.";
const ARRIVED = "Your last move did arrive. You have caught up.";
const UNANSWERED = "The arcade cannot be reached. Your run is saved: make the move again later.";
/** How many times as fast a fight that is no longer in doubt is played back. */
const FINISH_SPEED = 4;

interface Playback {
  before: Run;
  after: Run;
  /** How many of the move's events have been shown. */
  count: number;
  speed: number;
}

export function useDelve(saved: Run, onSaved: (run: Run) => void, quick: boolean) {
  const [playback, setPlayback] = useState<Playback | null>(null);
  /** The version that a press brought on screen, as opposed to one that came by itself. */
  const [pressedFor, setPressedFor] = useState<number | null>(null);
  const typedAhead = useRef<{ move: string; meaning: string; at: number }[] | null>(null);
  /** The version at which a move got no reply, and so may have been made. */
  const unansweredAt = useRef<number | null>(null);
  const action = useAction();
  const run = playback?.before ?? saved;
  const played = playback?.after.events.slice(0, playback.count) ?? [];
  const event = played.at(-1);
  const speed = playback?.speed ?? 1;

  useEffect(() => {
    if (!event) return;
    soundOf(event);
    const goOn = (now: Playback | null) =>
      now && now.count < now.after.events.length ? { ...now, count: now.count + 1 } : null;
    const timer = setTimeout(() => setPlayback(goOn), millisecondsFor(event) / speed);
    return () => clearTimeout(timer);
  }, [event, speed]);

  function nextTyped() {
    const waiting = typedAhead.current ?? [];
    typedAhead.current = waiting.filter(({ at }) => performance.now() - at < TYPE_AHEAD_MS);
    return typedAhead.current.shift();
  }

  async function play(before: Run, move: string): Promise<void> {
    const after = await sendMove(before, move).catch((failure) => recover(before, failure));
    onSaved(after);
    const animated = !quick && !settings.get().reducedMotion && after.events.length > 0;
    // A key pressed meanwhile skips the playback, as it would have a moment later.
    if (animated && !nextTyped())
      return setPlayback({ before, after, count: 1, speed: move === "finish" ? FINISH_SPEED : 1 });
    setPressedFor(after.version);
    const chief = chiefOf(after.events);
    if (chief) soundOf(chief);
    const typed = nextTyped();
    const next = typed && carryOn(after, typed);
    if (next) await play(after, next);
  }

  async function recover({ id, version }: Run, failure: unknown): Promise<never> {
    if (hasCode(failure, "offline")) {
      unansweredAt.current = version;
      throw new ApiError(0, "offline", UNANSWERED);
    }
    if (!hasCode(failure, "stale_version")) throw failure;
    const latest = await fetchRun(id);
    onSaved(latest);
    const ours = unansweredAt.current === version && latest.version === version + 1;
    throw new ApiError(409, "stale_version", ours ? ARRIVED : CAUGHT_UP);
  }

  function move(chosen: string, byKey = false) {
    if (byKey) {
      const { meaning } = purposeOf(run, chosen);
      const waiting = typedAhead.current?.filter((each) => each.meaning === meaning);
      if (waiting)
        typedAhead.current = [...waiting, { move: chosen, meaning, at: performance.now() }];
    }
    void action.run(() => {
      typedAhead.current = [];
      return play(run, chosen).finally(() => {
        typedAhead.current = null;
      });
    });
  }

  function skip() {
    setPressedFor(saved.version);
    setPlayback(null);
  }

  return {
    run,
    event,
    busy: action.busy,
    error: action.error,
    log: [...run.log, ...run.events, ...played],
    scene: playback ? sceneDuring(run.scene, playback.after.scene, played) : run.scene,
    cameByItself: !playback && pressedFor !== run.version,
    move,
    skip,
  };
}

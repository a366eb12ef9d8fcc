/** A race as it stands, and the player's own part in each round. */
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { isRetryable } from "../../../kit/api.ts";
import { ServerClock, wait } from "../../../kit/clock.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import { COUNTDOWN_MS, prepare, type Session } from "../session.ts";
import type { Finished } from "../ui/PlayScene.tsx";
import type { Race } from "./api.ts";
import { useStandings } from "./useStandings.ts";

/** A run begins a few frames after its round, and still gets its whole length. */
const GRACE_MS = 300;
/** A ticket takes one run, so an idle tab lets one that was played in send first. */
const IDLE_TAB_DELAY_MS = 2000;
const RETRY_MS = 1000;

export type RaceState = ReturnType<typeof useRace>;

/** `stored` is the race as last read, and `seated` whether the player still has a place in it. */
export function useRace(stored: Race, seated: boolean, reload: () => void) {
  const clock = useMemo(() => new ServerClock(stored.now), [stored]);
  const msToPlay = () => clock.msUntil(stored.starts_at) + stored.seconds * 1000;
  const own = useOwnRun(stored, clock, msToPlay);

  function figures() {
    const played = own.session;
    if (!played || played.ticket.id !== stored.ticket?.id) return undefined;
    return { round: stored.round, score: played.score, hp: played.hp, wpm: played.wpm };
  }
  const standings = useStandings(stored, { seated, clock, reload, figures });
  return { ...own, ...standings, clock, msToPlay };
}

function useOwnRun(race: Race, clock: ServerClock, msToPlay: () => number) {
  const [session, setSession] = useState<Session | null>(null);
  const [finished, setFinished] = useState<(Finished & { round: number }) | null>(null);
  const [round, setRound] = useState(0);
  const [error, setError] = useState<unknown>(null);
  const msLeft = useEffectEvent(msToPlay);

  const takePart = useEffectEvent(async (stillWanted: () => boolean) => {
    let ready: Session | null = null;
    while (!ready) {
      if (!race.ticket || !stillWanted() || msToPlay() < COUNTDOWN_MS) return;
      // A Sprint cannot start without its words, so they are asked for until the network is back.
      ready = await prepare(race.ticket, race.seconds * TICKS_PER_SECOND).catch(async (error) => {
        if (!isRetryable(error)) throw error;
        await wait(RETRY_MS);
        return null;
      });
    }
    await wait(clock.msUntil(race.starts_at) - COUNTDOWN_MS);
    if (!stillWanted()) return;
    if (!document.hasFocus()) ready.pause();
    setSession(ready);
    setRound(race.round);
    setFinished(null);
  });
  // The ticket goes when the round closes, or when another tab sends the run.
  const standDown = useEffectEvent(() => {
    session?.keepScore();
    if (!session?.delivery) setSession(null);
  });
  const ticketId = race.ticket?.id;
  useEffect(() => {
    let wanted = ticketId !== undefined;
    standDown();
    setError(null);
    takePart(() => wanted).catch(setError);
    return () => {
      wanted = false;
    };
  }, [ticketId]);

  // biome-ignore lint/correctness/useExhaustiveDependencies: a new reading of the clock sets it anew
  useEffect(() => {
    if (!session) return;
    let timer = setTimeout(() => {
      session.keepScore();
      timer = setTimeout(() => session.end(), IDLE_TAB_DELAY_MS);
    }, msLeft() + GRACE_MS);
    return () => clearTimeout(timer);
  }, [session, clock]);

  function onFinished(run: Finished) {
    setFinished({ ...run, round });
    setSession(null);
  }
  return { session, finished, hasPlayed: finished?.round === race.round, onFinished, error };
}

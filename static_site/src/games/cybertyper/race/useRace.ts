/** Keeping up with a race, and running the player's own part in each round. */
import { useEffect, useEffectEvent, useMemo, useState } from "react";
import { ServerClock, wait } from "../../../kit/clock.ts";
import { useLive } from "../../../kit/live.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import { COUNTDOWN_MS, prepare, type Session } from "../session.ts";
import type { Finished } from "../ui/PlayScene.tsx";
import type { Race, Racer } from "./api.ts";

const REPORT_MS = 1000;
const SOONEST_REREAD_MS = 500;
/** A ticket takes one run, so an idle tab lets one that was played in send first. */
const IDLE_TAB_DELAY_MS = 2000;

export type RaceState = ReturnType<typeof useRace>;

/** `stored` is the race as last read, and `seated` whether the player still has a place in it. */
export function useRace(stored: Race, seated: boolean, reload: () => void) {
  const room = `race:${stored.id}`;
  const clock = useMemo(() => new ServerClock(stored.now), [stored]);
  const msToPlay = () => clock.msUntil(stored.starts_at) + stored.seconds * 1000;
  const own = useOwnRun(stored, clock, msToPlay);
  const [reports, setReports] = useState({ of: stored, figures: [] as Partial<Racer>[] });

  const live = useLive(
    room,
    (heard) => {
      if (heard.is === "room") setReports({ of: stored, figures: heard.room as Partial<Racer>[] });
      else if (heard.is !== "pong") reload();
    },
    String(seated),
  );

  const report = useEffectEvent(() => {
    const { score = 0, hp } = stored.racers.find(({ me }) => me) ?? {};
    const played = own.session ?? (own.hasPlayed ? own.finished?.session : null);
    const figures = played ? { score: played.score, hp: played.hp } : { score, hp: hp ?? 0 };
    if (played || !stored.ticket) live.say({ say: "report", room, figures });
  });
  const reread = useEffectEvent(reload);
  const racing = stored.status === "racing";
  useEffect(() => {
    if (!racing) return;
    const timer = setInterval(() => report(), REPORT_MS);
    return () => clearInterval(timer);
  }, [racing]);
  // Nothing tells the room that its deadline has passed.
  useEffect(() => {
    if (!racing) return;
    const ms = Math.max(SOONEST_REREAD_MS, clock.msUntil(stored.closes_at));
    const timer = setTimeout(() => reread(), ms);
    return () => clearTimeout(timer);
  }, [racing, clock, stored]);

  const figures = reports.of === stored ? reports.figures : [];
  const racers = stored.racers.map((racer, seat) =>
    racer.finished ? racer : { ...racer, ...figures[seat] },
  );
  return { ...own, race: { ...stored, racers }, live, room, clock, msToPlay };
}

function useOwnRun(race: Race, clock: ServerClock, msToPlay: () => number) {
  const [session, setSession] = useState<Session | null>(null);
  const [finished, setFinished] = useState<(Finished & { round: number }) | null>(null);
  const [round, setRound] = useState(0);
  const [error, setError] = useState<unknown>(null);
  const msLeft = useEffectEvent(msToPlay);

  const takePart = useEffectEvent(async (stillWanted: () => boolean) => {
    if (!race.ticket || msToPlay() < COUNTDOWN_MS) return;
    const ready = await prepare(race.ticket, race.seconds * TICKS_PER_SECOND);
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
    }, msLeft());
    return () => clearTimeout(timer);
  }, [session, clock]);

  function onFinished(run: Finished) {
    setFinished({ ...run, round });
    setSession(null);
  }
  return { session, finished, hasPlayed: finished?.round === race.round, onFinished, error };
}

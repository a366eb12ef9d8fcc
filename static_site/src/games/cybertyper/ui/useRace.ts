/** Keeping up with a race, and running the player's own part in each round. */

import { useEffect, useEffectEvent, useRef, useState } from "react";
import { ServerClock, wait } from "../../../kit/clock.ts";
import { useLive } from "../../../kit/live.ts";
import { fetchRace, type Race } from "../api.ts";
import { TICKS_PER_SECOND } from "../rules/tuning.ts";
import { COUNTDOWN_MS, prepare, type Session } from "../session.ts";
import type { Finished } from "./PlayScene.tsx";

const REPORT_MS = 1000;
/** A paused or slow page is stopped this long after the race's own end. */
const OVERTIME_MS = 5000;

export function useRace(first: Race) {
  const [race, setRace] = useState(first);
  const [session, setSession] = useState<Session | null>(null);
  const [delivery, setDelivery] = useState<Finished["delivery"] | null>(null);
  const [clock] = useState(() => new ServerClock(first.now));
  const latest = useRef(first.now);
  const room = `race:${first.id}`;

  function take(next: Race) {
    if (Date.parse(next.now) < Date.parse(latest.current)) return;
    latest.current = next.now;
    clock.sync(next.now);
    setRace(next);
  }
  const refresh = () => fetchRace(first.id).then(take, () => {});

  const live = useLive(room, (heard) => {
    if (heard.is === "opened" || heard.is === "changed") void refresh();
    if (heard.is !== "room") return;
    const reports = heard.room as Partial<Race["racers"][number]>[];
    setRace((race) => ({
      ...race,
      racers: race.racers.map((racer, seat) =>
        racer.finished ? racer : { ...racer, ...reports[seat] },
      ),
    }));
  });

  const report = useEffectEvent(() => {
    const own = race.racers.find(({ me }) => me);
    const figures = {
      score: session?.score ?? own?.score ?? 0,
      hp: session?.run.hp ?? own?.hp ?? 0,
    };
    if (session || own?.finished || !own?.racing) live.say({ say: "report", room, figures });
  });
  const checkIfOver = useEffectEvent(() => clock.msUntil(race.closes_at) < 0 && void refresh());
  const racing = race.status === "racing";
  useEffect(() => {
    if (!racing) return;
    const timer = setInterval(() => {
      report();
      checkIfOver();
    }, REPORT_MS);
    return () => clearInterval(timer);
  }, [racing]);

  const takePart = useEffectEvent((stillWanted: () => boolean) => {
    const { ticket, starts_at, seconds } = race;
    if (!ticket) return;
    prepare(ticket, seconds * TICKS_PER_SECOND).then(
      async (ready) => {
        await wait(clock.msUntil(starts_at) - COUNTDOWN_MS);
        if (!stillWanted()) return;
        setSession(ready);
        await wait(clock.msUntil(starts_at) + seconds * 1000 + OVERTIME_MS);
        if (stillWanted()) ready.end();
      },
      () => {},
    );
  });
  const ticketId = race.ticket?.id;
  useEffect(() => {
    let wanted = ticketId !== undefined;
    takePart(() => wanted);
    return () => {
      wanted = false;
    };
  }, [ticketId]);

  function finished(run: Finished) {
    setDelivery(run.delivery);
    setSession(null);
    void refresh();
  }
  return { race, take, live, room, session, finished, delivery };
}

/**
 * Keeping up with a race. The server tells everyone only of what concerns all, such as a start. For
 * the rest a page polls over its socket, which costs the same however many are racing.
 */
import { useEffect, useEffectEvent, useRef, useState } from "react";
import type { ServerClock } from "../../../kit/clock.ts";
import { useLive } from "../../../kit/live.ts";
import type { Race } from "./api.ts";

type Standings = Pick<Race, "round" | "status" | "now" | "closes_at" | "racers" | "host">;

const POLL_MS = 1000;
const SLOWEST_POLL_MS = 20_000;
/** A lobby in which nothing has happened for five minutes polls every five seconds. */
const QUIET_MS_PER_POLL_MS = 60;
const SOONEST_REREAD_MS = 500;

interface Options {
  seated: boolean;
  clock: ServerClock;
  reload(): void;
  /** The player's own, while they have a run to report on. */
  figures(): object | undefined;
}

export function useStandings(stored: Race, { seated, clock, reload, figures }: Options) {
  const room = `race:${stored.id}`;
  const racing = stored.status === "racing";
  const [polled, setPolled] = useState<{ after: Race; standings: Standings }>();
  const quiet = useRef({ since: 0, news: "", polledAt: 0 }).current;

  function take(standings: Standings, emotes: unknown) {
    const news = JSON.stringify([standings.status, standings.racers, emotes]);
    if (news !== quiet.news) Object.assign(quiet, { news, since: performance.now() });
    if (Date.parse(standings.now) < Date.parse(stored.now)) return;
    if (standings.round !== stored.round || standings.status !== stored.status) reload();
    else setPolled({ after: stored, standings });
  }
  const live = useLive(
    room,
    (heard) => {
      if (heard.is === "polled") take(heard.view as Standings, heard.emotes);
      else if (heard.is !== "pong") reload();
    },
    String(seated),
  );

  const poll = useEffectEvent(() => {
    const now = performance.now();
    const gap = Math.min(SLOWEST_POLL_MS, (now - quiet.since) / QUIET_MS_PER_POLL_MS);
    const due = !document.hidden && (!quiet.news || now - quiet.polledAt >= gap);
    if (!seated || !(racing || due)) return;
    quiet.polledAt = now;
    live.say({ say: "poll", room, figures: figures() });
  });
  useEffect(() => {
    const timer = setInterval(() => poll(), POLL_MS);
    return () => clearInterval(timer);
  }, []);

  // A page without a socket must still learn that the deadline has passed.
  const reread = useEffectEvent(reload);
  useEffect(() => {
    if (!racing) return;
    const ms = Math.max(SOONEST_REREAD_MS, clock.msUntil(stored.closes_at));
    const timer = setTimeout(() => reread(), ms);
    return () => clearTimeout(timer);
  }, [racing, clock, stored]);

  const race: Race = polled?.after === stored ? { ...stored, ...polled.standings } : stored;
  return { race, live, room };
}

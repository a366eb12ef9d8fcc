/** A game's daily challenge: the way in, its board, and a result to share. */

import { type ReactNode, useCallback, useState } from "react";
import { Link, useLocation } from "wouter";
import { accountDialog, useMember } from "../account.ts";
import { get, type Schemas } from "../api.ts";
import { figure } from "../format.ts";
import { delivered } from "../outbox.ts";
import { WatchLink } from "../replays/WatchLink.tsx";
import { useStore } from "../store.ts";
import { Banner } from "../ui/Banner.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { Loaded, type Loading, useLoad } from "../ui/Loaded.tsx";
import { Share } from "../ui/Share.tsx";
import { Tabs } from "../ui/Tabs.tsx";
import { startUnanswered } from "./start.ts";

type Dailies = Schemas["Dailies"];
interface Of {
  game: string;
  title: string;
}

export function useDailies(day?: string): Loading<Dailies> {
  const player = useMember()?.id;
  // biome-ignore lint/correctness/useExhaustiveDependencies: the reply depends on who asks
  const load = useCallback(() => get<Dailies>("/api/daily", day ? { day } : {}), [day, player]);
  return useLoad(load, useStore(delivered));
}

const ofGame = (dailies: Dailies, id: string) => dailies.games.find(({ game }) => game === id);

export function DailyResult({ game, title, day }: Of & { day: string }) {
  return (
    <Loaded from={useDailies(day)}>
      {(dailies) => {
        const { score, rank, of } = ofGame(dailies, game)?.me ?? {};
        if (typeof score !== "number")
          return <p className="font-sans text-dim">Your try has no ranked score.</p>;
        const result = `${figure(score)} points, #${rank} of ${of}`;
        return (
          <div className="grid w-full max-w-md gap-1 text-center font-sans">
            <p>
              Daily challenge, {day}: <b className="text-gold">{result}</b>
            </p>
            <Share
              label="Result to share"
              text={`${title} daily, ${day}: ${result}. ${location.origin}/${game}/daily`}
            />
          </div>
        );
      }}
    </Loaded>
  );
}

export function DailyLeaders({
  dailies,
  game,
  most = 10,
}: {
  dailies: Dailies;
  game: string;
  most?: number;
}) {
  const entries = ofGame(dailies, game)?.entries.slice(0, most) ?? [];
  if (entries.length === 0)
    return <p className="py-3 text-center text-sm text-dim">No scores yet.</p>;
  return (
    <ol aria-label="Daily scores">
      {entries.map(({ rank, name, house, score, run }) => (
        <li key={run} className="flex h-9 items-center gap-2 pr-2 text-left font-sans">
          <span className="w-5 text-right text-dim">{rank}</span>
          <Banner house={house} className="h-6" />
          <b className="mr-auto truncate">{name}</b>
          {figure(score)}
          {dailies.replays_open && <WatchLink game={game} run={run} what={name} />}
        </li>
      ))}
    </ol>
  );
}

export function DailyDialog({
  game,
  title,
  onStart,
  resume,
  children,
}: Of & { onStart(): void; resume?(run: string): string; children: ReactNode }) {
  const [, navigate] = useLocation();
  const member = useMember();
  const [yesterday, setYesterday] = useState(false);
  return (
    <Dialog title="Daily challenge" onClose={() => navigate(`/${game}`)}>
      <Loaded from={useDailies()}>
        {(today) => (
          <div className="grid grid-cols-1 gap-3">
            <p>
              {children} It is new at 00:00 UTC. You have one try, which is spent when you start.
            </p>
            {ofGame(today, game)?.me?.score === null && startUnanswered(game) ? (
              <>
                <p className="text-gold">
                  The connection dropped as your try began. It is still yours to play.
                </p>
                <button type="button" className="button button-main" onClick={onStart}>
                  Play today's try
                </button>
              </>
            ) : resume && ofGame(today, game)?.me?.score === null ? (
              <Link
                className="button button-main"
                href={resume(ofGame(today, game)?.me?.run ?? "")}
              >
                Resume
              </Link>
            ) : ofGame(today, game)?.me ? (
              <DailyResult game={game} title={title} day={today.day} />
            ) : today.verified ? (
              <button type="button" className="button button-main" onClick={onStart}>
                Take today's try
              </button>
            ) : (
              <button
                type="button"
                className="button button-main"
                onClick={() => accountDialog.set(member ? "profile" : "signup")}
              >
                {member ? "Verify your e-mail" : "Sign up"} to enter
              </button>
            )}
            <Tabs
              label="Day"
              options={{ today: "Today", yesterday: "Yesterday" }}
              value={yesterday ? "yesterday" : "today"}
              onChange={(day) => setYesterday(day === "yesterday")}
            />
            {yesterday ? (
              <DailyBoard game={game} day={dayBefore(today.day)} />
            ) : (
              <DailyLeaders dailies={today} game={game} />
            )}
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

export function DailyBoard({ game, day }: { game: string; day: string }) {
  return (
    <Loaded from={useDailies(day)}>
      {(dailies) => <DailyLeaders dailies={dailies} game={game} />}
    </Loaded>
  );
}

function dayBefore(day: string): string {
  return new Date(Date.parse(day) - 86_400_000).toISOString().slice(0, 10);
}

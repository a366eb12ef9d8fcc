/** The first screen: make a character, or go back to a run. */
import { type ReactNode, useState } from "react";
import { Link, useLocation } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { dateAndTime, figure } from "../../../kit/format.ts";
import { useMusic } from "../../../kit/music.ts";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { useAction } from "../../../kit/ui/useAction.ts";
import { DAILY, fetchPastRuns, type Stats, startRun } from "../api.ts";
import { Vault } from "../render/Vault.tsx";
import { EXPLORING } from "../sound.ts";
import { Menu } from "./Menu.tsx";
import { PointBuy } from "./PointBuy.tsx";

const FATES = { active: "Under way", escaped: "Escaped", dead: "Died" };

/** A panel in the middle of a room. */
export function Alcove({
  depth = 1,
  daylight,
  children,
}: {
  depth?: number;
  daylight?: boolean;
  children: ReactNode;
}) {
  return (
    <div className="relative grid min-h-full grid-cols-1 place-items-center p-3">
      <Vault depth={depth} seed="threshold" daylight={daylight} />
      <div className="slab relative grid w-[min(32rem,100%)] animate-rise grid-cols-1 gap-3 bg-panel/92 p-4 shadow-2xl">
        {children}
      </div>
    </div>
  );
}

export function Threshold({ invited }: { invited: boolean }) {
  const [, navigate] = useLocation();
  const member = useMember();
  const [name, setName] = useState<string | null>(null);
  const [buying, setBuying] = useState(false);
  const [attempt, error] = useAction();
  const [accepted, setAccepted] = useState(false);
  const daily = invited && accepted;
  const past = useLoad(fetchPastRuns);
  const unfinished = past.value?.runs.find(({ status }) => status === "active");
  const called = name ?? member?.nickname ?? "Wanderer";
  useMusic(EXPLORING);

  const begin = (stats: Stats | null) =>
    attempt(async () => navigate(`/dungeon/${(await startRun(called, stats, daily)).id}`));

  const entries = [
    {
      label: "Roll the dice",
      detail: "4d6 for each score, lowest dropped",
      choose: () => begin(null),
    },
    { label: "Buy from a pool", detail: "Share out 18 points", choose: () => setBuying(true) },
  ];
  if (!daily)
    entries.push({
      label: "Daily challenge",
      detail: "One try at today's rooms",
      choose: () => navigate("/dungeon/daily"),
    });
  if (unfinished) {
    const detail = `${unfinished.name}, level ${unfinished.level}`;
    entries.push({ label: "Resume", detail, choose: () => navigate(`/dungeon/${unfinished.id}`) });
  }

  return (
    <Alcove>
      <h1 className="text-center font-display text-4xl text-gold [text-shadow:0_0_24px_#ff7a1f]">
        Dungeon Escape
      </h1>
      <p role="alert" className="text-center text-alarm empty:hidden">
        {error}
      </p>
      {daily && <p className="text-center text-gold">Make a character for today's challenge.</p>}
      {invited && !accepted && (
        <DailyDialog game="dungeon" title="Dungeon Escape" onStart={() => setAccepted(true)}>
          {DAILY}
        </DailyDialog>
      )}
      {buying ? (
        <PointBuy onDone={begin} onBack={() => setBuying(false)} />
      ) : (
        <>
          <p className="text-center text-lg leading-snug">
            Get out alive with as much XP and gold as you dare. Only an escape counts.
          </p>
          <label className="grid gap-1">
            <span className="caption">Your character's name</span>
            <input
              className="field"
              maxLength={24}
              value={called}
              onChange={(event) => setName(event.target.value)}
              onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
            />
          </label>
          <Menu entries={entries} />
          <h2 className="caption">Past runs</h2>
          <Loaded from={past}>
            {({ runs }) => (
              <ul aria-label="Past runs" className="max-h-44 overflow-y-auto">
                {runs.length === 0 && (
                  <li className="text-dim italic">Nobody has gone down yet.</li>
                )}
                {runs.map((run) => (
                  <li key={run.id}>
                    <Link
                      href={`/dungeon/${run.id}`}
                      className="flex items-center gap-2 border-t border-edge/60 px-1 py-1 leading-tight -outline-offset-2 hover:bg-white/10"
                    >
                      <span className="min-w-0 flex-1 truncate">
                        <bdi>{run.name}</bdi>, level {run.level} {run.calling}
                        <span className="block text-sm text-dim">
                          {dateAndTime(run.started_at)}
                        </span>
                      </span>
                      <span className={run.status === "escaped" ? "text-lime" : "text-dim"}>
                        {FATES[run.status]}
                      </span>
                      <b className="w-12 text-right">{figure(run.score)}</b>
                    </Link>
                  </li>
                ))}
              </ul>
            )}
          </Loaded>
          <BoardDialog boards={{ dungeon: "Escapes" }} />
        </>
      )}
    </Alcove>
  );
}

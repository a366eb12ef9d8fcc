/** The first screen: make a character, or go back to a run. */
import { useState } from "react";
import { useLocation } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { useMusic } from "../../../kit/music.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { DAILY, fetchPastRuns, type Stats, startRun } from "../api.ts";
import { EXPLORING } from "../sound.ts";
import { Alcove } from "./Alcove.tsx";
import { Menu } from "./Menu.tsx";
import { PastRuns } from "./PastRuns.tsx";
import { PointBuy } from "./PointBuy.tsx";

export function Threshold({ invited }: { invited: boolean }) {
  const [, navigate] = useLocation();
  const member = useMember();
  const [name, setName] = useState<string | null>(null);
  const [buying, setBuying] = useState(false);
  const action = useAction();
  const [accepted, setAccepted] = useState(false);
  const daily = invited && accepted;
  const past = useLoad(fetchPastRuns);
  const unfinished = past.value?.runs.find(({ status }) => status === "active");
  const called = name ?? member?.nickname ?? "Wanderer";
  useMusic(EXPLORING);

  const begin = (stats: Stats | null) =>
    action.run(async () => navigate(`/dungeon/${(await startRun(called, stats, daily)).id}`));

  const entries = [
    {
      label: "Roll the dice",
      detail: "Trust to luck: 4d6, lowest dropped",
      choose: () => begin(null),
    },
    {
      label: "Buy from a pool",
      detail: "The surer start: share out points",
      choose: () => setBuying(true),
    },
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
      <Failure of={action} />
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
          <Loaded from={past}>{({ runs }) => <PastRuns runs={runs} />}</Loaded>
          <BoardDialog boards={{ dungeon: "Best escape" }} />
        </>
      )}
    </Alcove>
  );
}

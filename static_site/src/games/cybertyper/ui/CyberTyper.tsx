import { useState } from "react";
import { useLocation, useRoute } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { ApiError, messageOf } from "../../../kit/api.ts";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { type Choices, DAILY, openRace, startRun } from "../api.ts";
import { prepare, type Session } from "../session.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Finished, PlayScene } from "./PlayScene.tsx";
import { RaceRoom } from "./RaceRoom.tsx";
import { ResultScene } from "./ResultScene.tsx";
import { type Starter, StartScene } from "./StartScene.tsx";
import { Watch } from "./Watch.tsx";
import "./cybertyper.css";

export default function CyberTyper() {
  const [, path] = useRoute("/cybertyper/:page/:id?");
  if (path?.page === "watch" && path.id) return <Watch key={path.id} id={path.id} />;
  if (path?.page === "race" && path.id) return <RaceRoom key={path.id} id={path.id} />;
  return <Solo daily={path?.page === "daily"} />;
}

function Solo({ daily }: { daily: boolean }) {
  const [, navigate] = useLocation();
  const name = useMember()?.nickname ?? "";
  const [session, setSession] = useState<Session | null>(null);
  const [finished, setFinished] = useState<Finished | null>(null);
  const [starting, setStarting] = useState<Omit<Starter, "start" | "race">>({});

  async function attempt(work: () => Promise<void>) {
    setStarting({ busy: true });
    try {
      await work();
    } catch (error) {
      const outdated = error instanceof ApiError && error.code === "rules_changed";
      setStarting({ error: messageOf(error), outdated });
    }
  }

  function start(choices: Choices) {
    if (daily) navigate("/cybertyper", { replace: true });
    void attempt(async () => show(await prepare(await startRun(choices))));
  }

  function race(choices: Choices) {
    void attempt(async () => navigate(`/cybertyper/race/${(await openRace(choices)).id}`));
  }

  function show(next: Session | null) {
    setSession(next);
    setFinished(null);
    setStarting({});
  }

  if (session && !finished) return <PlayScene session={session} onFinished={setFinished} />;
  const starter = { ...starting, start, race };
  return (
    <Backdrop>
      {finished ? (
        <ResultScene {...finished} starter={starter} onNewGame={() => show(null)} />
      ) : (
        <StartScene starter={starter} />
      )}
      {daily && (
        <DailyDialog
          game="cybertyper"
          title="CyberTyper 2026"
          onStart={() => start({ name, level: 2, mode: "overdrive", daily })}
        >
          {DAILY}
        </DailyDialog>
      )}
    </Backdrop>
  );
}

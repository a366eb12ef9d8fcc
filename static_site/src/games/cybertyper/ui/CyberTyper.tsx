import { useState } from "react";
import { useLocation, useRoute } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { useBack } from "../../../kit/back.ts";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { withDailyKey } from "../../../kit/daily/start.ts";
import { useAction } from "../../../kit/ui/Action.tsx";
import { type Choices, DAILY_CHOICES, startRun } from "../api.ts";
import { openRace } from "../race/api.ts";
import { RaceRoom } from "../race/RaceRoom.tsx";
import { DAILY } from "../rankings.ts";
import { prepare, type Session } from "../session.ts";
import { Backdrop } from "./Backdrop.tsx";
import { type Finished, PlayScene } from "./PlayScene.tsx";
import { ResultScene } from "./ResultScene.tsx";
import { StartScene } from "./StartScene.tsx";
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
  const [afresh, setAfresh] = useState(false);
  const action = useAction();
  useBack(() => show(null), finished !== null);

  const start = (choices: Choices) =>
    action.run(async () => prepare(await startRun(choices)), show);
  const race = (choices: Choices) =>
    action.run(
      () => openRace(choices),
      ({ id }) => navigate(`/cybertyper/race/${id}`),
    );

  async function playDaily() {
    const choices = { name, ...DAILY_CHOICES };
    show(await withDailyKey("cybertyper", async (key) => prepare(await startRun(choices, key))));
    navigate("/cybertyper", { replace: true });
  }

  function show(next: Session | null) {
    setSession(next);
    setFinished(null);
    setAfresh(false);
    action.clear();
  }

  function newGame() {
    show(null);
    setAfresh(true);
  }

  if (session && !finished) return <PlayScene session={session} onFinished={setFinished} />;
  const starter = { ...action, start, race };
  return (
    <Backdrop>
      {finished ? (
        <ResultScene {...finished} starter={starter} onNewGame={newGame} />
      ) : (
        <StartScene starter={starter} afresh={afresh} />
      )}
      {daily && (
        <DailyDialog game="cybertyper" title="CyberTyper 2026" onStart={playDaily}>
          {DAILY}
        </DailyDialog>
      )}
    </Backdrop>
  );
}

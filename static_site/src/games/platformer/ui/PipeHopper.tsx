import { type ReactNode, useEffect, useState } from "react";
import { useLocation, useRoute } from "wouter";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { useMusic } from "../../../kit/music.ts";
import { startDailyRun } from "../api.ts";
import { DAILY } from "../boards.ts";
import { followLayout } from "../keyLabels.ts";
import { Session } from "../session.ts";
import { MENU_SONG } from "../sound.ts";
import Attract from "./Attract.tsx";
import { GhostRace } from "./GhostRace.tsx";
import { PlayScene } from "./PlayScene.tsx";
import { StageSelect } from "./StageSelect.tsx";
import { StartMenu } from "./StartMenu.tsx";
import { Watch } from "./Watch.tsx";
import "./platformer.css";

export default function PipeHopper() {
  const [, path] = useRoute("/platformer/:page/:id?");
  useEffect(followLayout, []);
  return (
    <div className="hopper relative h-full">
      {path?.page === "watch" && path.id ? (
        <Watch key={path.id} id={path.id} />
      ) : (
        <Game daily={path?.page === "daily"} ghost={path?.page === "ghost" ? path.id : undefined} />
      )}
    </div>
  );
}

function Game({ daily, ghost }: { daily: boolean; ghost?: string }) {
  const [, navigate] = useLocation();
  const [entered, setEntered] = useState(false);
  const [assist, setAssist] = useState(false);
  const [session, setSession] = useState<Session | null>(null);

  function play(started: Session) {
    setSession(started);
    setEntered(true);
    const atEntrance = /^\/platformer\/(daily|ghost)/.test(location.pathname);
    if (atEntrance) navigate("/platformer", { replace: true });
  }
  const playDaily = async () => play(new Session(await startDailyRun()));

  if (session) {
    const quit = () => setSession(null);
    return <PlayScene key={session.ticket.id} session={session} onStarted={play} onQuit={quit} />;
  }
  return (
    <Menu>
      {ghost ? (
        <GhostRace run={ghost} assist={assist} onStarted={play} />
      ) : entered ? (
        <StageSelect assist={assist} onAssist={setAssist} onStarted={play} />
      ) : (
        <StartMenu onPlay={() => setEntered(true)} />
      )}
      {daily && (
        <DailyDialog game="platformer" title="Pipe Hopper" onStart={playDaily}>
          {DAILY}
        </DailyDialog>
      )}
    </Menu>
  );
}

function Menu({ children }: { children: ReactNode }) {
  useMusic(MENU_SONG);
  return (
    <>
      <Attract />
      <div className="relative grid h-full grid-cols-1 place-items-center overflow-y-auto p-3">
        {children}
      </div>
    </>
  );
}

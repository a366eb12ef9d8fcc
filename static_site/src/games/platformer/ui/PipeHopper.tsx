import { lazy, type ReactNode, useEffect, useState } from "react";
import { useLocation, useRoute } from "wouter";
import { useMusic } from "../../../kit/music.ts";
import { useStocked } from "../../../kit/stock.ts";
import { NEW_STAGE } from "../boards.ts";
import { followWith, openDaily, type StageSession } from "../campaign.ts";
import { followLayout } from "../keyLabels.ts";
import { OPEN_STAGES } from "../offline.ts";
import { MENU_SONG } from "../sound.ts";
import Attract from "./Attract.tsx";
import { Dailies } from "./Dailies.tsx";
import { GameOver } from "./GameOver.tsx";
import { GhostRace } from "./GhostRace.tsx";
import { LeaderboardButton } from "./Leaderboard.tsx";
import { PlayScene } from "./PlayScene.tsx";
import { StageSelect } from "./StageSelect.tsx";
import { StartMenu } from "./StartMenu.tsx";
import { Watch } from "./Watch.tsx";
import "./platformer.css";

const Browser = lazy(() => import("../published/Browser.tsx"));
const Duel = lazy(() => import("./Duel.tsx"));
const ContestPage = lazy(() => import("./ContestPage.tsx"));
const StagePage = lazy(() => import("../published/StagePage.tsx"));

const Maker = lazy(() => import("../maker/Maker.tsx"));

export default function PipeHopper() {
  const [, path] = useRoute("/platformer/:page/:id?");
  const [, contest] = useRoute("/platformer/contest/:club_id/:contest_id");
  useEffect(followLayout, []);
  useStocked(OPEN_STAGES);
  return (
    <div className="hopper relative h-full">
      {contest ? (
        <ContestPage key={contest.contest_id} at={contest} />
      ) : path?.page === "watch" && path.id ? (
        <Watch key={path.id} id={path.id} />
      ) : path?.page === "duel" && path.id ? (
        <Duel key={path.id} id={path.id} />
      ) : path?.page === "make" ? (
        <Maker id={path.id} />
      ) : path?.page === "stages" ? (
        <Browser />
      ) : path?.page === "stage" ? (
        <StagePage key={path.id} id={path.id ?? "-"} />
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
  const [session, setSession] = useState<StageSession | null>(null);

  function play(started: StageSession) {
    setSession(started);
    setEntered(true);
    const atEntrance = /^\/platformer\/(daily|ghost)/.test(location.pathname);
    if (atEntrance) navigate("/platformer", { replace: true });
  }
  const playDaily = async (stage: string) => play(await openDaily(stage));

  if (session) {
    const quit = () => setSession(null);
    const { day, stage } = session.ticket;
    const shared = { session, onStarted: play, onQuit: quit };
    return (
      <PlayScene
        {...shared}
        again={day ? undefined : () => followWith(session, stage.id)}
        medals={session.ticket.assist ? null : session.ticket.trial?.medals}
        pauseMenu={<LeaderboardButton stage={stage.id === NEW_STAGE ? undefined : stage.id} />}
        result={(restart) =>
          session.delivery && <GameOver {...shared} restart={restart} delivery={session.delivery} />
        }
      />
    );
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
      {daily && <Dailies onStart={playDaily} />}
    </Menu>
  );
}

function Menu({ children }: { children: ReactNode }) {
  useMusic(MENU_SONG);
  return (
    <>
      <Attract />
      <div className="relative grid h-full grid-cols-1 place-items-center overflow-y-auto p-3 max-sm:scroll-pb-16">
        {children}
      </div>
    </>
  );
}

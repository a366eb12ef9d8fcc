import { type ReactNode, useState } from "react";
import { useLocation, useRoute } from "wouter";
import { useMember } from "../../../kit/account.ts";
import { ApiError } from "../../../kit/api.ts";
import { DailyDialog } from "../../../kit/daily/Daily.tsx";
import { useMusic } from "../../../kit/music.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { fetchReplay, type Replay, startRun } from "../api.ts";
import { DAILY } from "../boards.ts";
import { canRace } from "../ghost.ts";
import { Session } from "../session.ts";
import { MENU_SONG } from "../sound.ts";
import Attract from "./Attract.tsx";
import { PlayScene } from "./PlayScene.tsx";
import { StageSelect } from "./StageSelect.tsx";
import { StartMenu } from "./StartMenu.tsx";
import { Watch } from "./Watch.tsx";
import "./platformer.css";

export default function PipeHopper() {
  const [, path] = useRoute("/platformer/:page/:id?");
  return (
    <div className="hopper relative h-full">
      {path?.page === "watch" && path.id ? (
        <Watch key={path.id} id={path.id} />
      ) : (
        <Game daily={path?.page === "daily"} rival={path?.page === "ghost" ? path.id : undefined} />
      )}
    </div>
  );
}

function Game({ daily, rival }: { daily: boolean; rival?: string }) {
  const [, navigate] = useLocation();
  const [entered, setEntered] = useState(false);
  const [assist, setAssist] = useState(false);
  const [session, setSession] = useState<Session | null>(null);
  const { run, error } = useAction();
  const member = useMember();

  async function begin(stage: string, options: { ghost?: Replay; daily?: boolean }) {
    const ticket = await startRun(stage, assist, options.daily);
    if (options.ghost && !canRace(options.ghost, ticket))
      throw new ApiError(409, "old_ghost", "That ghost ran an earlier version of this stage.");
    setSession(new Session(ticket, options.ghost));
    setEntered(true);
    navigate("/platformer", { replace: true });
  }
  const race = (id: string) =>
    run(() => fetchReplay(id).then((ghost) => begin(ghost.stage.id, { ghost })));
  function play(stage: string) {
    const ghost = session?.ghost?.replay;
    void run(() => begin(stage, { ghost: ghost?.stage.id === stage ? ghost : undefined }));
  }

  return (
    <>
      {session ? (
        <PlayScene
          key={session.ticket.id}
          session={session}
          onPlay={play}
          onQuit={() => setSession(null)}
        />
      ) : (
        <Menu>
          {rival ? (
            <div className="panel grid gap-3 text-center">
              <h1 className="font-display text-gold">Ghost race</h1>
              <p>The ghost plays in a world of its own, so it cannot touch yours.</p>
              <button type="button" className="button button-main" onClick={() => race(rival)}>
                Go
              </button>
              <button type="button" className="button" onClick={() => navigate("/platformer")}>
                Back
              </button>
            </div>
          ) : entered ? (
            <StageSelect
              key={member?.id}
              assist={assist}
              onAssist={setAssist}
              onPick={play}
              onRace={race}
            />
          ) : (
            <StartMenu onPlay={() => setEntered(true)} />
          )}
          {daily && (
            <DailyDialog
              game="platformer"
              title="Pipe Hopper"
              onStart={() => {
                navigate("/platformer", { replace: true });
                void run(() => begin("1-1", { daily: true }));
              }}
            >
              {DAILY}
            </DailyDialog>
          )}
        </Menu>
      )}
      <Failure of={{ error }} className="panel absolute inset-x-3 top-3 mx-auto w-fit" />
    </>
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

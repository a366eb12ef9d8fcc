import { type ReactNode, useRef, useState } from "react";
import { useMember } from "../../../kit/account.ts";
import { messageOf } from "../../../kit/api.ts";
import { useMusic } from "../../../kit/music.ts";
import { startRun } from "../api.ts";
import { Session } from "../session.ts";
import { MENU_SONG } from "../sound.ts";
import Attract from "./Attract.tsx";
import { PlayScene } from "./PlayScene.tsx";
import { StageSelect } from "./StageSelect.tsx";
import { StartMenu } from "./StartMenu.tsx";
import "./platformer.css";

export default function PipeHopper() {
  const [entered, setEntered] = useState(false);
  const [assist, setAssist] = useState(false);
  const [session, setSession] = useState<Session | null>(null);
  const [error, setError] = useState("");
  const starting = useRef(false);
  const member = useMember();

  async function play(stage: string) {
    if (starting.current) return;
    starting.current = true;
    setError("");
    await startRun(stage, assist).then(
      (ticket) => setSession(new Session(ticket)),
      (failure) => setError(messageOf(failure)),
    );
    starting.current = false;
  }

  return (
    <div className="hopper relative h-full">
      {session ? (
        <PlayScene
          key={session.ticket.id}
          session={session}
          onPlay={play}
          onQuit={() => setSession(null)}
        />
      ) : (
        <Menu>
          {entered ? (
            <StageSelect key={member?.id} assist={assist} onAssist={setAssist} onPick={play} />
          ) : (
            <StartMenu onPlay={() => setEntered(true)} />
          )}
        </Menu>
      )}
      {error && (
        <p role="alert" className="panel absolute inset-x-3 top-3 mx-auto w-fit text-alarm">
          {error}
        </p>
      )}
    </div>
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

import { Pause } from "lucide-react";
import { useRef, useState } from "react";
import { useMember } from "../../../kit/account.ts";
import { BoardDialog } from "../../../kit/boards/BoardDialog.tsx";
import { useKey, useLookedAway } from "../../../kit/input.ts";
import { useMusic } from "../../../kit/music.ts";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { BOARDS, boardOf } from "../boards.ts";
import { Controls } from "../controls.ts";
import { JUMP, RIGHT } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import { ENDINGS, WORLD_SONGS } from "../sound.ts";
import { GameOver } from "./GameOver.tsx";
import { Hud } from "./Hud.tsx";
import { KeyList } from "./KeysDialog.tsx";
import { TouchPad } from "./TouchPad.tsx";
import { usePlay } from "./usePlay.ts";

const INTRO_S = 5;
const BASICS = RIGHT | JUMP;

interface Props {
  session: Session;
  onPlay(stage: string): void;
  onQuit(): void;
}

export function PlayScene({ session, onPlay, onQuit }: Props) {
  const { world, ticket } = session;
  const { stage } = ticket;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [controls] = useState(() => new Controls());
  const [paused, setPaused] = useState(false);
  const [over, setOver] = useState(false);
  const pause = () => setPaused(!world.outcome);
  const figures = usePlay({
    session,
    controls,
    canvas,
    paused,
    onStartButton: () => (paused ? setPaused(false) : pause()),
    onEnd: () => setOver(true),
  });
  // The card stays for a player who has not found out how to go and to jump.
  const introducing =
    stage.seconds - figures.seconds < INTRO_S || (session.tried & BASICS) !== BASICS;
  useKey("Escape", pause);
  useLookedAway(pause);
  const worldSong = paused ? null : (WORLD_SONGS[stage.id.charAt(0)] ?? null);
  useMusic(world.outcome ? (over ? ENDINGS[world.outcome] : null) : worldSong);

  return (
    <div className="relative flex h-full flex-col justify-center bg-night">
      <div className="relative flex min-h-0 flex-1 items-end justify-center overflow-hidden portrait:max-h-[100vw] portrait:items-center">
        <canvas
          ref={canvas}
          role="img"
          aria-label={stage.title}
          className="shrink-0 [image-rendering:pixelated]"
        />
        <Hud name={useMember()?.nickname ?? "Guest"} figures={figures}>
          <button
            type="button"
            className="icon-button bg-night/60 text-ink"
            aria-label="Pause"
            onClick={pause}
          >
            <Pause aria-hidden />
          </button>
        </Hud>
        {introducing && !world.outcome && (
          <div className="absolute inset-x-3 top-[20%] mx-auto w-fit animate-rise bg-night/85 px-4 py-2 text-center">
            <h1 className="py-1 font-display text-xs text-gold sm:text-xl">
              {stage.id} {stage.title}
            </h1>
            <p className="max-sm:text-sm">
              {session.ghost
                ? `Racing the ghost of ${session.ghost.replay.about.name}`
                : stage.hint}
            </p>
            <KeyList />
          </div>
        )}
      </div>
      {!over && <TouchPad controls={controls} />}
      {introducing && !over && (
        <p className="absolute inset-x-0 top-3 hidden text-center text-sm text-dim any-pointer-coarse:portrait:block">
          Turn your screen sideways for a bigger view.
        </p>
      )}
      {paused && (
        <Dialog title="Paused" onClose={() => setPaused(false)}>
          <div className="grid gap-3">
            <button type="button" className="button button-main" onClick={() => setPaused(false)}>
              Continue
            </button>
            {!ticket.day && (
              <button
                type="button"
                className="button"
                onClick={() => {
                  setPaused(false);
                  onPlay(stage.id);
                }}
              >
                Restart
              </button>
            )}
            <button type="button" className="button" onClick={onQuit}>
              Quit
            </button>
            <BoardDialog boards={BOARDS} first={boardOf(stage.id)} />
            <KeyList />
          </div>
        </Dialog>
      )}
      {over && session.delivery && (
        <GameOver session={session} delivery={session.delivery} onPlay={onPlay} onQuit={onQuit} />
      )}
    </div>
  );
}

import { type ReactNode, useRef, useState } from "react";
import { AllowanceLeft, useDailyClock } from "../../../kit/daily/Daily.tsx";
import { useKey, useLookedAway } from "../../../kit/input.ts";
import { useMusic } from "../../../kit/music.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure } from "../../../kit/ui/Action.tsx";
import { AskBeforeLeaving } from "../../../kit/ui/AskBeforeLeaving.tsx";
import { UnrankedTag } from "../../../kit/ui/OfflineNote.tsx";
import { dailyAt, NEW_STAGE } from "../boards.ts";
import { Controls } from "../controls.ts";
import { JUMP, RIGHT } from "../rules/tuning.ts";
import type { Session } from "../session.ts";
import { ENDINGS, songOf } from "../sound.ts";
import { Hud } from "./Hud.tsx";
import { KeyList } from "./KeysDialog.tsx";
import { PauseDialog } from "./PauseDialog.tsx";
import { RunClock } from "./RunClock.tsx";
import { TouchPad } from "./TouchPad.tsx";
import { MedalTimes } from "./TrialResult.tsx";
import { usePlay } from "./usePlay.ts";
import { type Restart, useRestart } from "./useRestart.ts";

const INTRO_S = 5;
const BASICS = RIGHT | JUMP;

interface Props<S extends Session> {
  session: S;
  /** Readies a run on a new ticket. It is called ahead of need. Without it there is one try. */
  again?(): S | Promise<S>;
  /** Show this session in place of the last. */
  onStarted(session: S): void;
  onQuit(): void;
  /** Names the pause menu's way out. */
  quitLabel?: string;
  /** More buttons for the pause menu. */
  pauseMenu?: ReactNode;
  /** The longest times that earn gold, silver and bronze, in ticks. */
  medals?: number[] | null;
  /** Says what the run is for, on its opening card. */
  intro?: ReactNode;
  /** While it is given, the run stands still. The first button calls it. */
  onBegin?(): void;
  /** Called after each tick of the rules, up to the one that ends the run. */
  onTick?(session: S): void;
  /** Draws the screen that follows the run. */
  result(restart: Restart): ReactNode;
}

/** Plays a session of any stage. Give it no `key`, so that held keys outlast a restart. */
export function PlayScene<S extends Session>(props: Props<S>) {
  const [controls] = useState(() => new Controls());
  return <Run key={props.session.serial} {...props} controls={controls} />;
}

function Run<S extends Session>({ controls, ...props }: Props<S> & { controls: Controls }) {
  const { session } = props;
  const { world, ticket, rival } = session;
  const { stage } = ticket;
  const canvas = useRef<HTMLCanvasElement>(null);
  const restart = useRestart(session, props.again, props.onStarted);
  const [paused, setPaused] = useState(false);
  const [over, setOver] = useState(false);
  const clock = useDailyClock(dailyAt(ticket.stage.id).game, ticket.day);
  const pause = () => setPaused(!world.outcome);
  const figures = usePlay({
    session,
    controls,
    canvas,
    paused,
    onBegin: props.onBegin,
    onStartButton: () => (paused ? setPaused(false) : pause()),
    onTick() {
      restart.prepare();
      props.onTick?.(session);
    },
    onUncovered: pause,
    onEnd: () => setOver(true),
  });
  // The card stays for a player who has not found out how to go and to jump.
  const introducing =
    !session.repeated &&
    !world.outcome &&
    (stage.seconds - figures.seconds < INTRO_S || (session.tried & BASICS) !== BASICS);
  useKey("Escape", pause);
  useLookedAway(() => props.onBegin || pause());
  const worldSong = paused ? null : songOf(stage);
  useMusic(world.outcome ? (over ? ENDINGS[world.outcome] : null) : worldSong);

  return (
    <div data-fills-screen data-over={over || undefined} className="play-scene">
      <div className="flex min-h-0 flex-1 flex-col justify-center" inert={over}>
        <div className="relative flex min-h-0 flex-1 items-end justify-center overflow-hidden portrait:max-h-[100vw] portrait:items-center">
          <canvas
            ref={canvas}
            role="img"
            aria-label={stage.title}
            className="shrink-0 [image-rendering:pixelated]"
          />
          <Hud figures={figures} rival={rival} ticksToBeat={session.ticksToBeat} onPause={pause}>
            <RunClock
              session={session}
              medals={props.medals}
              onRestart={props.again && restart.now}
            />
          </Hud>
          {ticket.offline && <UnrankedTag className="bottom-1 left-1/2 -translate-x-1/2" />}
          {introducing && (
            <div className="intro-card">
              <h1 className="py-1 font-display text-xs text-gold sm:text-xl short:py-0 short:text-[10px]">
                {stage.id && stage.id !== NEW_STAGE && `${stage.id} `}
                {stage.title}
              </h1>
              {props.intro}
              <p>{rival ? `Racing the ghost of ${rival}` : stage.hint}</p>
              <KeyList restarts={Boolean(props.again)} />
              {props.onBegin && <p className="mt-1 font-bold text-lime">Move or jump to start</p>}
            </div>
          )}
        </div>
      </div>
      <TouchPad controls={controls} pipe={figures.pipe} />
      {introducing && (
        <p className="absolute inset-x-0 top-3 hidden text-center text-sm text-dim any-pointer-coarse:portrait:block">
          Turn your screen sideways for a bigger view.
        </p>
      )}
      {paused && (
        <PauseDialog
          daily={Boolean(ticket.day)}
          restart={props.again && restart}
          quitLabel={props.quitLabel}
          onQuit={props.onQuit}
          onContinue={() => {
            restart.clear();
            setPaused(false);
          }}
        >
          {props.pauseMenu}
          {props.medals && <MedalTimes medals={props.medals} best={session.toBeat.ticks} />}
          {ticket.day && <AllowanceLeft clock={clock} ticks={world.tick} />}
        </PauseDialog>
      )}
      {!paused && !over && (
        <Failure of={restart} className="absolute inset-x-3 top-1/2 mx-auto w-fit bg-night p-2" />
      )}
      {over && props.result(restart)}
      {!world.outcome && session.counts && !props.onBegin && (
        <AskBeforeLeaving onAsk={pause} onLeave={props.onQuit} unsaved={Boolean(ticket.day)}>
          {ticket.day ? "This is today's one try, and it" : "This run"} would end with no score.
        </AskBeforeLeaving>
      )}
      {session.delivery && <UnsentGuard delivery={session.delivery} />}
    </div>
  );
}

/** The outbox still sends a result that is left, but the player would not see what became of it. */
function UnsentGuard(props: { delivery: NonNullable<Session["delivery"]> }) {
  const delivery = useStore(props.delivery);
  if (["delivered", "refused", "offline"].includes(delivery.state)) return null;
  return (
    <AskBeforeLeaving unsaved={delivery.state === "waiting" && !delivery.survivesReload}>
      Your result has not reached the arcade yet. It will be sent later if you leave.
    </AskBeforeLeaving>
  );
}

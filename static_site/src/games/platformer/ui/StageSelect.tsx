import { Ghost, Keyboard, Lock } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Link } from "wouter";
import { penOf } from "../../../kit/canvas.ts";
import { figure } from "../../../kit/format.ts";
import { STILL } from "../../../kit/loop.ts";
import { useApi } from "../../../kit/query.ts";
import { useStore } from "../../../kit/store.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { fetchReplay, type StageId, type StageInfo } from "../api.ts";
import { openSession, type StageSession } from "../campaign.ts";
import { Demonstration } from "../demonstration.ts";
import { chosenKeys } from "../keys.ts";
import { GEM } from "../render/bestiary.ts";
import { Icon } from "./Icon.tsx";
import { KeysDialog } from "./KeysDialog.tsx";
import { LeaderboardButton } from "./Leaderboard.tsx";

interface Props {
  assist: boolean;
  onAssist(assist: boolean): void;
  onStarted(session: StageSession): void;
}

export function StageSelect({ assist, onAssist, onStarted }: Props) {
  const [remapping, setRemapping] = useState(false);
  const [picked, setPicked] = useState<StageId | null>(null);
  const { notice } = useStore(chosenKeys);
  const starter = useAction();

  function play(stage: StageId, ghostRun?: string | null) {
    void starter.run(async () => {
      setPicked(stage);
      return openSession(stage, assist, ghostRun ? await fetchReplay(ghostRun) : undefined);
    }, onStarted);
  }

  return (
    <div className="panel grid w-[min(60rem,100%)] gap-4">
      <h1 className="text-center font-display text-gold sm:text-2xl">Choose a stage</h1>
      <Loaded from={useApi("/api/platformer/stages")}>
        {({ stages }) => (
          <ul className="grid grid-cols-2 gap-3 md:grid-cols-3 short:grid-cols-3">
            {stages.map((stage) => (
              <li key={stage.id} className="relative flex flex-col">
                <StageCard
                  stage={stage}
                  busy={starter.busy && stage.id === picked}
                  onPick={() => play(stage.id)}
                />
                {stage.best_run && (
                  <button
                    type="button"
                    className="icon-button absolute top-1 right-1 bg-night/80 text-ink"
                    title="Race your best"
                    aria-label={`Race your best in ${stage.title}`}
                    onClick={() => play(stage.id, stage.best_run)}
                  >
                    <Ghost aria-hidden />
                  </button>
                )}
                {stage.id === picked && <Failure of={starter} className="pt-1 text-sm" />}
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <div className="flex flex-wrap items-center gap-3">
        <label className="mr-auto flex min-h-11 items-center gap-2">
          <input
            type="checkbox"
            className="size-5"
            checked={assist}
            onChange={(event) => onAssist(event.target.checked)}
          />
          Assist: slower, endless lives, unranked
        </label>
        <button type="button" className="button" onClick={() => setRemapping(true)}>
          <Keyboard size={16} aria-hidden />
          Keys
        </button>
        <Link href="/platformer/daily" className="button">
          Daily
        </Link>
        <LeaderboardButton />
      </div>
      {notice && <p className="text-sm text-gold">{notice}</p>}
      {remapping && <KeysDialog onClose={() => setRemapping(false)} />}
    </div>
  );
}

function StageCard({ stage, busy, onPick }: { stage: StageInfo; busy: boolean; onPick(): void }) {
  const { id, title, look, locked, cleared, best } = stage;
  return (
    <button
      type="button"
      disabled={locked}
      aria-busy={busy}
      onClick={onPick}
      className="relative flex grow flex-col aria-busy:animate-pulse border-3 border-edge bg-night text-left transition enabled:hover:-translate-y-1 enabled:hover:border-gold"
    >
      <span className={locked ? "brightness-45 saturate-50" : ""}>
        <Picture look={look} />
      </span>
      <span className="outlined absolute top-2 left-2 font-display">{id}</span>{" "}
      <span className="flex w-full items-center gap-2 px-2 py-1.5">
        <span className="flex-1 leading-tight">
          <b className="block">{title}</b>{" "}
          <span className={`text-sm ${cleared ? "text-lime" : "text-dim"}`}>
            {locked ? "Locked" : cleared ? "Cleared" : "Open"}
            {best !== null && `, best ${figure(best)}`}
          </span>
        </span>
        {locked && <Lock size={20} className="text-dim" aria-hidden />}
        {stage.secret_found && (
          <span role="img" aria-label="Secret found">
            <Icon of={GEM} />
          </span>
        )}
      </span>
    </button>
  );
}

function Picture({ look }: Pick<StageInfo, "look">) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (canvas.current) new Demonstration(look).draw(penOf(canvas.current), STILL);
  }, [look]);
  return (
    <canvas ref={canvas} width={288} height={144} className="w-full [image-rendering:pixelated]" />
  );
}

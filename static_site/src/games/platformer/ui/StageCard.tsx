import { Ghost, Lock, Timer } from "lucide-react";
import { figure } from "../../../kit/format.ts";
import type { StageInfo } from "../api.ts";
import { GEM } from "../render/bestiary.ts";
import { medalFor, timeOf } from "../times.ts";
import { Icon } from "./Icon.tsx";
import { Medal } from "./Medal.tsx";
import { StagePicture } from "./StagePicture.tsx";

interface Props {
  stage: StageInfo;
  /** It is the first that is open and not yet cleared. */
  upNext: boolean;
  busy: boolean;
  onPlay(): void;
  onRace(run: string, by: "score" | "time"): void;
}

/** A stage as its own picture, with what the player has won there. */
export function StageCard({ stage, upNext, busy, onPlay, onRace }: Props) {
  const { id, title, look, picture, locked, cleared, best, trial } = stage;
  const medal = medalFor(trial.best, trial.medals);
  const races = [
    ["score", stage.best_run, "Race your best", Ghost],
    ["time", trial.best_run, "Race your fastest time", Timer],
  ] as const;
  return (
    <>
      <button
        type="button"
        disabled={locked}
        aria-busy={busy}
        data-up-next={upNext || undefined}
        onClick={onPlay}
        className="stage-card"
      >
        <StagePicture
          stage={{ look, rows: picture }}
          className={locked ? "brightness-75 saturate-70" : ""}
        />
        <span className="outlined absolute top-2 left-2 flex items-center gap-2 font-display">
          {id}
          {upNext && (
            <span aria-hidden className="stage-go">
              Go!
            </span>
          )}
        </span>{" "}
        <span className="absolute inset-x-0 bottom-0 flex items-center gap-1.5 bg-night px-2 py-0.5">
          <span className="min-w-0 flex-1 leading-tight">
            <b className="block truncate">{title}</b>{" "}
            <span className={`block truncate text-xs ${cleared ? "text-lime" : "text-dim"}`}>
              {locked ? "Locked" : cleared ? "Cleared" : "Open"}
              {trial.best !== null && ` in ${timeOf(trial.best ?? 0)}`}
              {best !== null && `, best ${figure(best)}`}
            </span>
          </span>
          {locked ? (
            <Lock size={20} className="text-dim" aria-hidden />
          ) : (
            <span className="flex items-center gap-1.5 sm:max-lg:absolute sm:max-lg:right-0 sm:max-lg:bottom-full sm:max-lg:bg-night/80 sm:max-lg:px-1">
              <span
                role="img"
                aria-label={stage.secret_found ? "Secret found" : "Secret still hidden"}
                className={stage.secret_found ? "" : "opacity-35 grayscale"}
              >
                <Icon of={GEM} />
              </span>
              {trial.medals && <Medal of={medal ?? "Bronze"} earned={Boolean(medal)} />}
            </span>
          )}
        </span>
      </button>
      <span className="absolute top-1.5 right-1.5 flex gap-1">
        {races.map(
          ([by, run, label, Glyph]) =>
            run && (
              <button
                key={by}
                type="button"
                className="icon-button rounded-none bg-night/75 text-ink"
                title={label}
                aria-label={`${label} in ${title}`}
                onClick={() => onRace(run, by)}
              >
                <Glyph aria-hidden />
              </button>
            ),
        )}
      </span>
    </>
  );
}

import { useMemo } from "react";
import { Redirect, useLocation } from "wouter";
import { plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Failure, useAction } from "../../../kit/ui/Action.tsx";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import type { Replay } from "../api.ts";
import { openSession, type StageSession } from "../campaign.ts";
import { endOf } from "../ghost.ts";
import { timeOf } from "../times.ts";

interface Props {
  run: string;
  assist: boolean;
  onStarted(session: StageSession): void;
}

/** Says whose ghost is to be raced, and starts the race. */
export function GhostRace({ run, assist, onStarted }: Props) {
  const [, navigate] = useLocation();
  const starter = useAction();
  const replay = useApi("/api/platformer/replays/{run_id}", {
    params: { path: { run_id: run } },
    options: { fixed: true },
  });
  const shared = /^stage:(.+)/.exec(replay.value?.about.variant ?? "")?.[1];
  if (shared) return <Redirect replace to={`/platformer/stage/${shared}?ghost=${run}`} />;
  return (
    <div className="panel grid w-[min(30rem,100%)] grid-cols-1 gap-3 text-center short:gap-2">
      <h1 className="font-display text-gold">Ghost race</h1>
      <Loaded from={replay}>
        {(ghost) => (
          <>
            <p>
              <b translate="no">{ghost.about.name}</b> scored {plural(ghost.about.score, "point")}{" "}
              in {ghost.stage.id} {ghost.stage.title}. Score more to win.
            </p>
            <p className="text-sm text-dim">
              The ghost plays in a world of its own, so it cannot touch yours.
            </p>
            <button
              type="button"
              className="button button-main"
              onClick={() =>
                starter.run(() => openSession(ghost.stage.id, assist, ghost), onStarted)
              }
            >
              Go
            </button>
            <ByTime
              ghost={ghost}
              onPick={() =>
                starter.run(() => openSession(ghost.stage.id, assist, ghost, "time"), onStarted)
              }
            />
          </>
        )}
      </Loaded>
      <Failure of={starter} />
      <button type="button" className="button" onClick={() => navigate("/platformer")}>
        Back
      </button>
    </div>
  );
}

function ByTime({ ghost, onPick }: { ghost: Replay; onPick(): void }) {
  const { outcome, tick } = useMemo(() => endOf(ghost), [ghost]);
  if (outcome !== "won") return null;
  return (
    <button type="button" className="button" onClick={onPick}>
      Or beat its {timeOf(tick)}
    </button>
  );
}

/** Pipe Hopper in the console: a reported stage from end to end, a try of it, and held runs. */
import { useEffect, useMemo, useRef, useState } from "react";
import { penOf } from "../../kit/canvas.ts";
import type { Inspected, StaffViews } from "../../kit/staff.ts";
import { newSeed } from "../../kit/stock.ts";
import { playable } from "../../kit/versions.ts";
import type { Replay } from "./api.ts";
import { followLayout } from "./keyLabels.ts";
import { drawStill } from "./render/still.ts";
import { ROWS } from "./rules/tuning.ts";
import { VERSIONS } from "./rules/versions.ts";
import { Session, type Terms } from "./session.ts";
import { PlayScene } from "./ui/PlayScene.tsx";
import { Showing } from "./ui/Watch.tsx";
import "./ui/platformer.css";

const TILE_PX = 16;
/** In columns. */
const STRIP = 48;

function stageOf({ creation, document }: Inspected): Terms["stage"] {
  return { ...JSON.parse(document), id: undefined, title: creation.title };
}

/** The whole of it, in lines like a text, since blocks can spell or draw anything. */
function Contents({ creation, document }: Inspected) {
  const stage = useMemo(() => stageOf({ creation, document }), [creation, document]);
  const columns = stage.rows[0]?.length ?? 0;
  const starts = Array.from({ length: Math.ceil(columns / STRIP) }, (_, at) => at * STRIP);
  return (
    <>
      <div
        role="img"
        aria-label="The whole stage"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it is scrolled by keyboard
        tabIndex={0}
        className="grid max-h-60 grid-cols-1 gap-1 overflow-y-auto md:max-h-80 md:grid-cols-2"
      >
        {starts.map((from) => (
          <Strip key={from} stage={stage} from={from} columns={Math.min(STRIP, columns - from)} />
        ))}
      </div>
      {stage.hint && (
        <p className="text-sm wrap-anywhere">
          <span className="text-dim">Its hint: </span>
          <bdi translate="no">{stage.hint}</bdi>
        </p>
      )}
    </>
  );
}

function Strip({ stage, from, columns }: { stage: Terms["stage"]; from: number; columns: number }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [left, width, height] = [from * TILE_PX, columns * TILE_PX, ROWS * TILE_PX];
  useEffect(() => {
    if (!canvas.current) return;
    const view = { left, top: 0, width, height };
    drawStill(penOf(canvas.current), stage.rows, stage.look, view, { revealing: true });
  }, [stage, left, width, height]);
  const share = `${(100 * columns) / STRIP}%`;
  return (
    <canvas
      ref={canvas}
      width={width}
      height={height}
      className="rounded"
      style={{ width: share }}
    />
  );
}

/** With endless lives, so that whoever looks can reach the end. */
function Trial({ onDone, ...inspected }: Inspected & { onDone(): void }) {
  function begin(): Session {
    const rules_version = Math.max(...playable(VERSIONS));
    return new Session({ stage: stageOf(inspected), seed: newSeed(), rules_version, assist: true });
  }
  const [session, setSession] = useState(begin);
  useEffect(followLayout, []);
  return (
    <div className="hopper relative h-full">
      <PlayScene
        session={session}
        again={begin}
        onStarted={setSession}
        onQuit={onDone}
        quitLabel="Back to the reports"
        result={() => <Ended onDone={onDone} />}
      />
    </div>
  );
}

function Ended({ onDone }: { onDone(): void }) {
  useEffect(onDone, [onDone]);
  return null;
}

export default {
  creations: { "hopper-stage": { Contents, Trial } },
  Replay: ({ replay }) => (
    <div className="hopper relative h-full">
      <Showing replay={replay as Replay} />
    </div>
  ),
} satisfies StaffViews;

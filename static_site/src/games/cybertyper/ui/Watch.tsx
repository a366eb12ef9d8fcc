import { type ReactNode, useRef, useState } from "react";
import { percent } from "../../../kit/format.ts";
import type { Frame } from "../../../kit/loop.ts";
import { Replayed } from "../../../kit/replays/Replayed.tsx";
import { useReel } from "../../../kit/replays/reel.ts";
import { Theatre } from "../../../kit/replays/Theatre.tsx";
import { playable } from "../../../kit/versions.ts";
import { fetchReplay, type Replay } from "../api.ts";
import { describe } from "../modes.ts";
import { fallingRecording, type Recording, siegeRecording, sprintRecording } from "../recording.ts";
import { City } from "../render/city.ts";
import { Scene } from "../render/scene.ts";
import * as sprint from "../rules/sprint.ts";
import { FULL_HP, TICKS_PER_SECOND } from "../rules/tuning.ts";
import { VERSIONS } from "../rules/versions.ts";
import { SiegeScene } from "../siege/render/scene.ts";
import { Sky } from "../siege/render/sky.ts";
import { Passage } from "../sprint/Passage.tsx";
import { Road } from "../sprint/road.ts";
import type { Picture } from "./useStage.ts";

/** A replay from its start, whatever its mode. */
interface Showing {
  tick(): number;
  step(shown: boolean): boolean;
  draw(frame: Frame): void;
  score(): number;
  /** It changes whenever the `overlay` does. */
  caption(): string;
  overlay?(): ReactNode;
}

/** Painted once, however often the replay is wound back. */
type Scenery = { city: City; sky: Sky };

export function Watch({ id }: { id: string }) {
  return (
    <Replayed id={id} from={fetchReplay}>
      {(replay) => <Screening replay={replay} />}
    </Replayed>
  );
}

export function Screening({ replay }: { replay: Replay }) {
  const { about, player_name, mode, list } = replay;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [scenery] = useState(() => ({ city: new City(), sky: new Sky() }));
  const [shown, setShown] = useState<{ caption: string; overlay?: ReactNode }>({ caption: "" });
  const windTo = useReel(() => rewind(replay, canvas.current as HTMLCanvasElement, scenery));

  function show(tick: number, frame: Frame): number {
    if (!canvas.current) return 0;
    const showing = windTo(tick);
    showing.draw(frame);
    const caption = showing.caption();
    if (caption !== shown.caption) setShown({ caption, overlay: showing.overlay?.() });
    return showing.score();
  }

  const again = list ? `/list/${list}` : mode === "classic" ? "" : `/${mode}`;
  return (
    <Theatre
      about={{ ...about, name: about.name === "Guest" ? player_name : about.name }}
      detail={describe(replay)}
      length={replay.inputs.ticks}
      perSecond={TICKS_PER_SECOND}
      show={show}
      rulesVersions={playable(VERSIONS)}
      action={{ label: "Beat it", href: `/cybertyper${again}` }}
    >
      <div className="typer-play absolute inset-0">
        <canvas ref={canvas} className="size-full" />
        {shown.overlay}
      </div>
      <p className="absolute bottom-2 left-2 rounded bg-night/80 px-2 font-display text-[0.65rem] sm:text-sm">
        {shown.caption}
      </p>
    </Theatre>
  );
}

function rewind(replay: Replay, canvas: HTMLCanvasElement, { city, sky }: Scenery): Showing {
  if (replay.mode === "siege") {
    const recording = siegeRecording(replay);
    const { run } = recording;
    return {
      ...reelOf(recording, new SiegeScene(canvas, run, sky)),
      score: () => run.score,
      caption: () =>
        `Wave ${run.wave}${run.offer.length ? " cleared" : ""} · shield ${percent(run.hp / FULL_HP)} · combo ${run.combo}`,
    };
  }
  if (replay.mode === "sprint") {
    const recording = sprintRecording(replay);
    const { run } = recording;
    const entered: boolean[] = [];
    const note = ({ kind }: sprint.Event) =>
      (kind === "hit" || kind === "wrong") && entered.push(kind === "hit");
    recording.opening.forEach(note);
    return {
      ...reelOf(recording, new Road(canvas, city), note),
      score: () => sprint.wpmTenths(run) / 10,
      caption: () => `${run.keys} keys · ${Math.round(sprint.wpmSoFarTenths(run) / 10)} WPM`,
      overlay: () => (
        <div className="sprint-panel">
          <Passage run={run} entered={entered} />
        </div>
      ),
    };
  }
  const recording = fallingRecording(replay);
  const { run } = recording;
  return {
    ...reelOf(recording, new Scene(canvas, run, city)),
    score: () => run.scoreHalves / 2,
    caption: () => `HP ${percent(run.hp / FULL_HP)} · combo ${run.combo}`,
  };
}

function reelOf<Event>(
  recording: Recording<{ tick: number; over: boolean }, Event>,
  picture: Picture<Event>,
  note?: (event: Event) => void,
) {
  const { run } = recording;
  return {
    tick: () => run.tick,
    draw: (frame: Frame) => picture.draw(frame, { moving: !run.over, hidden: false }),
    step(shown: boolean) {
      if (run.over) return false;
      for (const event of recording.tick()) {
        note?.(event);
        if (shown) picture.show(event);
      }
      return true;
    },
  };
}

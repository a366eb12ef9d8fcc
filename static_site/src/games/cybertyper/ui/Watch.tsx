import { useRef, useState } from "react";
import { percent } from "../../../kit/format.ts";
import type { Frame } from "../../../kit/loop.ts";
import { Replayed } from "../../../kit/replays/Replayed.tsx";
import { useReel } from "../../../kit/replays/reel.ts";
import { Theatre } from "../../../kit/replays/Theatre.tsx";
import { playable } from "../../../kit/versions.ts";
import { fetchReplay, type Replay } from "../api.ts";
import { Recording } from "../recording.ts";
import { City } from "../render/city.ts";
import { Scene } from "../render/scene.ts";
import { FULL_HP, TICKS_PER_SECOND } from "../rules/tuning.ts";
import { VERSIONS } from "../rules/versions.ts";
import { MODES } from "./StartScene.tsx";

export function Watch({ id }: { id: string }) {
  return (
    <Replayed id={id} from={fetchReplay}>
      {(replay) => <Showing replay={replay} />}
    </Replayed>
  );
}

function Showing({ replay }: { replay: Replay }) {
  const { about, player_name, level, mode } = replay;
  const canvas = useRef<HTMLCanvasElement>(null);
  const [city] = useState(() => new City());
  const [caption, setCaption] = useState("");
  const windTo = useReel(() => {
    const recording = new Recording(replay);
    const { run } = recording;
    const scene = canvas.current && new Scene(canvas.current, run, city);
    function step(shown: boolean) {
      if (run.over) return false;
      for (const event of recording.tick()) if (shown) scene?.show(event);
      return true;
    }
    return { run, scene, step, tick: () => run.tick };
  });

  function show(tick: number, frame: Frame): number {
    if (!canvas.current) return 0;
    const { run, scene } = windTo(tick);
    scene?.draw(frame, { moving: !run.over, hidden: false });
    setCaption(`HP ${percent(run.hp / FULL_HP)} · combo ${run.combo}`);
    return run.scoreHalves / 2;
  }

  return (
    <Theatre
      about={{ ...about, name: about.name === "Guest" ? player_name : about.name }}
      detail={`Level ${level} · ${MODES[mode].title}`}
      length={replay.inputs.ticks}
      perSecond={TICKS_PER_SECOND}
      show={show}
      rulesVersions={playable(VERSIONS)}
      action={{ label: "Beat it", href: "/cybertyper" }}
    >
      <div className="absolute inset-0">
        <canvas ref={canvas} className="size-full" />
      </div>
      <p className="absolute bottom-2 left-2 rounded bg-night/80 px-2 font-display text-[0.65rem] sm:text-sm">
        {caption}
      </p>
    </Theatre>
  );
}

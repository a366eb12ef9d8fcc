import { useCallback, useRef, useState } from "react";
import { get, type Schemas } from "../../../kit/api.ts";
import { Dice } from "../../../kit/dice.ts";
import type { Frame } from "../../../kit/loop.ts";
import { Theatre } from "../../../kit/Theatre.tsx";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { Scene } from "../render/scene.ts";
import { advance } from "../rules/falling.ts";
import { press } from "../rules/keys.ts";
import { type Event, newRun, type WordSource } from "../rules/state.ts";
import { LEVELS, type LevelNumber, RULES_VERSION, TICKS_PER_SECOND } from "../rules/tuning.ts";

type Replay = Schemas["TyperReplay"];

/** A jump longer than this is made without its sparks. */
const LONGEST_STRIDE = 90;

function rewind({ level, mode, seed, words, inputs }: Replay, canvas: HTMLCanvasElement) {
  const run = newRun(LEVELS[level as LevelNumber], mode === "overdrive", new Dice(seed));
  const keys = [...inputs.keys];
  const wordAt: WordSource = (index) => {
    const { word = "", points = 0 } = words[index % words.length] ?? {};
    return [word, points];
  };
  let [pressed, lastKeyAt] = [0, 0];

  function playTo(tick: number, show: (event: Event) => void) {
    while (!run.over) {
      const key = keys[pressed];
      if (key !== undefined && lastKeyAt + (inputs.gaps[pressed] ?? 0) === run.tick) {
        [pressed, lastKeyAt] = [pressed + 1, run.tick];
        press(run, key).forEach(show);
      } else if (run.tick < tick) advance(run, wordAt).forEach(show);
      else return;
    }
  }
  return { run, playTo, scene: new Scene(canvas, run) };
}

export function Watch({ id }: { id: string }) {
  const load = useCallback(
    () => get<Replay>(`/module_c/api/replays/${encodeURIComponent(id)}`),
    [id],
  );
  return <Loaded from={useLoad(load)}>{(replay) => <Showing replay={replay} />}</Loaded>;
}

function Showing({ replay }: { replay: Replay }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const reel = useRef<ReturnType<typeof rewind>>(null);
  const [caption, setCaption] = useState("");

  function show(tick: number, frame: Frame): number {
    if (!canvas.current) return 0;
    if (!reel.current || tick < reel.current.run.tick)
      reel.current = rewind(replay, canvas.current);
    const { run, playTo, scene } = reel.current;
    const near = tick - run.tick < LONGEST_STRIDE;
    playTo(tick, (event) => near && scene.show(event));
    scene.draw(frame, { moving: !run.over, hidden: false });
    setCaption(`HP ${run.hp} · combo ${run.combo}`);
    return run.scoreHalves / 2;
  }

  return (
    <Theatre
      about={replay.about}
      length={replay.inputs.ticks}
      perSecond={TICKS_PER_SECOND}
      show={show}
      rulesVersion={RULES_VERSION}
      action={{ label: "Beat it", href: "/cybertyper" }}
    >
      <div className="scanlines absolute inset-0">
        <canvas ref={canvas} className="size-full" />
      </div>
      <p className="absolute top-2 left-3 rounded bg-night/80 px-2 font-display text-sm">
        {caption}
      </p>
    </Theatre>
  );
}

import { useMusic } from "../../../kit/music.ts";
import { Scene } from "../render/scene.ts";
import { TICKS_PER_SECOND, WAVE_TICKS } from "../rules/tuning.ts";
import type { FallingSession } from "../sessions/falling.ts";
import { FEVER_SONG, RUN_SONG, soundOf } from "../sound.ts";
import { useStage } from "./useStage.ts";

const WAVE_NOTICE_TICKS = 2 * TICKS_PER_SECOND;

/** While words fall, what is said stays on the floor beneath them. */
export function FallingStage({ session }: { session: FallingSession }) {
  const { phase, run } = session;
  const playing = phase === "playing";
  const hidden = phase === "paused" || phase === "starved";
  const newWave = run.wave > 1 && run.tick % WAVE_TICKS < WAVE_NOTICE_TICKS;
  const canvas = useStage(
    session,
    (element) => new Scene(element, run),
    (happening) => soundOf(happening, run),
  );
  useMusic(playing ? RUN_SONG : null);
  useMusic(playing && run.feverLeft ? FEVER_SONG : null);
  return (
    <>
      <canvas ref={canvas} className="absolute size-full" />
      <ul aria-label="Falling words" translate="no" className="sr-only">
        {!hidden && run.falling.map(({ text }) => <li key={text}>{text}</li>)}
      </ul>
      {playing && (
        <div
          role="status"
          className="absolute inset-x-0 bottom-[2%] grid grid-cols-[1fr_9rem_1fr] text-center"
        >
          <p className="typer-shout text-[clamp(1rem,4vw,2.6rem)]">
            {run.feverLeft > 0 && "Fever!"}
          </p>
          <p className="typer-shout col-start-3 text-[clamp(1rem,4vw,2.6rem)]">
            {newWave && `Wave ${run.wave}`}
          </p>
        </div>
      )}
    </>
  );
}

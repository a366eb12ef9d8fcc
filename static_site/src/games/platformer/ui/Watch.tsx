import { useRef, useState } from "react";
import type { Frame } from "../../../kit/loop.ts";
import { Replayed } from "../../../kit/replays/Replayed.tsx";
import { useReel } from "../../../kit/replays/reel.ts";
import { Theatre } from "../../../kit/replays/Theatre.tsx";
import { playable } from "../../../kit/versions.ts";
import { fetchReplay, type Replay } from "../api.ts";
import { NEW_STAGE } from "../boards.ts";
import { Ghost, ticksOf } from "../ghost.ts";
import { Scene } from "../render/scene.ts";
import { Viewport } from "../render/viewport.ts";
import { SECOND } from "../rules/tuning.ts";
import { VERSIONS } from "../rules/versions.ts";

export function Watch({ id }: { id: string }) {
  return (
    <Replayed id={id} from={fetchReplay}>
      {(replay) => <Showing replay={replay} />}
    </Replayed>
  );
}

export function Showing({ replay }: { replay: Replay }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [viewport] = useState(() => new Viewport());
  const windTo = useReel(() => {
    const ghost = new Ghost(replay);
    const { world } = ghost;
    const scene = new Scene(world, replay.stage.look);
    function step(shown: boolean) {
      if (shown) scene.beforeTick();
      ghost.tick();
      if (shown) scene.afterTick();
      return !world.outcome;
    }
    return { world, scene, step, tick: () => world.tick };
  });

  function show(tick: number, frame: Frame): number {
    const { world, scene, step } = windTo(tick);
    if (world.outcome) step(true); // the celebration
    if (canvas.current) viewport.draw(canvas.current, scene, frame);
    return world.score;
  }

  const action =
    replay.stage.id === NEW_STAGE
      ? { label: "Play today's stage", href: "/platformer/daily/stage" }
      : { label: "Race this ghost", href: `/platformer/ghost/${replay.about.run}` };
  return (
    <Theatre
      about={replay.about}
      length={ticksOf(replay)}
      perSecond={SECOND}
      show={show}
      rulesVersions={playable(VERSIONS)}
      action={action}
    >
      <div className="absolute inset-0 flex items-end justify-center portrait:items-center">
        <canvas
          ref={canvas}
          role="img"
          aria-label={replay.stage.title}
          className="shrink-0 [image-rendering:pixelated]"
        />
      </div>
    </Theatre>
  );
}

import { useCallback, useRef } from "react";
import type { Frame } from "../../../kit/loop.ts";
import { Theatre } from "../../../kit/Theatre.tsx";
import { Loaded, useLoad } from "../../../kit/ui/Loaded.tsx";
import { fetchReplay, type Replay } from "../api.ts";
import { Ghost } from "../ghost.ts";
import { Scene } from "../render/scene.ts";
import { fitPixels } from "../render/screen.ts";
import { RULES_VERSION, SECOND } from "../rules/tuning.ts";

/** A jump longer than this is made without its dust. */
const LONGEST_STRIDE = 90;

export function Watch({ id }: { id: string }) {
  return (
    <Loaded from={useLoad(useCallback(() => fetchReplay(id), [id]))}>
      {(replay) => <Showing replay={replay} />}
    </Loaded>
  );
}

function Showing({ replay }: { replay: Replay }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const reel = useRef<{ ghost: Ghost; scene: Scene }>(null);

  function show(tick: number, frame: Frame): number {
    if (!reel.current || tick < reel.current.ghost.world.tick) {
      const ghost = new Ghost(replay);
      reel.current = { ghost, scene: new Scene(ghost.world, replay.stage.look) };
    }
    const { ghost, scene } = reel.current;
    const { world } = ghost;
    while (world.tick < tick - LONGEST_STRIDE && !world.outcome) ghost.tick();
    while (world.tick < tick && !world.outcome) scene.follow(() => ghost.tick());
    if (world.outcome) scene.follow(() => {});
    if (canvas.current) scene.draw(fitPixels(canvas.current), frame);
    return world.score;
  }

  const length = replay.inputs.reduce((sum, [ticks]) => sum + ticks, 0);
  const action = { label: "Race this ghost", href: `/platformer/ghost/${replay.about.run}` };
  return (
    <Theatre
      about={replay.about}
      length={length}
      perSecond={SECOND}
      show={show}
      rulesVersion={RULES_VERSION}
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

import { useEffect, useRef } from "react";
import { STILL, startLoop } from "../../../kit/loop.ts";
import { settings } from "../../../kit/settings.ts";
import type { LookName } from "../render/looks.ts";
import { penOf } from "../render/pixels.ts";
import { Scene } from "../render/scene.ts";
import { fitPixels } from "../render/screen.ts";
import { newWorld } from "../rules/setup.ts";
import type { World } from "../rules/state.ts";
import { step } from "../rules/step.ts";
import { SOLID, tileAt } from "../rules/tiles.ts";
import { JUMP, RIGHT, TILE, TILE_SHIFT } from "../rules/tuning.ts";

const STRETCH = [
  ".............ooo........",
  "......B?B?...........f..",
  ".............p..........",
  ".............[]...ooo...",
  "..........w..[]......s..",
  "########################",
  "########################",
];
const LAPS = 8;

function demonstration(): World {
  const rows = [...Array(8).fill(".".repeat(24)), ...STRETCH].map((row: string) =>
    row.repeat(LAPS),
  );
  const world = newWorld(rows, 300, 5, true);
  Object.assign(world, { respawnX: 5 * TILE, respawnY: 13 * TILE, flagX: Infinity });
  Object.assign(world.hero, { x: world.respawnX, y: world.respawnY });
  return world;
}

/** Goes right, and jumps at whatever is ahead. */
function choose(world: World): number {
  const { x, y, vy, floor, jumpHeld } = world.hero;
  const wall = SOLID.has(tileAt(world, (x + 1.5 * TILE) >> TILE_SHIFT, (y - 1) >> TILE_SHIFT));
  const foe = world.creatures.some(
    (other) => other.x > x && other.x < x + 3 * TILE && other.y >= y,
  );
  return RIGHT | ((floor ? (wall || foe) && !jumpHeld : vy < 0) ? JUMP : 0);
}

/** The real rules playing themselves, or with `still`, a picture of a stage's look. */
export default function Attract({ look = "meadow", still }: { look?: LookName; still?: boolean }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const target = canvas.current;
    if (!target) return;
    let world = demonstration();
    let scene = new Scene(world, look);
    function tick() {
      if (world.hero.x > (LAPS - 1) * 24 * TILE) {
        world = demonstration();
        scene = new Scene(world, look);
      }
      scene.follow(() => step(world, choose(world)));
    }
    for (let ticks = 0; ticks < 12; ticks++) tick();
    if (still) return scene.draw(penOf(target), STILL);
    return startLoop(
      () => settings.get().reducedMotion || tick(),
      (frame) => scene.draw(fitPixels(target), frame),
    );
  }, [look, still]);

  if (still)
    return (
      <canvas
        ref={canvas}
        width={288}
        height={144}
        className="w-full [image-rendering:pixelated]"
      />
    );
  return (
    <div className="absolute inset-0 overflow-hidden">
      <canvas
        ref={canvas}
        className="min-h-full min-w-full object-cover [image-rendering:pixelated]"
      />
    </div>
  );
}

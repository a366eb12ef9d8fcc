/** All of a room that stands still: its architecture, its set, and its doors or its centrepiece. */
import type { Scene } from "../api.ts";
import { pathOf } from "./art.ts";
import { Doors } from "./Doors.tsx";
import { Figure } from "./Figure.tsx";
import { CENTRE, SETS, setOf } from "./sets.tsx";
import { Stage, Vault } from "./Vault.tsx";

/** Where the room's own icon stands in each set that has a place for it, and its colour. */
const PLINTHS: Partial<
  Record<keyof typeof SETS, { x: number; foot: number; size: number; tint: string }>
> = {
  monsters: { x: 268, foot: 322, size: 92, tint: "#6b5a48" },
  trap: { x: CENTRE, foot: 326, size: 96, tint: "#8a929e" },
  shrine: { x: CENTRE, foot: 296, size: 120, tint: "#f0e6cc" },
  treasure: { x: CENTRE, foot: 350, size: 150, tint: "#c98a3a" },
  event: { x: CENTRE, foot: 352, size: 180, tint: "#d6b47a" },
};

export function Backdrop({ scene, onDoor }: { scene: Scene; onDoor?(place: number): void }) {
  const { depth, doors = [] } = scene;
  // The title is all that tells an old replay's rooms apart.
  const seed = `${scene.title} ${scene.seed ?? 0}`;
  const set = setOf(scene);
  const leaving = doors.length > 0;
  const plinth = !leaving && PLINTHS[set];
  const opened = set === "treasure" && scene.phase === "cleared" && scene.items.length > 0;
  return (
    <>
      {/* A set would hide the doors, so it is struck when they appear. */}
      <Vault depth={depth} seed={seed} set={leaving ? SETS.monsters : SETS[set]} />
      {leaving && <Doors doors={doors} depth={depth} seed={seed} onPoint={onDoor} />}
      {plinth && (
        <Stage>
          <svg
            x={plinth.x - plinth.size / 2}
            y={plinth.foot - plinth.size}
            width={plinth.size}
            height={plinth.size}
            aria-hidden="true"
          >
            <Figure path={pathOf(opened ? "open-treasure-chest" : scene.icon)} tint={plinth.tint} />
          </svg>
        </Stage>
      )}
    </>
  );
}

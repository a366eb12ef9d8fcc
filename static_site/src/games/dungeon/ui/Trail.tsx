import { Glyph } from "../../../kit/ui/Glyph.tsx";
import { DEPTHS, type Scene } from "../api.ts";
import { pathOf } from "../render/art.ts";

/** The rooms between here and the next checkpoint. */
export function Trail({ scene }: { scene: Scene }) {
  const { depth, cleared, phase, rooms_per_checkpoint: rooms } = scene;
  const here = phase === "cleared" ? cleared - 1 : cleared;
  const lair = depth === DEPTHS.length;
  const stops = Array.from({ length: rooms + 1 }, (_, stop) => stop);
  return (
    <div className="flex min-w-0 grow items-center gap-3">
      <span className="font-display text-sm whitespace-nowrap text-gold">{DEPTHS[depth - 1]}</span>
      <div
        role="img"
        aria-label={`${cleared} of ${rooms} rooms cleared before the ${lair ? "relic" : "checkpoint"}`}
        className="flex min-w-0 flex-1 items-center"
      >
        {stops.map((stop) => (
          <span
            key={stop}
            className={`flex items-center ${stop ? "min-w-0 flex-1" : ""} ${stop <= here ? "text-cyan" : "text-[#7d6a56]"}`}
          >
            {stop > 0 && <span className="h-0.5 flex-1 bg-current" />}
            {stop >= rooms - 1 ? (
              <Glyph
                path={pathOf(
                  stop < rooms ? "crowned-skull" : lair ? "lantern-flame" : "dungeon-gate",
                )}
                className="mx-0.5 size-7"
              />
            ) : (
              <span
                className={`size-3.5 shrink-0 rotate-45 border-2 ${stop < cleared ? "bg-current" : ""} ${stop === here ? "shadow-[0_0_10px_2px]" : ""}`}
              />
            )}
          </span>
        ))}
      </div>
    </div>
  );
}

/** For its author: the whole stage, marked wherever other players have lost a life. */
import { useEffect, useRef, useState } from "react";
import type { Schemas } from "../../../kit/api.ts";
import { type Pen, penOf } from "../../../kit/canvas.ts";
import { plural } from "../../../kit/format.ts";
import { useApi } from "../../../kit/query.ts";
import { Loaded } from "../../../kit/ui/Loaded.tsx";
import { useSize } from "../../../kit/useSize.ts";
import { drawStill } from "../render/still.ts";
import { ROWS } from "../rules/tuning.ts";
import type { Published } from "./api.ts";

type Fall = Schemas["Fall"];
const TILE_PX = 16;

export function FallMap({ published: { id, stage } }: { published: Published }) {
  const query = useApi("/api/platformer/published/{stage_id}/falls", {
    params: { path: { stage_id: id } },
  });
  return (
    <section className="grid grid-cols-1 gap-2">
      <h2 className="font-display text-xs text-gold">Where players fell</h2>
      <Loaded from={query}>{({ falls }) => <Drawn stage={stage} falls={falls} />}</Loaded>
    </section>
  );
}

function Drawn({ stage, falls }: { stage: Published["stage"]; falls: Fall[] }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const lives = falls.reduce((sum, fall) => sum + fall.lives, 0);
  const [worst] = falls.toSorted((a, b) => b.lives - a.lives);
  const columns = stage.rows[0]?.length ?? 0;
  const width = columns * TILE_PX;
  const frame = useRef<HTMLDivElement>(null);
  const shown = useSize(frame)?.width ?? width;
  const [column, setColumn] = useState(worst?.x ?? 0);
  useEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    const { width, height } = canvas.current;
    drawStill(pen, stage.rows, stage.look, { left: 0, top: 0, width, height }, { revealing: true });
    for (const fall of falls.toSorted((a, b) => a.lives - b.lives)) mark(pen, fall, worst ?? fall);
  }, [stage, falls, worst]);
  return (
    <>
      <p className="text-sm text-dim">
        {worst
          ? `${plural(lives, "life", "lives")} lost. The worst spot is in column ${worst.x + 1}, with ${worst.lives}. Only you see this.`
          : "Nobody has lost a life here yet. Each fall will be marked, and only you will see it."}
      </p>
      <div ref={frame} className="mx-auto max-w-full overflow-hidden border-3 border-ink">
        <canvas
          ref={canvas}
          role="img"
          aria-label="Map of falls"
          width={width}
          height={ROWS * TILE_PX}
          style={{
            translate: -Math.round(
              Math.max(0, Math.min(width - shown, (column + 0.5) * TILE_PX - shown / 2)),
            ),
          }}
          className="block max-w-none [image-rendering:pixelated]"
        />
      </div>
      {shown < width && (
        <div className="relative">
          {[...new Set(falls.map(({ x }) => x))].map((x) => (
            <span
              key={x}
              className="absolute top-0 h-2 w-1 bg-[#ff4d6a]"
              style={{ left: `${(100 * x) / columns}%` }}
            />
          ))}
          <input
            type="range"
            aria-label="Move along the stage"
            max={columns - 1}
            value={column}
            onChange={(event) => setColumn(event.target.valueAsNumber)}
            className="block h-11 w-full accent-gold"
          />
        </div>
      )}
    </>
  );
}

/** Draws a cross in a glow that grows with the spot's share of falls, under its count. */
function mark(pen: Pen, { x, y, lives }: Fall, worst: Fall): void {
  const [left, top] = [x * TILE_PX, y * TILE_PX];
  const reach = Math.round((10 * lives) / worst.lives);
  pen.fillStyle = "#ff2d4d66";
  pen.fillRect(left - reach, top - reach, TILE_PX + 2 * reach, TILE_PX + 2 * reach);
  for (const [colour, size] of [
    ["#fff", 4],
    ["#e01236", 2],
  ] as const) {
    pen.fillStyle = colour;
    for (let along = 3; along <= 13; along++) {
      for (const down of [along, TILE_PX - along])
        pen.fillRect(left + along - size / 2, top + down - size / 2, size, size);
    }
  }
  if (lives === 1) return;
  Object.assign(pen, { font: "8px 'Press Start 2P'", textAlign: "center", lineWidth: 3 });
  Object.assign(pen, { strokeStyle: "#1d1430", fillStyle: "#fff", lineJoin: "round" });
  const place = [String(lives), left + TILE_PX / 2, Math.max(8, top - 1)] as const;
  pen.strokeText(...place);
  pen.fillText(...place);
}

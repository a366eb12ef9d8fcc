import { type PointerEvent, useEffect, useRef } from "react";
import { penOf } from "../../../kit/canvas.ts";
import { useStore } from "../../../kit/store.ts";
import { LOOKS } from "../render/looks.ts";
import { box, OUTLINE } from "../render/pixels.ts";
import { BOSSES, LIVING } from "../rules/limits.ts";
import { AIR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import type { Bench } from "./bench.ts";
import { widthOf } from "./drawing.ts";
import { isStray } from "./stray.ts";
import { SIDE } from "./view.ts";

/** A tile's width in the map, while the stage is short enough. */
const WIDEST_TILE_PX = 4;

/** The whole stage at a pixel a tile, with the part in sight framed. Pressing it goes there. */
export function MiniMap({ bench: { editor, view } }: { bench: Bench }) {
  const { rows, look } = useStore(editor.drawing);
  const { faults } = useStore(editor.shown);
  const { left, width } = useStore(view.sight);
  const canvas = useRef<HTMLCanvasElement>(null);
  const columns = widthOf(rows);

  useEffect(() => {
    if (!canvas.current) return;
    const pen = penOf(canvas.current);
    const { sky, soil, brick, stone, pipe } = LOOKS[look];
    const inks = [
      ["#%", soil[1]],
      ["B", brick[1]],
      ["[]", pipe[1]],
      ["o?Mh*kjW", "#ffe14a"],
      ["@CF", "#8cf06a"],
      ["~A", "#f2483f"],
      ["/", OUTLINE],
      [LIVING + BOSSES, "#bd62e0"],
    ];
    box(pen, sky[0], 0, 0, widthOf(rows), ROWS);
    for (const [y, row] of rows.entries()) {
      for (const [x, mark] of [...row].entries()) {
        if (mark === AIR) continue;
        box(pen, inks.find(([marks]) => marks?.includes(mark))?.[1] ?? stone[0], x, y);
      }
    }
  }, [rows, look]);

  function go(event: PointerEvent) {
    const map = event.currentTarget.getBoundingClientRect();
    if (event.type === "pointerdown") {
      if (isStray(event.currentTarget)) return;
      event.currentTarget.setPointerCapture(event.pointerId);
    }
    if (!event.currentTarget.hasPointerCapture(event.pointerId)) return;
    view.centre(((event.clientX - map.left) / map.width) * columns);
  }
  const along = (tiles: number) => `${Math.min(100, (100 * tiles) / columns)}%`;
  const faulty = new Set(faults.flatMap(({ column }) => column ?? []));
  return (
    <div
      role="img"
      aria-label="Map of the whole stage"
      className="maker-map"
      style={{ width: columns * WIDEST_TILE_PX }}
      onPointerDown={go}
      onPointerMove={go}
    >
      <canvas ref={canvas} width={columns} height={ROWS} />
      {[...faulty].map((column) => (
        <i key={column} className="w-[3px] bg-[#f2483f]" style={{ left: along(column) }} />
      ))}
      <i
        className="border-2 border-gold"
        style={{ left: along(left / SIDE), width: along(width / SIDE) }}
      />
    </div>
  );
}

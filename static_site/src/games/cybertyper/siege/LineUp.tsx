import { offscreen } from "../../../kit/canvas.ts";
import type { Kind } from "../rules/siege/tuning.ts";
import { BRIEFINGS } from "./lore.ts";
import { drawShip, SHIPS } from "./render/ships.ts";

const KINDS: Kind[] = ["dart", "splitter", "tank", "warden", "gunship"];
const SIZE = 120;

function portray(kind: Kind, canvas: HTMLCanvasElement | null): void {
  const { pen } = offscreen(SIZE, SIZE);
  pen.translate(SIZE / 2, SIZE / 2);
  drawShip(pen, kind, 2, 0.95);
  canvas?.getContext("2d")?.drawImage(pen.canvas, 0, 0, 2 * SIZE, 2 * SIZE);
}

const PORTRAITS = KINDS.map((kind) => ({
  kind,
  ref: (canvas: HTMLCanvasElement | null) => portray(kind, canvas),
}));

/** Who is coming, for the start screen. */
export function LineUp() {
  return (
    <figure className="typer-setting grid grid-rows-[auto_1fr]">
      <figcaption className="caption mb-1.5">Incoming</figcaption>
      <ul className="grid grid-cols-5 items-center rounded-lg border border-edge bg-white/4">
        {PORTRAITS.map(({ kind, ref }) => (
          <li
            key={kind}
            title={BRIEFINGS[kind]?.[1]}
            className="grid justify-items-center text-xs font-semibold sm:text-sm"
          >
            <canvas
              ref={ref}
              width={2 * SIZE}
              height={2 * SIZE}
              className="w-full max-w-19 animate-breathe short:max-w-8"
            />
            <span style={{ color: SHIPS[kind].color }}>{BRIEFINGS[kind]?.[0]}</span>
          </li>
        ))}
      </ul>
    </figure>
  );
}

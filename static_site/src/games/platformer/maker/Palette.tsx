import { DoorOpen, SquareDashed } from "lucide-react";
import { memo, useCallback, useState } from "react";
import { penOf } from "../../../kit/canvas.ts";
import { click } from "../../../kit/synth.ts";
import type { LookName } from "../render/looks.ts";
import { drawMark, drawStill } from "../render/still.ts";
import { AIR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import { GROUPS, groupOf, LINK, nameOf, PIPE } from "./palette.ts";
import { SIDE } from "./view.ts";

const WHOLE_PIPE = Array.from({ length: ROWS }, (_, row) => (row ? "[]" : ".."));
const PIPE_VIEW = { left: 0, top: SIDE, width: 2 * SIDE, height: 2 * SIDE };

/** A mark in the game's own art. A pipe is shown whole. */
function Swatch({ mark, look }: { mark: string; look: LookName }) {
  const wide = mark === PIPE || mark === LINK;
  const draw = useCallback(
    (canvas: HTMLCanvasElement | null) => {
      if (!canvas) return;
      const pen = penOf(canvas);
      pen.reset();
      pen.imageSmoothingEnabled = false;
      if (!wide) return drawMark(pen, mark, look, 0, 0);
      drawStill(pen, WHOLE_PIPE, look, PIPE_VIEW, { sky: false });
      if (mark === LINK) drawMark(pen, mark, look, SIDE / 2, SIDE - 2);
    },
    [mark, look, wide],
  );
  const side = wide ? 2 * SIDE : SIDE;
  return <canvas ref={draw} width={side} height={side} className="maker-swatch" />;
}

interface Props {
  look: LookName;
  mark: string;
  /** Whether the tool in hand draws it. */
  drawing: boolean;
  onChoose(mark: string): void;
  onAddRoom(): void;
}

/** Every tile and creature. A small screen shows one group at a time. */
export const Palette = memo(({ look, mark, drawing, onChoose, onAddRoom }: Props) => {
  const [browsing, setBrowsing] = useState<{ from: string; group: number }>();
  const open = browsing?.from === mark ? browsing.group : groupOf(mark);

  return (
    <section aria-label="Palette" className="maker-palette">
      <div className="maker-tabs">
        {GROUPS.map(({ name }, group) => (
          <button
            key={name}
            type="button"
            aria-label={`Show ${name}`}
            aria-pressed={group === open}
            onClick={() => setBrowsing({ from: mark, group })}
          >
            {name}
          </button>
        ))}
      </div>
      {GROUPS.map(({ name, marks }, group) => (
        <div key={name} className="maker-group" data-open={group === open}>
          <h2>
            {name} <kbd>{group + 1}</kbd>
          </h2>
          {[...marks].map((each) => (
            <button
              key={each}
              type="button"
              aria-label={nameOf(each)}
              title={nameOf(each)}
              aria-pressed={drawing && each === mark}
              onClick={() => {
                click();
                setBrowsing(undefined);
                onChoose(each);
              }}
            >
              {each === AIR ? <SquareDashed aria-hidden /> : <Swatch mark={each} look={look} />}
            </button>
          ))}
          {marks.includes(LINK) && (
            <button
              type="button"
              aria-label="Add a bonus room"
              title="Add a bonus room"
              className="bg-edge!"
              onClick={onAddRoom}
            >
              <DoorOpen aria-hidden />
            </button>
          )}
        </div>
      ))}
    </section>
  );
});

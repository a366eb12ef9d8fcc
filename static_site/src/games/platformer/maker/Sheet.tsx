import { type PointerEvent, type RefObject, useEffect, useRef } from "react";
import { boxOf, fit } from "../../../kit/canvas.ts";
import { startLoop } from "../../../kit/loop.ts";
import { useStore } from "../../../kit/store.ts";
import { AIR } from "../rules/tiles.ts";
import { ROWS } from "../rules/tuning.ts";
import type { Bench } from "./bench.ts";
import { Grid } from "./grid.ts";
import { Overlay } from "./overlay.ts";
import { brushFor, nameOf } from "./palette.ts";
import { isStray } from "./stray.ts";
import { SIDE } from "./view.ts";

const PIXELS_A_LINE = 30;
/** Of the wheel's travel, to double the zoom. */
const PIXELS_A_DOUBLING = 300;

function pointOf({ clientX, clientY }: { clientX: number; clientY: number }, canvas: Element) {
  const { left, top } = canvas.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

/** The stage, to draw on. */
export function Sheet(props: { bench: Bench; canvas: RefObject<HTMLCanvasElement | null> }) {
  const { bench, canvas } = props;
  const { pointers } = bench;
  const byTouch = useRef(matchMedia("(hover: none)").matches);

  useEffect(() => {
    const sheet = canvas.current;
    if (!sheet) return;
    const { editor, view } = bench;
    const overlay = new Overlay();
    // The cursor begins on the start, where a preview of the brush would hide Pip.
    const atFirst = editor.shown.get();
    let [size, drawn]: [string, unknown[]] = ["", []];
    const stop = startLoop(
      () => bench.pointers.scrollAtEdge(),
      () => {
        const now = `${boxOf(sheet)} ${devicePixelRatio}`;
        if (size !== now) view.resize(...boxOf(sheet));
        size = now;
        const picture = {
          shown: editor.shown.get(),
          look: editor.drawing.get().look,
          sight: view.sight.get(),
          trail: bench.trail.get(),
          previewing: !editor.pressing && !byTouch.current && editor.shown.get() !== atFirst,
        };
        const parts = Object.values(picture);
        if (parts.some((part, index) => part !== drawn[index])) overlay.draw(fit(sheet), picture);
        drawn = parts;
      },
    );
    // React's own wheel listener is passive, and so could not keep the page from zooming.
    const listening = new AbortController();
    function wheel(event: WheelEvent) {
      event.preventDefault();
      const unit = event.deltaMode ? PIXELS_A_LINE : 1;
      const [across, down] = [event.deltaX * unit, event.deltaY * unit];
      const point = pointOf(event, event.target as Element);
      const allRowsShown = view.sight.get().height > ROWS * SIDE - 1;
      if (event.ctrlKey || event.metaKey) view.zoom(2 ** (-down / PIXELS_A_DOUBLING), point);
      else if (allRowsShown || event.shiftKey) view.pan(across + down, 0);
      else view.pan(across, down);
      editor.moveTo(view.cellAt(point));
    }
    const active = { passive: false, signal: listening.signal };
    sheet.addEventListener("wheel", wheel, active);
    // Chromium would take a quick stroke for a fling, and spend the next tap on stopping it.
    sheet.addEventListener("touchmove", (event) => event.preventDefault(), active);
    return () => {
      stop();
      listening.abort();
    };
  }, [bench, canvas]);

  const at = (event: PointerEvent) => pointOf(event, event.currentTarget);
  return (
    <>
      {/* biome-ignore lint/a11y/noInteractiveElementToNoninteractiveRole: it takes keys itself */}
      <canvas
        ref={canvas}
        tabIndex={0}
        role="application"
        aria-label="Stage. Arrows move the cursor, Space draws, and ? lists the other keys."
        className="absolute inset-0 size-full cursor-crosshair touch-none -outline-offset-2 select-none"
        onContextMenu={(event) => event.preventDefault()}
        onPointerDown={(event) => {
          if (isStray(event.currentTarget)) return;
          byTouch.current = event.pointerType === "touch";
          event.currentTarget.setPointerCapture(event.pointerId);
          pointers.down(event.pointerId, at(event), event);
        }}
        onPointerMove={(event) => pointers.move(event.pointerId, at(event))}
        onPointerUp={(event) => pointers.up(event.pointerId)}
        onPointerCancel={(event) => pointers.cancel(event.pointerId)}
        onPointerLeave={() => pointers.leave()}
      />
      <AtCursor bench={bench} />
    </>
  );
}

/** Says what the cursor is on, and beside a tile at fault, what is wrong with it. */
function AtCursor({ bench }: { bench: Bench }) {
  const { cursor, faults, rows } = useStore(bench.editor.shown);
  const { left, top, width, scale } = useStore(bench.view.sight);
  const fault = faults.find(({ column, row }) => column === cursor.column && row === cursor.row);
  const mark = new Grid(rows).at(cursor.column, cursor.row);
  const share = ((cursor.column + 0.5) * SIDE - left) / width;
  const below = (cursor.row * SIDE - top) * scale < 64;
  return (
    <>
      <p className="sr-only" aria-live="polite">
        Column {cursor.column + 1}, row {cursor.row + 1}:{" "}
        {mark === AIR ? "air" : nameOf(brushFor(mark))}. {fault?.message}
      </p>
      {fault && share > 0 && share < 1 && (
        <p
          aria-hidden
          className="maker-bubble"
          style={{
            left: `${share * 100}%`,
            top: ((cursor.row + (below ? 1.2 : -0.3)) * SIDE - top) * scale,
            translate: `${-share * 100}% ${below ? 0 : -100}%`,
          }}
        >
          {fault.message}
        </p>
      )}
    </>
  );
}

/** Mouse, pen and fingers on the stage: one draws, and two pan and zoom. */
import type { Editor } from "./editor.ts";
import type { Cell } from "./grid.ts";
import type { Point, View } from "./view.ts";

const [MIDDLE_BUTTON, RIGHT_BUTTON] = [1, 2];
/** A stroke that goes this far past the edge scrolls the stage by a pixel a frame. */
const PIXELS_PAST_EDGE = 3;
const EDGE = 12;

export class Pointers {
  #editor: Editor;
  #view: View;
  #down = new Map<number, Point>();
  #pressedAt: Point = { x: 0, y: 0 };
  #panning = false;
  /** Where the cursor goes back to when the mouse leaves, since it was only passing over the rest. */
  #rest: Cell | undefined;

  constructor(editor: Editor, view: View) {
    this.#editor = editor;
    this.#view = view;
  }

  down(id: number, point: Point, { button = 0, altKey = false } = {}): void {
    this.#down.set(id, point);
    this.#pressedAt = point;
    this.#panning ||= this.#down.size > 1 || button === MIDDLE_BUTTON;
    this.#editor.cancel();
    if (this.#panning) return;
    this.#editor.moveTo(this.#view.cellAt(point));
    if (altKey) this.#editor.pickUp();
    else this.#editor.press(button === RIGHT_BUTTON);
  }

  move(id: number, point: Point): void {
    const before = this.#down.get(id);
    if (before) this.#down.set(id, point);
    if (!this.#panning) {
      this.#rest ??= this.#editor.shown.get().cursor;
      this.#editor.moveTo(this.#view.cellAt(point));
    } else if (before) {
      const other = [...this.#down].find(([each]) => each !== id)?.[1];
      const apart = ({ x, y }: Point) => (other && Math.hypot(x - other.x, y - other.y)) || 1;
      const share = other ? 0.5 : 1;
      this.#view.pan((before.x - point.x) * share, (before.y - point.y) * share);
      if (!other) return;
      const middle = { x: (point.x + other.x) / 2, y: (point.y + other.y) / 2 };
      this.#view.zoom(apart(point) / apart(before), middle);
    }
  }

  up(id: number): void {
    if (!this.#down.delete(id)) return;
    this.#editor.release();
    this.#rest = this.#editor.shown.get().cursor;
    this.#panning &&= this.#down.size > 0;
  }

  cancel(id: number): void {
    this.#editor.cancel();
    this.up(id);
  }

  leave(): void {
    if (this.#rest && !this.#editor.pressing) this.#editor.moveTo(this.#rest);
    this.#rest = undefined;
  }

  /** Call it each frame, to scroll under a stroke that has reached an edge. */
  scrollAtEdge(): void {
    const [point] = this.#down.values();
    if (!point || !this.#editor.pressing || Math.abs(point.x - this.#pressedAt.x) < EDGE) return;
    const { width, scale } = this.#view.sight.get();
    const past = Math.min(0, point.x - EDGE) + Math.max(0, point.x - width * scale + EDGE);
    if (!past) return;
    this.#view.pan(past / PIXELS_PAST_EDGE, 0);
    this.#editor.moveTo(this.#view.cellAt(point));
  }
}

/** The editor without its page: the drawing, the tool in hand, the cursor and the history. */
import { Store } from "../../../kit/store.ts";
import { type Fault, faults } from "../rules/limits.ts";
import { AIR } from "../rules/tiles.ts";
import { type Drawing, widthOf } from "./drawing.ts";
import { type Cell, Grid, sameCell } from "./grid.ts";
import { History } from "./history.ts";
import { insertColumns, removeColumns, withLength, withRoom } from "./length.ts";
import { brushFor, FLAG, LINK, START } from "./palette.ts";
import { copyOf, floatAt, landed, without } from "./selection.ts";
import { beginStroke, type Outcome, type Stroke, type Tool } from "./strokes.ts";

/** `rows` and `faults` are as shown, and so include a stroke that is under way. */
export interface Shown extends Outcome {
  faults: Fault[];
  tool: Tool;
  mark: string;
  cursor: Cell;
}

export class Editor {
  /** Changes only when an edit is complete. */
  readonly drawing: Store<Drawing>;
  readonly shown: Store<Shown>;
  readonly history = new History<Drawing>();
  #stroke: { reach: Stroke; before: Outcome } | undefined;
  #copied: string[] | undefined;

  constructor(drawing: Drawing) {
    const { rows, seconds } = drawing;
    const cursor = new Grid(rows).find(START)[0] ?? { column: 0, row: 0 };
    this.drawing = new Store(drawing);
    this.shown = new Store<Shown>({
      rows,
      faults: faults(rows, seconds),
      tool: "paint",
      mark: "#",
      cursor,
    });
  }

  get pressing(): boolean {
    return this.#stroke !== undefined;
  }

  take(tool: Tool): void {
    this.cancel();
    this.#show({ tool, selection: undefined });
  }

  /** Chooses what to draw, and a tool that draws it. */
  choose(mark: string): void {
    this.take(this.shown.get().tool === "rectangle" ? "rectangle" : "paint");
    this.#show({ mark });
  }

  /** Chooses whatever is under the cursor. */
  pickUp(): void {
    const { rows, cursor } = this.shown.get();
    const mark = new Grid(rows).at(cursor.column, cursor.row);
    if (mark !== AIR) this.choose(brushFor(mark));
  }

  moveTo(cell: Cell): void {
    const cursor = new Grid(this.shown.get().rows).nearest(cell);
    if (sameCell(cursor, this.shown.get().cursor)) return;
    this.#show({ cursor, ...this.#stroke?.reach(cursor) });
  }

  /** Begins a stroke at the cursor. `erasing` makes any tool erase. */
  press(erasing = false): void {
    this.cancel();
    const { tool, mark, cursor, rows, selection } = this.shown.get();
    const before = { rows, selection };
    const reach = erasing
      ? beginStroke(tool === "rectangle" ? tool : "erase", AIR, cursor, before)
      : beginStroke(tool, mark, cursor, before);
    this.#stroke = { reach, before };
    this.#show({ selection: undefined, ...reach(cursor) });
  }

  release(): void {
    if (!this.#stroke) return;
    this.#stroke = undefined;
    this.#commit(this.shown.get());
  }

  /** Takes back a stroke that is under way. */
  cancel(): void {
    const before = this.#stroke?.before;
    this.#stroke = undefined;
    if (before) this.#show({ ...before, outline: undefined });
  }

  deselect(): void {
    if (this.#stroke) this.cancel();
    else this.#show({ selection: undefined });
  }

  undo(): void {
    if (this.#stroke) this.cancel();
    else this.#adopt(this.history.undo(this.drawing.get()));
  }

  redo(): void {
    this.#adopt(this.history.redo(this.drawing.get()));
  }

  /** Changes a setting. Typing in one field is undone as one step. */
  change(setting: Partial<Drawing>): void {
    this.history.record(this.drawing.get(), Object.keys(setting).join());
    this.#adopt({ ...this.drawing.get(), ...setting });
  }

  /** Takes up a version that was made elsewhere. Undo starts afresh, or it would overwrite that. */
  replace(drawing: Drawing): void {
    this.history.clear();
    this.#adopt(drawing);
  }

  /** Erases the selection, or else what is under the cursor. */
  erase(): void {
    const { selection } = this.shown.get();
    if (selection) this.#commit({ rows: without(selection) });
    else {
      this.press(true);
      this.release();
    }
  }

  copy(): void {
    const { selection } = this.shown.get();
    if (selection) this.#copied = copyOf(selection);
  }

  paste(corner = this.shown.get().cursor): void {
    if (!this.#copied) return;
    this.take("select");
    const selection = floatAt({ piece: this.#copied, under: this.drawing.get().rows }, corner);
    this.#commit({ rows: landed(selection), selection });
    this.moveTo({ column: selection.box.left, row: selection.box.top });
  }

  /** Puts a copy of the selection beside it. */
  repeat(): void {
    const box = this.shown.get().selection?.box;
    this.copy();
    if (box) this.paste({ column: box.right + 1, row: box.top });
  }

  /** Makes room before the selection, as wide as it is. */
  insertColumns(): void {
    const box = this.shown.get().selection?.box;
    const { rows } = this.drawing.get();
    if (box) this.#commit({ rows: insertColumns(rows, box.left, box.right - box.left + 1) });
  }

  removeColumns(): void {
    const box = this.shown.get().selection?.box;
    if (box) this.#commit({ rows: removeColumns(this.drawing.get().rows, box.left, box.right) });
  }

  /** Adds columns before the flag, or takes them away, and goes there. */
  lengthen(by: number): void {
    const { rows } = this.drawing.get();
    this.#commit({ rows: withLength(rows, widthOf(rows) + by) });
    this.goTo(FLAG);
  }

  /** Adds a bonus room and readies its entrance, or says that there is no place for one. */
  addRoom(): boolean {
    const { rows } = this.drawing.get();
    const longer = withRoom(rows);
    if (longer === rows) return false;
    this.#commit({ rows: longer });
    this.choose(LINK);
    return true;
  }

  goTo(mark: string): void {
    const [cell] = new Grid(this.shown.get().rows).find(mark);
    if (cell) this.moveTo(cell);
  }

  /** Moves the cursor to the fault after the one that it is on. */
  goToFault(): void {
    const { faults: all, cursor } = this.shown.get();
    const cells = all.flatMap(({ column, row }) =>
      column === null || row === null ? [] : { column, row },
    );
    const next = cells[cells.findLastIndex((cell) => sameCell(cell, cursor)) + 1] ?? cells[0];
    if (next) this.moveTo(next);
  }

  #commit({ rows, selection }: Outcome): void {
    const before = this.drawing.get();
    const changed = rows.some((row, index) => row !== before.rows[index]);
    if (changed) this.history.record(before);
    this.#adopt(changed ? { ...before, rows } : before, selection);
  }

  #adopt(drawing: Drawing, selection?: Outcome["selection"]): void {
    const { rows, seconds } = drawing;
    const cursor = new Grid(rows).nearest(this.shown.get().cursor);
    this.#stroke = undefined;
    this.drawing.set(drawing);
    this.#show({ rows, faults: faults(rows, seconds), cursor, selection, outline: undefined });
  }

  #show(changes: Partial<Shown>): void {
    const { rows } = changes;
    const checked = rows && !changes.faults && { faults: faults(rows, this.drawing.get().seconds) };
    this.shown.set({ ...this.shown.get(), ...changes, ...checked });
  }
}

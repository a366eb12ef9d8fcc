/** The editor by keyboard. Letters go by what is printed on the key, and digits by its place. */
import type { Editor } from "./editor.ts";
import { sameCell } from "./grid.ts";
import { FLAG, GROUPS, START } from "./palette.ts";
import { type View, ZOOM_STEP } from "./view.ts";

/** Tiles that an arrow moves with Shift, and that the stage grows or shrinks by. */
const STRIDE = 4;
export const LENGTH_STEP = 8;
const ARROWS: Record<string, [across: number, down: number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  PageUp: [-16, 0],
  PageDown: [16, 0],
};

export type Key = Pick<KeyboardEvent, "key" | "code"> &
  Partial<Pick<KeyboardEvent, "shiftKey" | "ctrlKey" | "metaKey" | "altKey" | "repeat">>;

export const isPressKey = ({ key }: Key): boolean => key === " " || key === "Enter";
const isArrow = ({ key }: Key): boolean => key in ARROWS;

/** Gives a key's letter. On a keyboard of another script, that is the one in its place on QWERTY. */
export const letterOf = ({ key, code }: Key): string =>
  (/^\P{ASCII}$/u.test(key) && code.startsWith("Key") ? code.slice(3) : key).toLowerCase();

export class Shortcuts {
  #editor: Editor;
  #view: View;
  #pressedAt = { column: -1, row: -1 };

  constructor(editor: Editor, view: View) {
    this.#editor = editor;
    this.#view = view;
  }

  /** Says whether the key meant anything. */
  down(event: Key): boolean {
    const { cursor } = this.#editor.shown.get();
    const action = event.ctrlKey || event.metaKey ? this.#command(event) : this.#plain(event);
    if (!action || event.altKey) return false;
    action();
    const now = this.#editor.shown.get().cursor;
    if (isArrow(event) || !sameCell(now, cursor)) this.#view.reveal(now);
    return true;
  }

  /** A rectangle or a selection that has not moved yet goes on until the next press. */
  up(event: Key): void {
    const { tool, cursor } = this.#editor.shown.get();
    const goesOn = (tool === "rectangle" || tool === "select") && sameCell(cursor, this.#pressedAt);
    if (isPressKey(event) && !goesOn) this.#editor.release();
  }

  #plain(event: Key): (() => void) | undefined {
    const [editor, view] = [this.#editor, this.#view];
    const { cursor, mark } = editor.shown.get();
    const arrow = ARROWS[event.key]?.map((tiles) => tiles * (event.shiftKey ? STRIDE : 1));
    if (arrow) {
      const [across = 0, down = 0] = arrow;
      return () => editor.moveTo({ column: cursor.column + across, row: cursor.row + down });
    }
    if (isPressKey(event)) return () => event.repeat || this.#press();
    const marks = GROUPS[Number(/^Digit(\d)$/.exec(event.code)?.[1]) - 1]?.marks;
    if (marks) {
      const place = marks.indexOf(mark);
      const next = event.shiftKey ? Math.max(place, 0) - 1 : (place + 1) % marks.length;
      return () => editor.choose(marks.at(next) ?? mark);
    }
    const actions: Record<string, () => void> = {
      b: () => editor.take("paint"),
      r: () => editor.take("rectangle"),
      e: () => editor.take("erase"),
      s: () => editor.take("select"),
      i: () => editor.pickUp(),
      f: () => editor.goToFault(),
      l: () => editor.lengthen(event.shiftKey ? -LENGTH_STEP : LENGTH_STEP),
      home: () => editor.goTo(START),
      end: () => editor.goTo(FLAG),
      delete: () => editor.erase(),
      backspace: () => editor.erase(),
      escape: () => editor.deselect(),
      "+": () => view.zoom(ZOOM_STEP),
      "=": () => view.zoom(ZOOM_STEP),
      "-": () => view.zoom(1 / ZOOM_STEP),
      "0": () => view.fit(),
    };
    return actions[letterOf(event)];
  }

  #command(event: Key): (() => void) | undefined {
    const editor = this.#editor;
    const actions: Record<string, () => void> = {
      z: () => (event.shiftKey ? editor.redo() : editor.undo()),
      y: () => editor.redo(),
      c: () => editor.copy(),
      x() {
        editor.copy();
        if (editor.shown.get().selection) editor.erase();
      },
      v: () => editor.paste(),
      d: () => editor.repeat(),
    };
    return actions[letterOf(event)];
  }

  #press(): void {
    this.#pressedAt = this.#editor.shown.get().cursor;
    if (this.#editor.pressing) this.#editor.release();
    else this.#editor.press();
  }
}

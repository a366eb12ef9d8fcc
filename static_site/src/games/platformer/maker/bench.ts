/** All that belongs to one open draft, joined up: its editor, view, inputs, saving and guide. */
import { Store } from "../../../kit/store.ts";
import { widthOf } from "./drawing.ts";
import { Editor } from "./editor.ts";
import { Pointers } from "./pointers.ts";
import type { Saver } from "./saver.ts";
import { Shortcuts } from "./shortcuts.ts";
import type { Step } from "./trail.ts";
import { View } from "./view.ts";

let benchesMade = 0;

export class Bench {
  readonly serial = ++benchesMade;
  readonly saver: Saver;
  readonly editor: Editor;
  readonly view: View;
  readonly pointers: Pointers;
  readonly shortcuts: Shortcuts;
  readonly trail = new Store<Step[]>([]);

  constructor(saver: Saver) {
    const editor = new Editor(saver.drawing);
    this.saver = saver;
    this.editor = editor;
    this.view = new View(() => widthOf(editor.drawing.get().rows));
    this.pointers = new Pointers(editor, this.view);
    this.shortcuts = new Shortcuts(editor, this.view);
    editor.drawing.subscribe(() => {
      saver.note(editor.drawing.get());
      this.view.pan(0, 0); // the stage may have become shorter
    });
  }

  /** Sends what is unsaved, or else takes up what was saved elsewhere. */
  async catchUp(): Promise<void> {
    const newer = await this.saver.catchUp();
    if (newer) this.editor.replace(newer);
  }

  /** Does something that moves the cursor, and follows it. */
  andReveal(action: () => void): void {
    action();
    this.view.reveal(this.editor.shown.get().cursor);
  }
}

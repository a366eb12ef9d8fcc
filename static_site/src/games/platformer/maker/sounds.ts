/** The editor's answers to the ear. */
import { hertzOf, playEffect } from "../../../kit/synth.ts";
import { ROWS } from "../rules/tuning.ts";
import type { Editor } from "./editor.ts";

const SCALE = "C3 D3 E3 G3 A3 C4 D4 E4 G4 A4 C5 D5 E5 G5 A5".split(" ");

const inked = (rows: string[]) => rows.join("").replaceAll(".", "").length;

/** Plays a note for each tile that is put down, higher for a higher row, until it is called off. */
export function soundEdits(editor: Editor): () => void {
  let before = editor.shown.get().rows;
  return editor.shown.subscribe(() => {
    const { rows, cursor } = editor.shown.get();
    if (rows.every((row, index) => row === before[index])) return;
    const hertz = hertzOf(SCALE[ROWS - 1 - cursor.row] ?? "C4");
    if (inked(rows) < inked(before))
      playEffect({ wave: "noise", hertz: 1200, slideTo: 400, seconds: 0.07, volume: 0.12 });
    else playEffect({ wave: "triangle", hertz: 2 * hertz, seconds: 0.12, volume: 0.16 });
    before = rows;
  });
}

import { expect, test } from "vitest";
import { Dice } from "../../../kit/dice.ts";
import { MOST_CROWDED } from "../rules/limits.ts";
import { MARKS } from "../rules/marks.ts";
import { STARTER, textOf, widthOf } from "./drawing.ts";
import { Editor } from "./editor.ts";
import { brushFor, GROUPS, tipFor } from "./palette.ts";
import { Pointers } from "./pointers.ts";
import { Shortcuts } from "./shortcuts.ts";
import type { Tool } from "./strokes.ts";
import { View } from "./view.ts";

const lines = (picture: string) => picture.trim().split(/\s+/);
const FLAT = ".@............F. ################";
const PALETTE = GROUPS.flatMap(({ marks }) => [...marks]);

function editing(picture = FLAT): Editor {
  const drawn = lines(picture);
  const air = Array(15 - drawn.length).fill(".".repeat(widthOf(drawn)));
  return new Editor({ ...STARTER, rows: [...air, ...drawn] });
}

/** Takes a tool or a mark, and presses through the cells, which are a column and a row each. */
function drag(editor: Editor, what: string, ...cells: [number, number][]): void {
  if (what.length > 1) editor.take(what as Tool);
  else if (what) editor.choose(what);
  for (const [index, [column, row]] of cells.entries()) {
    editor.moveTo({ column, row });
    if (!index) editor.press();
  }
  editor.release();
}

const drawn = (editor: Editor) => editor.drawing.get().rows.filter((row) => /[^.]/.test(row));
const faultsOf = (editor: Editor) => editor.shown.get().faults;

test("the palette has every mark with a tip, and the first stage has no fault", () => {
  expect(new Set(PALETTE)).toEqual(new Set([...MARKS].map(brushFor)));
  expect(PALETTE.filter((mark) => !tipFor(mark))).toEqual([]);
  expect(faultsOf(new Editor(STARTER))).toEqual([]);
});

test("a quick stroke has no gaps, and is one step to undo", () => {
  const editor = editing();
  drag(editor, "o", [3, 13], [8, 13]);
  expect(drawn(editor)[0]).toBe(".@.oooooo.....F.");
  editor.undo();
  expect(drawn(editor)).toEqual(lines(FLAT));
  editor.redo();
  expect(drawn(editor)[0]).toBe(".@.oooooo.....F.");
});

test("undo cannot take back what was made in another tab", () => {
  const editor = editing();
  drag(editor, "o", [3, 13]);
  editor.replace(STARTER);
  editor.undo();
  expect(editor.drawing.get()).toBe(STARTER);
});

test("pipes go down whole, carry their riders, link in pairs and come up whole", () => {
  const editor = editing();
  drag(editor, "[", [3, 12]);
  drag(editor, "p", [4, 5]);
  drag(editor, "[", [4, 13]);
  drag(editor, "1", [7, 12]);
  expect(faultsOf(editor)).toMatchObject([{ column: 7, row: 11 }]);
  drag(editor, "1", [10, 13]);
  expect(drawn(editor)).toEqual(
    lines(`.......1........
           ...p...[].1.....
           .@.[]..[].[]..F.
           ################`),
  );
  expect(faultsOf(editor)).toEqual([]);
  drag(editor, "erase", [1, 13], [14, 13]);
  expect(drawn(editor)).toEqual(lines(FLAT));
});

test("the start and the flag move, land on the ground and rise with it", () => {
  const editor = editing();
  drag(editor, "@", [4, 2]);
  editor.choose("#");
  drag(editor, "rectangle", [13, 12], [15, 13]);
  expect(drawn(editor)).toEqual(
    lines("..............F. .............### ....@........### ################"),
  );
});

test("a selection takes pipes whole, and uncovers what it passes over", () => {
  const editor = editing("...p............ .@.[]..oo.....F. ################");
  drag(editor, "select", [5, 13], [4, 13]);
  drag(editor, "", [4, 13], [8, 13]);
  drag(editor, "", [8, 13], [11, 13]);
  expect(drawn(editor).slice(0, 2)).toEqual(["..........p.....", ".@.....oo.[]..F."]);
});

test("a repeated or cleared selection leaves exactly one start", () => {
  const editor = editing(".@w...........F. ################");
  drag(editor, "select", [0, 13], [2, 13]);
  editor.repeat();
  editor.repeat();
  expect(drawn(editor)[0]).toBe(".@w..w..w.....F.");
  drag(editor, "select", [0, 13], [5, 13]);
  editor.erase();
  expect(drawn(editor)[0]).toBe(".@......w.....F.");
});

test("the stage grows and shrinks before its flag, within the limits", () => {
  const editor = editing();
  editor.lengthen(8);
  expect(drawn(editor)).toEqual([".@....................F.", "#".repeat(24)]);
  editor.lengthen(1000);
  expect([widthOf(drawn(editor)), editor.addRoom()]).toEqual([600, false]);
  editor.lengthen(-1000);
  expect(drawn(editor)).toEqual(lines(FLAT));
});

test("a bonus room needs one more press", () => {
  const editor = editing();
  editor.addRoom();
  expect(faultsOf(editor)).toHaveLength(1);
  drag(editor, "", [6, 12]);
  expect(faultsOf(editor)).toEqual([]);
});

test("a limit shows on its tile before the stroke ends", () => {
  const editor = editing(`.@${".".repeat(20)}F. ${"#".repeat(24)}`);
  editor.choose("w");
  editor.moveTo({ column: 3, row: 13 });
  editor.press();
  editor.moveTo({ column: 3 + MOST_CROWDED, row: 13 });
  expect(faultsOf(editor)).toMatchObject([{ column: 3 + MOST_CROWDED, row: 13 }]);
  editor.cancel();
  expect([faultsOf(editor), editor.history.canUndo]).toEqual([[], false]);
});

test("no run of edits splits a pipe, loses the start or flag, or defeats undo", () => {
  const [dice, editor] = [new Dice(7), new Editor(STARTER)];
  const tools = ["rectangle", "erase", "select", "", "", "[", "1"];
  const cell = (): [number, number] => [dice.below(44) - 2, dice.below(17) - 1];
  for (let edit = 0; edit < 250; edit++) {
    if (dice.below(3) === 0) editor.choose(PALETTE[dice.below(PALETTE.length)] ?? "#");
    drag(editor, tools[dice.below(tools.length)] ?? "", cell(), cell());
    if (dice.below(4) === 0 && editor.shown.get().selection) editor.repeat();
    const text = editor.drawing.get().rows.join("\n");
    expect(text.replaceAll("[]", "")).not.toMatch(/[[\]]/);
    expect(text.match(/[@F]/g)?.sort()).toEqual(["@", "F"]);
  }
  while (editor.history.canUndo) editor.undo();
  expect(editor.drawing.get()).toEqual(STARTER);
});

test("a second finger takes back the stroke, and pans and zooms", () => {
  const [editor, view] = [new Editor(STARTER), new View(() => 40)];
  const pointers = new Pointers(editor, view);
  view.resize(300, 240);
  pointers.down(1, { x: 100, y: 100 });
  pointers.down(2, { x: 200, y: 100 });
  pointers.move(1, { x: 0, y: 100 });
  pointers.up(2);
  pointers.up(1);
  expect(editor.shown.get().rows).toEqual(STARTER.rows);
  expect(view.sight.get().scale).toBe(2);
  expect(view.cellAt({ x: 0, y: 100 })).toEqual({ column: 6, row: 6 });
});

test("by keyboard, a rectangle needs no key to be held", () => {
  const editor = editing();
  const shortcuts = new Shortcuts(editor, new View(() => 16));
  // The digit is as a French keyboard sends it, and the R as a Russian one does.
  for (const each of ["é:Digit2", "к:KeyR", "ArrowRight", " ", "ArrowRight", "ArrowUp", " "]) {
    const [key = "", code = key] = each.split(":");
    shortcuts.down({ key, code });
    shortcuts.up({ key, code });
  }
  expect(drawn(editor).slice(0, 2)).toEqual(["..oo............", ".@oo..........F."]);
});

test("the file keeps each setting on one line, and has a stage line only for export", () => {
  const drawing = { ...editing().drawing.get(), title: " ", hint: "Up\nlook: down" };
  const text = `title: Untitled\nlook: meadow\nmusic: sunny\nseconds: 120\nhint: Up look: down\n\n${lines(FLAT).join("\n")}\n`;
  expect([textOf(drawing), textOf(drawing, "4-1")]).toEqual([text, `stage: 4-1\n${text}`]);
});

import {
  BetweenVerticalStart,
  Copy,
  Eraser,
  FoldHorizontal,
  type LucideIcon,
  Paintbrush,
  RectangleHorizontal,
  Redo2,
  SquareDashedMousePointer,
  Trash2,
  Undo2,
  ZoomIn,
  ZoomOut,
} from "lucide-react";
import { useStore } from "../../../kit/store.ts";
import type { Bench } from "./bench.ts";
import { Key } from "./Key.tsx";
import type { Tool } from "./strokes.ts";
import { ZOOM_STEP } from "./view.ts";

const TOOLS: [tool: Tool, label: string, shortcut: string, icon: LucideIcon][] = [
  ["paint", "Paint", "B", Paintbrush],
  ["rectangle", "Rectangle", "R", RectangleHorizontal],
  ["erase", "Erase", "E", Eraser],
  ["select", "Select and move", "S", SquareDashedMousePointer],
];

export function Tools({ bench: { editor, view } }: { bench: Bench }) {
  const { tool: held } = useStore(editor.shown);
  const { canUndo, canRedo } = editor.history;
  return (
    <section aria-label="Tools" className="maker-tools">
      {TOOLS.map(([tool, label, shortcut, icon]) => (
        <Key
          key={tool}
          {...{ label, shortcut, icon }}
          aria-pressed={tool === held}
          onClick={() => editor.take(tool)}
        />
      ))}
      <Key
        label="Undo"
        shortcut="Ctrl+Z"
        icon={Undo2}
        aria-disabled={!canUndo}
        onClick={() => editor.undo()}
      />
      <Key
        label="Redo"
        shortcut="Ctrl+Y"
        icon={Redo2}
        aria-disabled={!canRedo}
        onClick={() => editor.redo()}
      />
      <Key label="Zoom out" shortcut="−" icon={ZoomOut} onClick={() => view.zoom(1 / ZOOM_STEP)} />
      <Key label="Zoom in" shortcut="+" icon={ZoomIn} onClick={() => view.zoom(ZOOM_STEP)} />
    </section>
  );
}

/** What can be done with a selection, besides dragging it. */
export function SelectionTools({ bench }: { bench: Bench }) {
  const { editor } = bench;
  const { selection } = useStore(editor.shown);
  if (!selection || editor.pressing) return null;
  return (
    <>
      <Key
        label="Repeat"
        shortcut="Ctrl+D"
        icon={Copy}
        onClick={() => bench.andReveal(() => editor.repeat())}
      >
        Repeat
      </Key>
      <Key label="Clear" shortcut="Delete" icon={Trash2} onClick={() => editor.erase()}>
        Clear
      </Key>
      <Key label="Widen here" icon={BetweenVerticalStart} onClick={() => editor.insertColumns()}>
        Widen
      </Key>
      <Key
        label="Cut out these columns"
        icon={FoldHorizontal}
        onClick={() => editor.removeColumns()}
      >
        Cut out
      </Key>
    </>
  );
}

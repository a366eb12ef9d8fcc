import {
  ArrowLeft,
  CircleHelp,
  FolderOpen,
  Footprints,
  MapPin,
  Minus,
  Play,
  Plus,
  Send,
  Settings2,
} from "lucide-react";
import { useCallback, useEffect, useEffectEvent, useRef, useState } from "react";
import { Link } from "wouter";
import { meant, useSettling } from "../../../kit/guard.ts";
import { dialogOpen, useLookedAway } from "../../../kit/input.ts";
import { useStore } from "../../../kit/store.ts";
import { type Action, Failure } from "../../../kit/ui/Action.tsx";
import { NARROWEST, WIDEST } from "../rules/limits.ts";
import type { Bench } from "./bench.ts";
import { footingNear } from "./brushes.ts";
import { titleOf, widthOf } from "./drawing.ts";
import { type Cell, Grid } from "./grid.ts";
import { Key } from "./Key.tsx";
import { MiniMap } from "./MiniMap.tsx";
import { Palette } from "./Palette.tsx";
import { FLAG, START } from "./palette.ts";
import { Sheet } from "./Sheet.tsx";
import { Notice, SaveNotice, SaveState, Status } from "./Status.tsx";
import { isPressKey, LENGTH_STEP, letterOf } from "./shortcuts.ts";
import { soundEdits } from "./sounds.ts";
import { Tools } from "./Tools.tsx";

export type DialogName = "settings" | "drafts" | "help";

/** Presses that follow a try, and then each other, this closely were meant for Pip. */
const BETWEEN_JUMPS_MS = 1000;

interface Props {
  bench: Bench;
  publishing: Action;
  onDialog(name: DialogName): void;
  /** Without a cell, from the start. */
  onTry(from?: Cell): void;
  onPublish(): void;
}

/** The editor's own screen: the stage, with the palette and the tools around it. */
export function Workbench({ bench, publishing, onDialog, onTry, onPublish }: Props) {
  const { editor, saver } = bench;
  const drawing = useStore(editor.drawing);
  const { tool, mark, faults } = useStore(editor.shown);
  const trail = useStore(bench.trail);
  const canvas = useRef<HTMLCanvasElement>(null);
  const [notice, setNotice] = useState<{ text: string; about: unknown }>();
  const say = useCallback(
    (text: string) => setNotice({ text, about: editor.drawing.get() }),
    [editor],
  );
  const width = widthOf(drawing.rows);
  // A try ends by itself, while Jump may still be tapped and other keys held.
  const [strayJumps, setStrayJumps] = useState(0);
  const settling = useSettling() && trail.length > 0;
  const stillJumping = useSettling(strayJumps, BETWEEN_JUMPS_MS) && trail.length > 0;
  const [pressedHere] = useState(() => new Set<string>());

  function play(fromCursor: boolean) {
    editor.release();
    const { rows, cursor } = editor.shown.get();
    const grid = new Grid(rows);
    if (!grid.find(START).length || !grid.find(FLAG).length)
      say("Put down a start and a flag first.");
    else onTry(fromCursor ? footingNear(grid, cursor) : undefined);
  }
  function publish() {
    if (!faults.length) return onPublish();
    bench.andReveal(() => editor.goToFault());
    say(`Mend this before you publish: ${faults[0]?.message}`);
  }
  const choose = useCallback((chosen: string) => editor.choose(chosen), [editor]);
  const addRoom = useCallback(() => {
    if (editor.addRoom())
      say("A room has been added at the far end. Now press the pipe that leads to it.");
    else say("There is no place for another room: the stage is too long, or has nine links.");
  }, [editor, say]);
  function lengthen(by: number) {
    bench.andReveal(() => editor.lengthen(by));
    const now = widthOf(editor.drawing.get().rows);
    if (now < width) say(`Now ${now} tiles long. Undo brings back what stood before the flag.`);
  }

  const keyDown = useEffectEvent((event: KeyboardEvent) => {
    const onControl = event.target instanceof Element && event.target.closest("a, button");
    if (!event.repeat) pressedHere.add(event.code);
    if (dialogOpen() || !pressedHere.has(event.code)) return;
    if (stillJumping && !onControl && isPressKey(event)) return setStrayJumps(strayJumps + 1);
    if (isPressKey(event) && (onControl || !meant(canvas.current))) return;
    const letter = event.ctrlKey || event.metaKey || event.altKey ? "" : letterOf(event);
    if (letter === "p") event.repeat || play(!event.shiftKey);
    else if (letter === "g") bench.trail.set([]);
    else if (letter === "?") onDialog("help");
    else if (bench.shortcuts.down(event)) canvas.current?.focus();
    else return;
    event.preventDefault();
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener("keydown", (event) => keyDown(event), listening);
    addEventListener("keyup", (event) => bench.shortcuts.up(event), listening);
    listening.signal.onabort = soundEdits(bench.editor);
    canvas.current?.focus();
    return () => listening.abort();
  }, [bench]);
  useLookedAway(() => editor.release());

  return (
    <div data-fills-screen data-settling={settling} className="maker">
      <div className="maker-title">
        <Link href="/platformer" className="maker-key" aria-label="Back to Pipe Hopper">
          <ArrowLeft aria-hidden size={20} strokeWidth={2.5} />
        </Link>
        <div className="grid min-w-0 flex-1 grid-cols-1">
          <h1 className="truncate font-display text-[10px] leading-5 text-gold lg:text-xs">
            {titleOf(drawing)}
          </h1>
          <SaveState saver={saver} />
        </div>
      </div>
      <div className="maker-head">
        <Key label="Stage settings" icon={Settings2} onClick={() => onDialog("settings")}>
          Stage
        </Key>
        <Key label="Drafts" icon={FolderOpen} onClick={() => onDialog("drafts")}>
          Drafts
        </Key>
        <Key label="How to" shortcut="?" icon={CircleHelp} onClick={() => onDialog("help")}>
          How to
        </Key>
        <Key
          label="Publish"
          icon={Send}
          className="maker-gold"
          aria-busy={publishing.busy}
          onClick={publish}
        >
          Publish
        </Key>
      </div>
      <div className="maker-sheet">
        <Sheet bench={bench} canvas={canvas} />
        <div className="maker-notices">
          <SaveNotice saver={saver} />
          {notice?.about === drawing && (
            <Notice onClose={() => setNotice(undefined)}>{notice.text}</Notice>
          )}
          <Failure of={publishing} className="maker-notice" />
        </div>
        {trail.length > 0 && (
          <Key
            label="Clear the path"
            shortcut="G"
            icon={Footprints}
            className="absolute! top-2 right-2"
            onClick={() => bench.trail.set([])}
          />
        )}
      </div>
      <Status bench={bench} />
      <Tools bench={bench} />
      <div className="maker-foot">
        <Key
          label="Shorter"
          shortcut="Shift+L"
          icon={Minus}
          aria-disabled={width <= NARROWEST}
          onClick={() => lengthen(-LENGTH_STEP)}
        />
        <MiniMap bench={bench} />
        <Key
          label="Longer"
          shortcut="L"
          icon={Plus}
          aria-disabled={width >= WIDEST}
          onClick={() => lengthen(LENGTH_STEP)}
        />
        <p className="flex-1 text-sm whitespace-nowrap text-dim">
          <span className="max-lg:sr-only">{width} tiles long</span>
        </p>
        <Key label="Play from here" shortcut="P" icon={MapPin} onClick={() => play(true)}>
          From here
        </Key>
        <Key
          label="Play"
          shortcut="Shift+P"
          icon={Play}
          className="maker-green"
          onClick={() => play(false)}
        >
          Play
        </Key>
      </div>
      <Palette
        look={drawing.look}
        mark={mark}
        drawing={tool === "paint" || tool === "rectangle"}
        onChoose={choose}
        onAddRoom={addRoom}
      />
    </div>
  );
}

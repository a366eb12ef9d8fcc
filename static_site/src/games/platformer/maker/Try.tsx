import { Pencil } from "lucide-react";
import { useEffect, useEffectEvent, useState } from "react";
import { useBack } from "../../../kit/back.ts";
import { dialogOpen } from "../../../kit/input.ts";
import { newSeed } from "../../../kit/stock.ts";
import { playable } from "../../../kit/versions.ts";
import { buttonOf } from "../keys.ts";
import { VERSIONS } from "../rules/versions.ts";
import { Session } from "../session.ts";
import { PlayScene } from "../ui/PlayScene.tsx";
import { type Drawing, titleOf } from "./drawing.ts";
import type { Cell } from "./grid.ts";
import { Key } from "./Key.tsx";
import { letterOf } from "./shortcuts.ts";
import { follow, type Step } from "./trail.ts";

/** How long the flag is enjoyed before the editor comes back. */
const AFTER_FLAG_MS = 1200;

interface Props {
  drawing: Drawing;
  /** Without it, the try is from the start. */
  from?: Cell;
  onBack(trail: Step[]): void;
}

/** A try of the stage, which ends at the flag, at the first fall, or at a press. */
export function Try({ drawing, from, onBack }: Props) {
  function begin() {
    const terms = {
      stage: { ...drawing, title: titleOf(drawing) },
      seed: newSeed(),
      rules_version: Math.max(...playable(VERSIONS)),
    };
    return Object.assign(new Session(terms, { from }), { repeated: true });
  }
  const [session, setSession] = useState(begin);
  const [trail] = useState<Step[]>([]);
  const [won, setWon] = useState<Session>();
  const back = () => onBack(trail);
  const leave = useEffectEvent(back);
  useBack(back);

  useEffect(() => {
    function listener(event: KeyboardEvent) {
      if (letterOf(event) !== "p" || event.repeat || event.ctrlKey || event.metaKey) return;
      if (!dialogOpen() && !buttonOf(event.code)) leave();
    }
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
  useEffect(() => {
    if (won !== session) return;
    const timer = setTimeout(() => leave(), AFTER_FLAG_MS);
    return () => clearTimeout(timer);
  }, [won, session]);

  function ticked({ world }: Session) {
    follow(trail, world);
    if (world.outcome === "won") setWon(session);
    else if (world.outcome || world.events.some(([what]) => what === "respawn")) back();
  }
  return (
    <div className="relative h-full">
      <h1 className="sr-only">Trying {titleOf(drawing)}</h1>
      <PlayScene
        session={session}
        again={begin}
        onStarted={setSession}
        onTick={ticked}
        onQuit={back}
        quitLabel="Back to the editor"
        result={() => null}
      />
      <Key label="Edit" shortcut="P" icon={Pencil} className="maker-return" onClick={back}>
        Edit <kbd>P</kbd>
      </Key>
    </div>
  );
}

import { lazy, type ReactNode, useEffect, useState } from "react";
import { useLocation } from "wouter";
import { arcade } from "../../kit/arcade.ts";
import { type Cabinet, idOf } from "../../kit/cabinet.ts";
import { useStore } from "../../kit/store.ts";

const GameOff = lazy(() => import("./GameOff.tsx"));

/** Stands in for a game that is off. One that is being played stays, so that its run can end. */
export function GameGate({ game, children }: { game: Cabinet; children: ReactNode }) {
  const off = useStore(arcade).games_off.includes(idOf(game));
  const watching = useLocation()[0].includes("/watch/");
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    for (const event of off ? [] : ["pointerdown", "keydown"])
      addEventListener(event, () => setPlaying(true), { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [off]);
  if (!off || playing || watching) return children;
  return <GameOff game={game} onResume={() => setPlaying(true)} />;
}

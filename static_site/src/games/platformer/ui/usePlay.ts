/** Running a session: input, ticks, drawing, and the count of the time bonus at the end. */

import { type RefObject, useEffect, useEffectEvent, useRef, useState } from "react";
import { dialogOpen } from "../../../kit/input.ts";
import { type Frame, STILL, startLoop } from "../../../kit/loop.ts";
import { type Controls, listenToKeys } from "../controls.ts";
import { Scene } from "../render/scene.ts";
import { Viewport } from "../render/viewport.ts";
import { underfoot } from "../rules/pipes.ts";
import type { World } from "../rules/state.ts";
import { secondsLeft } from "../rules/step.ts";
import { KEY_OF } from "../rules/tiles.ts";
import type { Session } from "../session.ts";
import { soundOf } from "../sound.ts";
import type { Figures } from "./Hud.tsx";

/** Ticks after the flag. */
const COUNT_FROM = 45;
const COUNT_TICKS = 80;
const END_AT = 170;
const ASSIST_PACE = 0.7;

const stageKeys = new WeakMap<World, string>();

function keysIn(world: World): string {
  const isThere = (key: string) =>
    [world.keys, ...world.columns].some((marks) => marks.includes(key));
  const keys = stageKeys.get(world) ?? Object.values(KEY_OF).filter(isThere).join("");
  stageKeys.set(world, keys);
  return keys;
}

function figuresOf({ world, ghost, timeBonus }: Session, counted = 0): Figures {
  const [seconds, left] = [secondsLeft(world), 1 - Math.min(1, Math.max(0, counted))];
  const onPipe = !world.hero.piping && !world.hero.dying && underfoot(world) >= 0;
  return {
    lives: world.endless ? null : world.lives,
    coins: world.coins,
    score: world.score - Math.round(timeBonus * left),
    seconds: Math.round(seconds * left),
    ghostScore: ghost?.world.score,
    keysToFind: keysIn(world),
    keysHeld: world.keys,
    pipe: world.pipes.length ? (onPipe ? "underfoot" : "elsewhere") : undefined,
  };
}

interface Play {
  session: Session;
  controls: Controls;
  canvas: RefObject<HTMLCanvasElement | null>;
  paused: boolean;
  /** While it is given, the run stands still. The first button calls it. */
  onBegin?(): void;
  onStartButton(): void;
  /** The rules have moved on by a tick. */
  onTick(): void;
  /** A dialog that is not the game's own has closed. Nothing moves until `paused` is set. */
  onUncovered(): void;
  onEnd(): void;
}

export function usePlay({
  session,
  controls,
  canvas,
  paused,
  onBegin,
  onStartButton,
  onTick,
  onUncovered,
  onEnd,
}: Play): Figures {
  const [figures, setFigures] = useState(figuresOf(session));
  const startButton = useEffectEvent(onStartButton);
  const ticked = useEffectEvent(onTick);
  const end = useEffectEvent(onEnd);
  const begun = useRef(!onBegin);
  const begin = useEffectEvent(() => onBegin?.());
  const covered = useRef(false);
  const halted = useEffectEvent(() => paused || covered.current || dialogOpen());
  const watchDialogs = useEffectEvent(() => {
    if (paused || !begun.current || session.world.outcome) return;
    if (dialogOpen()) covered.current = true;
    else if (covered.current) onUncovered();
  });
  useEffect(() => {
    if (paused) covered.current = false;
  }, [paused]);

  useEffect(
    () => listenToKeys(controls, () => !halted() && !session.world.outcome),
    [session, controls],
  );

  useEffect(() => {
    const { world, ticket } = session;
    const scene = new Scene(world, ticket.stage.look, session.ghost?.world);
    const viewport = new Viewport();
    let [afterEnd, shown] = [0, ""];

    function tick() {
      if (controls.startPressed()) startButton();
      watchDialogs();
      if (halted()) return controls.releaseAll();
      const buttons = controls.read();
      if (!begun.current) {
        if (!buttons) return;
        begun.current = true;
        begin();
      }
      if (world.outcome && ++afterEnd === (world.outcome === "won" ? END_AT : 1)) end();
      scene.beforeTick();
      session.tick(buttons);
      scene.afterTick();
      if (!afterEnd) ticked();
      if (!afterEnd) for (const [what] of world.events) soundOf(what);
      const counted = world.outcome === "won" ? (afterEnd - COUNT_FROM) / COUNT_TICKS : 0;
      if (counted > 0 && counted < 1 && afterEnd % 4 === 0) soundOf("count");
      const now = figuresOf(session, counted);
      const text = Object.values(now).join();
      if (shown !== text) setFigures(now);
      shown = text;
    }

    function draw(frame: Frame) {
      if (canvas.current)
        viewport.draw(canvas.current, scene, halted() || !begun.current ? STILL : frame);
    }
    return startLoop(tick, draw, ticket.assist ? ASSIST_PACE : 1);
  }, [session, controls, canvas]);
  return figures;
}

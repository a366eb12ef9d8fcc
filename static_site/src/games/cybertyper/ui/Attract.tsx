import { useEffect, useRef } from "react";
import { Dice } from "../../../kit/dice.ts";
import { startLoop } from "../../../kit/loop.ts";
import { settings } from "../../../kit/settings.ts";
import { Scene } from "../render/scene.ts";
import { advance } from "../rules/falling.ts";
import { press } from "../rules/keys.ts";
import { type Event, newRun, type Run } from "../rules/state.ts";
import { ENTER, LEVELS } from "../rules/tuning.ts";

const WORDS = "neon laser pixel combo turbo shield photon vector fever signal orbit".split(" ");
const HEAD_START_TICKS = 290;
const TICKS_PER_KEY = 8;

/** The real rules, played by a steady typist who lets a few words gather. */
function playItself(run: Run): Event[] {
  const events = advance(run, (index) => [WORDS[index % WORDS.length] ?? "", 10]);
  const word = run.falling[0];
  if (word && run.tick % TICKS_PER_KEY === 0 && (run.typed || run.falling.length > 2)) {
    events.push(...press(run, word.text[run.typed.length] ?? ENTER));
  }
  return events;
}

export default function Attract() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    if (!canvas.current) return;
    const run = newRun(LEVELS[2], false, new Dice(12));
    const scene = new Scene(canvas.current, run);
    while (run.tick < HEAD_START_TICKS) playItself(run);
    const moving = () => !settings.get().reducedMotion;
    return startLoop(
      () => {
        if (moving()) for (const event of playItself(run)) scene.show(event);
      },
      (frame) => scene.draw(frame, { moving: moving(), hidden: false }),
    );
  }, []);
  return <canvas ref={canvas} className="size-full" />;
}

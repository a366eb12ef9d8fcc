import { useEffect, useRef } from "react";
import { startLoop } from "../../../kit/loop.ts";
import { settings } from "../../../kit/settings.ts";
import { Demonstration } from "../demonstration.ts";
import { fitPixels } from "../render/screen.ts";

export default function Attract() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    let shown = new Demonstration("meadow");
    function tick() {
      if (shown.over) shown = new Demonstration("meadow");
      if (!settings.get().reducedMotion) shown.tick();
    }
    return startLoop(
      tick,
      (frame) => canvas.current && shown.draw(fitPixels(canvas.current), frame),
    );
  }, []);

  return (
    <div className="absolute inset-0 overflow-hidden">
      <canvas
        ref={canvas}
        className="min-h-full min-w-full object-cover [image-rendering:pixelated]"
      />
    </div>
  );
}

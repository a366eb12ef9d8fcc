import { useEffect, useRef } from "react";
import { penOf } from "../../../kit/canvas.ts";
import { drawPicture, PICTURE_HEIGHT, PICTURE_WIDTH, type Pictured } from "../render/picture.ts";

/** A 16:9 picture of a stage, as wide as its parent. It is drawn once, when it nears the screen. */
export function StagePicture({ stage, className = "" }: { stage: Pictured; className?: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [look, tiles] = [stage.look, stage.rows.join("\n")];
  useEffect(() => {
    const shown = canvas.current;
    if (!shown) return;
    const watcher = new IntersectionObserver(
      (seen) => {
        if (!seen.some((each) => each.isIntersecting)) return;
        watcher.disconnect();
        drawPicture(penOf(shown), { look, rows: tiles.split("\n") });
      },
      { rootMargin: "300px" },
    );
    watcher.observe(shown);
    return () => watcher.disconnect();
  }, [look, tiles]);
  return (
    <canvas
      ref={canvas}
      width={PICTURE_WIDTH}
      height={PICTURE_HEIGHT}
      className={`block w-full ${className}`}
    />
  );
}

import { penOf } from "../../../kit/canvas.ts";
import type { Sprite } from "../render/pixels.ts";

/** A sprite, in the page. */
export function Icon({ of, scale = 2 }: { of: Sprite; scale?: number }) {
  return (
    <canvas
      ref={(canvas) => {
        if (canvas) penOf(canvas).drawImage(of, 0, 0);
      }}
      width={of.width}
      height={of.height}
      style={{ width: of.width * scale }}
      className="shrink-0 [image-rendering:pixelated]"
    />
  );
}

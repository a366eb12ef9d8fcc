import { type ReactNode, useEffect, useRef } from "react";
import { fit } from "../../../kit/canvas.ts";
import { startLoop } from "../../../kit/loop.ts";
import { useMusic } from "../../../kit/music.ts";
import { settings } from "../../../kit/settings.ts";
import { City } from "../render/city.ts";
import { layOut } from "../render/layout.ts";
import { MENU_SONG } from "../sound.ts";

const FLOOR_SHARE = 0.24;

/** The city and its music, behind a scene that may scroll. */
export function Backdrop({ children }: { children: ReactNode }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useMusic(MENU_SONG);
  useEffect(() => {
    const city = new City();
    let travel = 0;
    return startLoop(
      () => {},
      ({ seconds }) => {
        if (!canvas.current) return;
        if (!settings.get().reducedMotion) travel += seconds * 0.6;
        const { pen, width, height } = fit(canvas.current);
        city.draw(pen, layOut(width, height, FLOOR_SHARE), 0, travel);
      },
    );
  }, []);
  return (
    <div className="relative h-full">
      <div className="absolute inset-0">
        <canvas ref={canvas} className="size-full" />
      </div>
      <div className="relative grid h-full overflow-y-auto p-3 sm:p-5">{children}</div>
    </div>
  );
}

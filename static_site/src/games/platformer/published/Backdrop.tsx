import type { ReactNode } from "react";
import { useMusic } from "../../../kit/music.ts";
import { MENU_SONG } from "../sound.ts";
import Attract from "../ui/Attract.tsx";
import "./published.css";

/** A panel that scrolls in front of the game's own scenery. */
export function Backdrop({ className, children }: { className: string; children: ReactNode }) {
  useMusic(MENU_SONG);
  return (
    <>
      <Attract />
      <div className="relative flex h-full overflow-y-auto px-2 pt-3 pb-5 sm:px-4">
        <div
          className={`panel grid h-fit w-full min-w-0 grid-cols-1 gap-4 max-sm:p-3 short:gap-3 short:p-3 ${className}`}
        >
          {children}
        </div>
      </div>
    </>
  );
}

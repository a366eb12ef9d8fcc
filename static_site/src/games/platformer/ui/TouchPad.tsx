import { ChevronLeft, ChevronRight } from "lucide-react";
import { type PointerEvent, useState } from "react";
import type { Controls } from "../controls.ts";
import { JUMP, LEFT, RIGHT, RUN } from "../rules/tuning.ts";

/** A thumb can slide between left and right. Run stays on, so two thumbs are enough. */
export function TouchPad({ controls }: { controls: Controls }) {
  const [running, setRunning] = useState(false);

  function holding(buttonsAt: (share: number) => number) {
    function press(event: PointerEvent) {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      if (event.buttons)
        controls.press(`finger ${event.pointerId}`, buttonsAt((event.clientX - left) / width));
    }
    const release = (event: PointerEvent) => controls.release(`finger ${event.pointerId}`);
    return {
      onPointerDown: press,
      onPointerMove: press,
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
    };
  }

  return (
    <div
      className="hidden touch-none items-end justify-between p-3 pb-8 select-none *:pointer-events-auto any-pointer-coarse:flex landscape:pointer-events-none landscape:absolute landscape:inset-x-0 landscape:bottom-0 landscape:pb-3 landscape:opacity-60"
      aria-hidden="true"
      onContextMenu={(event) => event.preventDefault()}
    >
      <div
        data-pad="move"
        className="flex gap-2"
        {...holding((share) => (share < 0.5 ? LEFT : RIGHT) | (running ? RUN : 0))}
      >
        <span className="pad">
          <ChevronLeft size={40} />
        </span>
        <span className="pad">
          <ChevronRight size={40} />
        </span>
      </div>
      <div className="flex items-end gap-2 landscape:flex-col landscape:items-center">
        <span
          className={`pad size-15! rounded-full ${running ? "bg-gold! text-night" : ""}`}
          onPointerDown={() => setRunning(!running)}
        >
          Run
        </span>
        <span
          data-pad="jump"
          className="pad mb-4 size-23! rounded-full bg-[#ad2340]!"
          {...holding(() => JUMP)}
        >
          Jump
        </span>
      </div>
    </div>
  );
}

import { ChevronLeft, ChevronRight } from "lucide-react";
import { type PointerEvent, useState } from "react";
import type { Controls } from "../controls.ts";
import { JUMP, LEFT, RIGHT } from "../rules/tuning.ts";

/** A thumb can slide between left and right. */
export function TouchPad({ controls }: { controls: Controls }) {
  const [running, setRunning] = useState(controls.alwaysRun);

  function toggleRun() {
    controls.alwaysRun = !running;
    setRunning(!running);
  }

  function holding(buttonsAt: (share: number) => number) {
    function press(event: PointerEvent) {
      const { left, width } = event.currentTarget.getBoundingClientRect();
      if (event.buttons)
        controls.pressFinger(event.pointerId, buttonsAt((event.clientX - left) / width));
    }
    const release = (event: PointerEvent) => controls.releaseFinger(event.pointerId);
    return {
      onPointerDown: press,
      onPointerMove: press,
      onPointerUp: release,
      onPointerCancel: release,
      onPointerLeave: release,
    };
  }

  return (
    <div className="touch-pad" aria-hidden="true" onContextMenu={(event) => event.preventDefault()}>
      <div
        data-pad="move"
        data-covers="left"
        className="flex gap-2"
        {...holding((share) => (share < 0.5 ? LEFT : RIGHT))}
      >
        <span className="pad">
          <ChevronLeft size={40} />
        </span>
        <span className="pad">
          <ChevronRight size={40} />
        </span>
      </div>
      <div
        data-covers="right"
        className="flex items-end gap-2 landscape:flex-col landscape:items-center"
      >
        <span
          data-pad="run"
          className={`pad size-15! rounded-full ${running ? "bg-gold! text-night" : ""}`}
          onPointerDown={toggleRun}
        >
          Run
        </span>
        <span
          data-pad="jump"
          className="pad size-23! rounded-full bg-[#ad2340]!"
          {...holding(() => JUMP)}
        >
          Jump
        </span>
      </div>
    </div>
  );
}

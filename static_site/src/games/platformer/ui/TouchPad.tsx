import { ChevronDown, ChevronLeft, ChevronRight } from "lucide-react";
import { type PointerEvent, useState } from "react";
import type { Controls } from "../controls.ts";
import { DOWN, JUMP, LEFT, RIGHT } from "../rules/tuning.ts";

interface Props {
  controls: Controls;
  /** Down is only shown on a stage with a pipe to enter, and lights up on one. */
  pipe?: "elsewhere" | "underfoot";
}

/** A thumb can slide between left and right. */
export function TouchPad({ controls, pipe }: Props) {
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
      <div className="relative">
        {pipe && (
          <span
            data-pad="down"
            className={`pad absolute bottom-full left-1/2 mb-3 h-13! -translate-x-1/2 ${pipe === "underfoot" ? "bg-gold! text-night" : ""}`}
            {...holding(() => DOWN)}
          >
            <ChevronDown size={36} />
          </span>
        )}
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

import { useId } from "react";
import { clockTime } from "../../../kit/format.ts";
import type { Speed } from "../summary.ts";

export function SpeedChart({ speeds }: { speeds: Speed[] }) {
  const fill = useId();
  const peak = Math.round(Math.max(...speeds.map(({ wpm }) => wpm)));
  const top = Math.ceil((peak + 1) / 20) * 20;
  const length = speeds.at(-1)?.seconds ?? 0;
  const points = speeds
    .map(({ wpm }, index) => `${(index * 100) / (speeds.length - 1)},${100 - (wpm * 100) / top}`)
    .join(" ");
  return (
    <div className="grid min-h-32 grid-cols-[auto_1fr] grid-rows-[1fr_auto] gap-x-2 text-xs text-dim">
      <div className="-my-2 flex flex-col justify-between text-right" aria-hidden="true">
        <span>{top}</span>
        <span>{top / 2}</span>
        <span>0</span>
      </div>
      <svg
        viewBox="0 0 100 100"
        preserveAspectRatio="none"
        role="img"
        aria-label={`Speed over time, peaking at ${peak} words a minute`}
        className="h-0 min-h-full w-full overflow-visible **:[vector-effect:non-scaling-stroke]"
      >
        <linearGradient id={fill} x2="0" y2="1">
          <stop stopColor="#3df5ff" stopOpacity="0.45" />
          <stop offset="1" stopColor="#ff4fd8" stopOpacity="0.05" />
        </linearGradient>
        <path d="M0 0H100M0 50H100M0 100H100" className="stroke-edge" />
        <polygon points={`0,100 ${points} 100,100`} fill={`url(#${fill})`} />
        <polyline points={points} className="fill-none stroke-cyan" strokeWidth="2.5" />
      </svg>
      <div className="col-start-2 mt-1 flex justify-between" aria-hidden="true">
        <span>0:00</span>
        <span>{clockTime(length / 2)}</span>
        <span>{clockTime(length)}</span>
      </div>
    </div>
  );
}

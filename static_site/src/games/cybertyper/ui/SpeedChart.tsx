import { useId } from "react";
import { clockTime } from "../../../kit/format.ts";
import type { Speed } from "../summary.ts";

interface Props {
  speeds: Speed[];
  unit: string;
  /** A second, fainter line. */
  raw?: Speed[];
  /** The seconds at which a key was missed. */
  slips?: number[];
}

export function SpeedChart({ speeds, unit, raw = [], slips = [] }: Props) {
  const fill = useId();
  const peakOf = (line: Speed[]) => Math.round(Math.max(0, ...line.map(({ wpm }) => wpm)));
  const top = Math.ceil((peakOf([...speeds, ...raw]) + 1) / 20) * 20;
  const length = speeds.at(-1)?.seconds ?? 0;
  const across = (seconds: number) => Math.min(100, (seconds * 100) / (length || 1));
  const pointsOf = (line: Speed[]) =>
    line.map(({ seconds, wpm }) => `${across(seconds)},${100 - (wpm * 100) / top}`).join(" ");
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
        aria-label={`Speed over time, peaking at ${peakOf(speeds)} ${unit}`}
        className="h-0 min-h-full w-full overflow-visible **:[vector-effect:non-scaling-stroke]"
      >
        <linearGradient id={fill} x2="0" y2="1">
          <stop stopColor="#3df5ff" stopOpacity="0.45" />
          <stop offset="1" stopColor="#ff4fd8" stopOpacity="0.05" />
        </linearGradient>
        <path d="M0 0H100M0 50H100M0 100H100" className="stroke-edge" />
        <polygon points={`0,100 ${pointsOf(speeds)} 100,100`} fill={`url(#${fill})`} />
        <polyline
          points={pointsOf(raw)}
          className="fill-none stroke-gold"
          strokeWidth="1.5"
          strokeDasharray="4 3"
        />
        <polyline points={pointsOf(speeds)} className="fill-none stroke-cyan" strokeWidth="2.5" />
        <path
          d={slips.map((second) => `M${across(second)} 100v-9`).join("")}
          className="stroke-alarm"
          strokeWidth="2.5"
        />
      </svg>
      <div className="col-start-2 mt-1 flex justify-between" aria-hidden="true">
        <span>0:00</span>
        <span>{clockTime(length / 2)}</span>
        <span>{clockTime(length)}</span>
      </div>
    </div>
  );
}

/** Speed above accuracy, over runs or days. A slider lies over both, to read any one of them. */
import { type PointerEvent, useId, useState } from "react";
import { figure, percent } from "../../../kit/format.ts";
import { CYAN, PINK } from "../render/palette.ts";
import type { Moment } from "./figures.ts";

const MOST_DOTS = 60;

export function Trend({ moments }: { moments: Moment[] }) {
  const [chosen, setChosen] = useState<number>();
  const last = moments.length - 1;
  const index = Math.min(chosen ?? last, last);
  const moment = moments[index];
  if (!moment) return <p className="m-auto text-dim">Nothing typed in your latest runs.</p>;

  const speeds = moments.map(({ wpm }) => wpm);
  const shares = moments.map(({ accuracy }) => (accuracy === null ? null : accuracy * 100));
  const [slowest, fastest] = extent(speeds);
  const wpm = moment.wpm === null ? "WPM not measured" : `${figure(moment.wpm)} WPM`;
  const accuracy = `${percent(moment.accuracy ?? 0)} accurate`;

  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    setChosen(Math.max(0, Math.round(((clientX - left) / width) * last)));
  }

  return (
    <div className="grid grid-cols-1 grid-rows-[auto_1fr_auto] gap-3">
      <p aria-hidden="true" className="flex flex-wrap items-baseline gap-x-3 text-sm">
        <b className="text-lg text-cyan">{wpm}</b>
        <b className="text-pink">{accuracy}</b>
        <span className="text-dim max-sm:w-full sm:ml-auto">{moment.about}</span>
      </p>
      <div className="relative grid grid-cols-[2rem_1fr] grid-rows-[minmax(9rem,1fr)_4rem] gap-x-2 gap-y-6 text-xs text-dim">
        <Line
          values={speeds}
          from={Math.max(0, Math.floor(slowest / 10 - 0.2) * 10)}
          to={Math.ceil(fastest / 10 + 0.1) * 10}
          colour={CYAN}
          chosen={index}
          whenEmpty="Finish a run to measure your WPM."
        />
        <Line
          values={shares}
          from={Math.min(90, Math.floor(extent(shares)[0] / 10) * 10)}
          to={100}
          unit="%"
          colour={PINK}
          chosen={index}
        />
        <div className="absolute inset-y-0 right-0 left-10 rounded outline-offset-4 outline-gold has-focus-visible:outline-2">
          <input
            type="range"
            aria-label="Speed and accuracy over time"
            aria-valuetext={`${moment.about}. ${wpm}, ${accuracy}`}
            max={last}
            value={index}
            onChange={(event) => setChosen(event.target.valueAsNumber)}
            onPointerMove={point}
            className="size-full cursor-crosshair touch-pan-y opacity-0"
          />
        </div>
      </div>
      <p
        aria-hidden="true"
        className="-mt-1 ml-10 flex justify-between text-xs text-dim only:*:mx-auto"
      >
        <span>{moments[0]?.when}</span>
        {last > 0 && <span>{moments[last]?.when}</span>}
      </p>
    </div>
  );
}

function extent(values: (number | null)[]): [number, number] {
  const known = values.filter((value) => value !== null);
  return known.length ? [Math.min(...known), Math.max(...known)] : [0, 0];
}

interface LineProps {
  values: (number | null)[];
  from: number;
  to: number;
  unit?: string;
  colour: string;
  chosen: number;
  whenEmpty?: string;
}

function Line({ values, from, to, unit, colour, chosen, whenEmpty }: LineProps) {
  const fill = useId();
  const xOf = (index: number) => (values.length > 1 ? (index * 100) / (values.length - 1) : 50);
  const spots = values.map((value, index) =>
    value === null ? null : ([xOf(index), ((to - value) * 100) / (to - from)] as const),
  );
  const known = spots.filter((spot) => spot !== null);
  const dots = (some: typeof known) => some.map((spot) => `M${spot}h0`).join("");
  const spot = spots[chosen];
  return (
    <>
      <div aria-hidden="true" className="-my-2 flex flex-col justify-between text-right">
        {[to, ...(unit ? [] : [(from + to) / 2]), from].map((mark) => (
          <span key={mark}>
            {mark}
            {unit}
          </span>
        ))}
      </div>
      {known.length === 0 ? (
        <p className="grid place-content-center border-y border-edge text-center text-sm">
          {whenEmpty}
        </p>
      ) : (
        <svg
          viewBox="0 0 100 100"
          preserveAspectRatio="none"
          aria-hidden="true"
          strokeLinecap="round"
          strokeLinejoin="round"
          className="h-0 min-h-full w-full overflow-visible **:[vector-effect:non-scaling-stroke]"
        >
          <linearGradient id={fill} x2="0" y2="1">
            <stop stopColor={colour} stopOpacity="0.35" />
            <stop offset="1" stopColor={colour} stopOpacity="0.02" />
          </linearGradient>
          <path d={`M0 0H100M0 100H100${unit ? "" : "M0 50H100"}`} className="stroke-edge" />
          <path d={`M${known[0]?.[0]},100 ${known.join(" ")}V100Z`} fill={`url(#${fill})`} />
          <path d={`M${xOf(chosen)} 0V100`} className="stroke-dim/60" strokeDasharray="2 4" />
          <polyline points={known.join(" ")} fill="none" stroke={colour} strokeWidth="2" />
          {known.length <= MOST_DOTS && <path d={dots(known)} stroke={colour} strokeWidth="5" />}
          {spot && <path d={dots([spot])} className="stroke-ink" strokeWidth="10" />}
        </svg>
      )}
    </>
  );
}

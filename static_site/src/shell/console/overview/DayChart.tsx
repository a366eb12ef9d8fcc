/** Figures by day. It is a slider too, so that a finger, the arrow keys or a screen reader reads each. */
import { type KeyboardEvent, type PointerEvent, useState } from "react";
import { figure } from "../../../kit/format.ts";
import { compact, dayName, roundTop } from "./figures.ts";
import { Key, SOLID, STRIPED, Swatch, tinted } from "./marks.tsx";

export interface Series {
  name: string;
  /** One for each day, or null where there is none to give. */
  values: (number | null)[];
  /** The words for a day's value, if the number alone will not do. */
  told?(day: number): string;
}

interface Props {
  label: string;
  /** They end with today. */
  days: string[];
  /** As bars, the second is a part of the first. */
  series: [Series] | [Series, Series];
  colour: string;
  lines?: boolean;
  tick?(value: number): string;
  /** The least that the axis goes up to. */
  least?: number;
  height?: string;
}

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowDown: -1,
  ArrowRight: 1,
  ArrowUp: 1,
  PageDown: -7,
  PageUp: 7,
  Home: -Infinity,
  End: Infinity,
};
const LINES = [
  { stroke: "var(--tint)" },
  { stroke: "var(--color-gold)", strokeDasharray: "5 6" },
] as const;

export function DayChart(props: Props) {
  const { label, days, series, colour, lines, tick = compact, least = 2, height = "h-40" } = props;
  const last = days.length - 1;
  const within = (day: number) => Math.max(0, Math.min(last, day));
  const known = days.map((_, day) => series.some(({ values }) => values[day] !== null));
  const [chosen, choose] = useState(known.includes(true) ? known.lastIndexOf(true) : last);
  const top = roundTop(Math.max(...series.flatMap(({ values }) => values.map(Number))), least);
  const when = chosen === last ? "Today so far" : dayName(days[chosen] ?? "");
  const told = (each: Series) => each.told?.(chosen) ?? figure(each.values[chosen] ?? 0);

  function point({ clientX, currentTarget }: PointerEvent) {
    const { left, width } = currentTarget.getBoundingClientRect();
    choose(within(Math.floor(((clientX - left) / width) * days.length)));
  }
  function press(event: KeyboardEvent) {
    const step = STEPS[event.key];
    if (!step || event.altKey || event.metaKey) return;
    event.preventDefault();
    choose(within(chosen + step));
  }

  return (
    <div className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-2 text-xs" style={tinted(colour)}>
      <p className="col-span-2 mb-3 flex flex-wrap gap-x-4 text-sm text-dim" aria-hidden>
        <span className={`font-semibold text-ink ${series[1] ? "basis-full" : "order-1 ml-auto"}`}>
          {when}
        </span>
        {series.map((each, index) => (
          <span key={each.name} className={lines ? "basis-full" : undefined}>
            <Key>
              {lines ? (
                <svg width="20" height="4" aria-hidden="true">
                  <path d="M0 2h20" strokeWidth="2.5" {...LINES[index]} />
                </svg>
              ) : (
                <Swatch fill={index ? STRIPED : SOLID} />
              )}
              {each.name} <b className="text-ink tabular-nums">{told(each)}</b>
            </Key>
          </span>
        ))}
      </p>
      <div className="-my-2 flex min-w-8 flex-col justify-between text-right text-dim" aria-hidden>
        {[top, top / 2, 0].map((value) => (
          <span key={value}>{value ? tick(value) : 0}</span>
        ))}
      </div>
      <div
        role="slider"
        tabIndex={0}
        aria-label={label}
        aria-valuemin={0}
        aria-valuemax={last}
        aria-valuenow={chosen}
        aria-valuetext={`${when}: ${series.map((each) => `${each.name} ${told(each)}`).join(", ")}`}
        className={`relative flex cursor-crosshair touch-pan-y touch-pinch-zoom border-y border-edge select-none ${height}`}
        onPointerDown={point}
        onPointerMove={point}
        onKeyDown={press}
      >
        <div className="absolute inset-x-0 top-1/2 border-t border-edge/60" />
        {days.map((day, at) => (
          <div key={day} className="relative flex-1">
            {at === chosen && (
              <div className="absolute -inset-y-1 left-1/2 border-l border-dashed border-ink/70" />
            )}
            {!lines &&
              series.map(({ name, values }, index) => (
                <div
                  key={name}
                  data-series={name}
                  className={`absolute inset-x-[12%] bottom-0 ${index ? "" : "rounded-t-xs"} ${values[at] ? "min-h-px" : ""}`}
                  style={{
                    ...(index ? STRIPED : SOLID),
                    height: `${(100 * (values[at] ?? 0)) / top}%`,
                  }}
                />
              ))}
          </div>
        ))}
        {lines && <Lines series={series} top={top} chosen={chosen} />}
      </div>
      <div className="col-start-2 mt-1 flex justify-between text-dim" aria-hidden>
        <span>{dayName(days[0] ?? "")}</span>
        <span>{dayName(days[Math.round(last / 2)] ?? "")}</span>
        <span>Today</span>
      </div>
    </div>
  );
}

function Lines({ series, top, chosen }: { series: Series[]; top: number; chosen: number }) {
  return (
    <svg
      viewBox={`-0.5 0 ${series[0]?.values.length} 100`}
      preserveAspectRatio="none"
      className="absolute inset-0 size-full overflow-visible fill-none **:[vector-effect:non-scaling-stroke]"
      strokeLinecap="round"
      strokeLinejoin="round"
      aria-hidden="true"
    >
      {series.map(({ name, values }, index) => {
        const has = (day: number) => typeof values[day] === "number";
        const at = (day: number) => `${day} ${100 - (100 * (values[day] ?? 0)) / top}`;
        const points = [...values.keys()].filter(has);
        const line = points.map((day) => `${has(day - 1) ? "L" : "M"}${at(day)}`);
        const dots = points.filter((day) => day === chosen || !(has(day - 1) || has(day + 1)));
        return (
          <g key={name} stroke={LINES[index]?.stroke}>
            <path data-series={name} d={line.join("")} strokeWidth="2.5" {...LINES[index]} />
            <path d={dots.map((day) => `M${at(day)}h0.001`).join("")} strokeWidth="9" />
          </g>
        );
      })}
    </svg>
  );
}

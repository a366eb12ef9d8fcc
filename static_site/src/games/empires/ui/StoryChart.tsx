/** Renown over a reign's lands, above what was built, decided and lost on the way. */
import { type PointerEvent, type ReactNode, useId, useRef, useState } from "react";
import { figure } from "../../../kit/format.ts";
import { type Size, useSize } from "../../../kit/useSize.ts";
import { type Chapter, lengthOfTime, type Point, type Timeline, ticksOf } from "../story.ts";

const INK = "#4a3119";
const RED = "#8a1c14";
const LAND_TINTS = ["#b9c07a", "#e2ac62", "#9db8c6"];
const [LEFT, RIGHT, TOP, LANE, AXIS] = [50, 12, 18, 14, 16];
const TICKS_APART_PX = 70;
const LETTER_PX = 6;
const RENOWN_STEPS = [10, 25, 50, 100, 250, 500, 1000, 2000];

const LANES: [kind: Point["kind"], name: string, mark: ReactNode][] = [
  ["built", "Built", <path key="built" d="M-4 5v-6l4-4 4 4v6z" fill="#d9a441" />],
  ["decided", "Decided", <circle key="decided" r="3.5" fill="#7a55a8" />],
  [
    "failure",
    "Failed",
    <path key="failure" d="M-2.5-3l5 6m0-6-5 6" stroke={RED} strokeWidth="1.3" />,
  ],
];

const LEADS: Partial<Record<Point["kind"], string>> = {
  success: "Success: ",
  failure: "Failed: ",
  level: "New lands: ",
  built: "Built: ",
  decided: "Decided: ",
};

interface Props {
  timeline: Timeline;
  chapters: Chapter[];
}

/** A slider lies unseen over it, so that keys and screen readers can step through it too. */
export function StoryChart({ timeline, chapters }: Props) {
  const { points, lulls } = timeline;
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const [index, setIndex] = useState<number | null>(null);
  const shown = index === null ? undefined : points[index];

  function pointAt({ clientX, clientY, currentTarget }: PointerEvent) {
    const box = currentTarget.getBoundingClientRect();
    const x = (clientX - box.left - LEFT) / (box.width - LEFT - RIGHT);
    const lane = LANES[LANES.length - Math.ceil((box.bottom - AXIS - clientY) / LANE)];
    const distances = points.map(
      (point) => Math.abs(point.x - x) + (lane && point.kind !== lane[0] ? 1 : 0),
    );
    setIndex(distances.lastIndexOf(Math.min(...distances)));
  }
  return (
    <div className="grid grid-cols-1 grid-rows-[minmax(0,1fr)_auto]">
      <div ref={frame} className="story-chart" onPointerDown={pointAt} onPointerMove={pointAt}>
        {size && <Drawing timeline={timeline} chapters={chapters} size={size} shown={shown} />}
        <input
          type="range"
          className="sr-only"
          aria-label="Moments of the reign"
          aria-valuetext={inWords(shown ?? points[0])}
          max={points.length - 1}
          value={index ?? 0}
          onFocus={() => setIndex(index ?? 0)}
          onChange={({ target }) => setIndex(target.valueAsNumber)}
        />
      </div>
      <p className="h-9 text-center text-sm leading-tight text-dim short:h-4.5 short:truncate">
        {shown
          ? inWords(shown)
          : `Renown over time. ${lulls.length ? "Hatched lulls are drawn short." : "Point at any moment."}`}
      </p>
    </div>
  );
}

function inWords(point: Point | undefined): string {
  if (!point) return "";
  const { after, kind, title, renown } = point;
  return `${lengthOfTime(after)}. ${LEADS[kind] ?? ""}${title}. ${figure(renown)} renown.`;
}

function Drawing({ timeline, chapters, size, shown }: Props & { size: Size; shown?: Point }) {
  const hatching = useId();
  const { points, lulls } = timeline;
  const [across, foot] = [size.width - LEFT - RIGHT, size.height - AXIS];
  const base = foot - LANES.length * LANE - 2;
  const most = Math.max(1, ...points.map(({ renown }) => renown));
  const left = ({ x }: { x: number }) => LEFT + x * across;
  const top = (renown: number) => base - (renown / most) * (base - TOP - 8);
  const step = RENOWN_STEPS.find((each) => top(0) - top(each) >= 24) ?? most;
  const rules = Array.from({ length: Math.floor(most / step) + 1 }, (_, rule) => rule * step);
  const climb = `M${LEFT} ${base}${points.map((each) => `H${left(each)}V${top(each.renown)}`).join("")}`;
  const band = (from: Point, to: Point) =>
    `M${left(from)} ${TOP}H${left(to)}V${base}H${left(from)}z`;
  const last = points.at(-1);
  return (
    <svg
      {...size}
      role="img"
      aria-label={`Renown rose to ${figure(last?.renown ?? 0)} in ${lengthOfTime(last?.after ?? 0)}`}
      className="absolute inset-0"
      fontSize="12"
      fill={INK}
      strokeLinejoin="round"
      strokeLinecap="round"
    >
      <pattern id={hatching} width="5" height="5" patternUnits="userSpaceOnUse">
        <path d="M0 5l5-5" stroke={INK} strokeWidth="0.6" opacity="0.55" />
      </pattern>
      {chapters.map(({ land, from, to }, number) => {
        const room = left(to) - left(from);
        // "The Amber Coast", or "Coast", or no name, as there is room.
        const names = [land, land.split(" ").at(-1) ?? ""];
        return (
          <g key={land}>
            <path d={band(from, to)} fill={LAND_TINTS[number]} opacity="0.5" />
            <path d={`M${left(from)} 4V${base}`} stroke={INK} strokeWidth="0.8" />
            <text x={left(from) + 3} y="13" fontSize="13" className="font-display">
              {names.find((name) => name.length * LETTER_PX + 4 < room)}
            </text>
          </g>
        );
      })}
      {lulls.map(([from, to]) => (
        <path key={from.after} data-lull d={band(from, to)} fill={`url(#${hatching})`} />
      ))}
      {rules.map((renown) => (
        <g key={renown} transform={`translate(${LEFT} ${top(renown)})`}>
          <path d={`M0 0h${across}`} stroke={INK} strokeDasharray="1 4" opacity="0.5" />
          <text x="-5" y="2" textAnchor="end">
            {figure(renown)}
          </text>
        </g>
      ))}
      <path d={`${climb}V${base}z`} fill={RED} opacity="0.2" />
      <path
        d={climb}
        pathLength="1"
        className="story-line"
        fill="none"
        stroke={RED}
        strokeWidth="2.2"
      />
      <path d={`M${LEFT} ${base}h${across}M${LEFT} ${foot}h${across}`} stroke={INK} />
      {LANES.map(([kind, name, mark], lane) => (
        <g key={kind} data-lane={kind} transform={`translate(0 ${base + 2 + (lane + 0.5) * LANE})`}>
          <text x={LEFT - 8} y="4" textAnchor="end">
            {name}
          </text>
          {points.map(
            (point, index) =>
              point.kind === kind && (
                <g
                  // biome-ignore lint/suspicious/noArrayIndexKey: a story only grows at its end
                  key={index}
                  transform={`translate(${left(point)})`}
                  stroke={INK}
                  strokeWidth="0.8"
                >
                  {mark}
                </g>
              ),
          )}
        </g>
      ))}
      {ticksOf(timeline, TICKS_APART_PX / across).map((tick) => (
        <g key={tick.after} transform={`translate(${left(tick)} ${foot})`}>
          <path d="M0 0v3" stroke={INK} />
          <text y="14" textAnchor={tick.x > 0.93 ? "end" : "middle"}>
            {lengthOfTime(tick.after)}
          </text>
        </g>
      ))}
      {last?.kind === "victory" && (
        <path
          d="M-8 4l-2-12 6 5 4-8 4 8 6-5-2 12z"
          transform={`translate(${left(last)} ${top(last.renown)})`}
          fill="#f2b632"
          stroke={INK}
        />
      )}
      {shown && (
        <g stroke={INK}>
          <path d={`M${left(shown)} ${TOP}V${foot}`} />
          <circle cx={left(shown)} cy={top(shown.renown)} r="4" fill="#fbf3dc" strokeWidth="2" />
        </g>
      )}
    </svg>
  );
}

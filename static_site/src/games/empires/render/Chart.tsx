import { memo, useId, useMemo, useRef } from "react";
import { type Size, useSize } from "../../../kit/useSize.ts";
import type { Level } from "../api.ts";
import { INK } from "./masonry.tsx";
import { SCENERY } from "./scenery.tsx";
import { type Ground, survey, type Works, withWorks } from "./survey.ts";
import { THEMES } from "./themes.ts";

const RIPPLES = [46, 30, 16];
const UNTOUCHED: Works = { roads: [], town: false, wonder: false };

interface Props {
  level: Level;
  ground: Ground;
  works?: Works;
}

/** An inked map that fills its parent. The land stretches to fit; what stands on it does not. */
export const Chart = memo(
  function Chart(props: Props) {
    const frame = useRef<HTMLDivElement>(null);
    const size = useSize(frame);
    return (
      <div ref={frame} className="absolute inset-0 bg-[#d9c795] will-change-transform">
        {size && <Drawing {...props} size={size} />}
        <div className="absolute inset-0 shadow-[inset_0_0_0_3px_#4a3119,inset_0_0_0_6px_#e9d7a6,inset_0_0_0_7px_#4a3119,inset_0_0_70px_#6b431c88]" />
      </div>
    );
  },
  (before, after) => outline(before) === outline(after),
);

/** Roads are only ever added to a land, so their number tells whether they have changed. */
function outline({ level, ground, works = UNTOUCHED }: Props): string {
  return [level, ground.seed, works.roads.length, works.town, works.wonder].join();
}

function Drawing({ level, ground, works = UNTOUCHED, size }: Props & { size: Size }) {
  const id = useId();
  const theme = THEMES[level];
  // biome-ignore lint/correctness/useExhaustiveDependencies: the seed decides the ground
  const surveyed = useMemo(() => survey(ground, theme, size), [ground.seed, theme, size]);
  const { coast, rivers, roads, things, scale } = withWorks(surveyed, works, ground, theme, size);
  return (
    <svg {...size} stroke={INK} strokeLinejoin="round" strokeLinecap="round" aria-hidden="true">
      <defs>
        {Object.entries(SCENERY).map(([thing, drawing]) => (
          <g key={thing} id={id + thing}>
            {drawing}
          </g>
        ))}
        <clipPath id={`${id}land`}>
          <path d={coast} />
        </clipPath>
        <filter id={`${id}stains`} x="0" y="0" width="1" height="1">
          <feTurbulence type="fractalNoise" baseFrequency="0.012" numOctaves="4" />
          <feColorMatrix values="0 0 0 0 .55 0 0 0 0 .38 0 0 0 0 .15 .55 0 0 0 -.16" />
        </filter>
      </defs>
      <rect {...size} fill={theme.sea} stroke="none" />
      {RIPPLES.map((reach) => (
        <g key={reach} fill="none">
          <path d={coast} strokeWidth={reach * scale} opacity={9 / reach} />
          <path d={coast} strokeWidth={reach * scale - 1.5} stroke={theme.sea} />
          <path d={coast} strokeWidth={reach * scale - 1.5} stroke="#fff" opacity={3.5 / reach} />
        </g>
      ))}
      <path d={coast} fill={theme.land} stroke="none" />
      <g clipPath={`url(#${id}land)`} fill="none">
        <path d={coast} stroke={theme.shore} strokeWidth={34 * scale} opacity="0.35" />
        <path d={coast} stroke={theme.shore} strokeWidth={13 * scale} opacity="0.7" />
        {rivers.map((river) => (
          <g key={river}>
            <path d={river} strokeWidth={6 * scale} />
            <path d={river} strokeWidth={6 * scale - 1.8} stroke={theme.sea} />
          </g>
        ))}
      </g>
      <path d={coast} fill="none" strokeWidth="1.8" />
      <g data-roads={roads.length} fill="none">
        <path d={roads.join("")} stroke="#7d5a2c" strokeWidth={6 * scale} />
        <path d={roads.join("")} stroke="#f6e7bb" strokeWidth={6 * scale - 1.8} />
        <path d={roads.join("")} stroke="#b08f56" strokeWidth={scale} strokeDasharray="2 5" />
      </g>
      {things.map(([thing, x, y]) => (
        <use
          key={`${x} ${y}`}
          href={`#${id}${thing}`}
          transform={`translate(${x} ${y}) scale(${scale})`}
        />
      ))}
      <rect {...size} filter={`url(#${id}stains)`} />
    </svg>
  );
}

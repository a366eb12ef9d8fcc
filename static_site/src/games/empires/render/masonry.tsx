/** The parts that buildings are drawn from. `x` is a part's middle, and `up` lifts it off the ground. */
import type { ReactNode } from "react";

export const INK = "#4a3119";
export const DARK = "#3a2412";
export const PLASTER = "#f7edd0";
export const STONE = "#d9cdb1";
export const TIMBER = "#a9743f";
export const THATCH = "#dfb95c";
export const RED = "#b23a28";
export const BLUE = "#4a7299";
export const GREEN = "#5f9154";
export const TEAL = "#3f9086";
export const PURPLE = "#7550a3";
export const GOLD = "#f2bf3f";

interface Spot {
  x?: number;
  up?: number;
}

interface Box extends Spot {
  w: number;
  h: number;
  fill?: string;
}

export function At({
  x = 0,
  up = 0,
  size = 1,
  children,
}: Spot & { size?: number; children: ReactNode }) {
  return <g transform={`translate(${x} ${-up}) scale(${size})`}>{children}</g>;
}

/** The middles of `count` equal shares of a width. */
export function across(width: number, count: number): number[] {
  return Array.from({ length: count }, (_, index) => ((index + 0.5) / count - 0.5) * width);
}

/** The light comes from the left. */
function Shaded({ outline, shade, fill }: { outline: string; shade: string; fill: string }) {
  return (
    <>
      <path d={outline} fill={fill} />
      <path d={shade} fill={DARK} stroke="none" opacity="0.18" />
    </>
  );
}

const TOPS = {
  hip: (r: number, h: number) => [
    `M${-r} 0L${-r * 0.6} ${-h}H${r * 0.6}L${r} 0z`,
    `M${r * 0.5} 0L${r * 0.6} ${-h}L${r} 0z`,
  ],
  cone: (r: number, h: number) => [`M${-r} 0L0 ${-h}L${r} 0z`, `M${r * 0.3} 0L0 ${-h}L${r} 0z`],
  dome: (r: number, h: number) => [
    `M${-r} 0A${r} ${h} 0 0 1 ${r} 0z`,
    `M0 ${-h}A${r} ${h} 0 0 1 ${r} 0H${r / 2}Q${r / 2} ${-h * 0.7} 0 ${-h}`,
  ],
  onion: (r: number, h: number) => {
    const right = `C${r * 0.2} ${-h * 0.65} ${r * 1.5} ${-h * 0.6} ${r * 0.75} 0`;
    return [
      `M${-r * 0.75} 0C${-r * 1.5} ${-h * 0.6} ${-r * 0.2} ${-h * 0.65} 0 ${-h}${right}z`,
      `M0 ${-h}${right}H${r * 0.3}Q${r * 0.6} ${-h * 0.4} 0 ${-h}`,
    ];
  },
  battlements: (r: number) => {
    const gaps = Math.max(2, Math.round(r / 3));
    const step = (2 * r) / (2 * gaps + 1);
    const teeth = `h${step}v2h${step}v-2`.repeat(gaps);
    return [`M${-r} 0v-4.5${teeth}h${step}V0z`, `M${r} 0v-4.5h${-step}V0z`];
  },
};

export type Top = keyof typeof TOPS;

interface HouseProps extends Box {
  /** Its shape, colour and height. */
  roof?: [Top, string, number?];
  /** Windows across each floor, from the top down. */
  windows?: number[];
  glass?: string;
  door?: boolean;
  flag?: string;
}

/** Walls and a roof: a hall if it is wide, and a tower if it is tall. */
export function House({
  x,
  up,
  w,
  h,
  fill = PLASTER,
  roof,
  windows = [],
  glass = DARK,
  door,
  flag,
}: HouseProps) {
  const [top, colour = fill, rise = 4] = roof ?? [];
  const [outline = "", shade = ""] = top ? TOPS[top](w / 2 + 1.5, rise) : [];
  const panes = windows.flatMap((count, floor) =>
    across(w - 2, count).map(
      (at) => `M${at - 1.1} ${6.5 + floor * 7 - h}v-3a1.1 1.1 0 0 1 2.2 0v3z`,
    ),
  );
  return (
    <At x={x} up={up}>
      {flag && <Flag up={h + rise - 2} fill={flag} />}
      <Shaded
        outline={`M${-w / 2} 0v${-h}h${w}V0z`}
        shade={`M${w / 2} 0v${-h}h${-w / 5}V0z`}
        fill={fill}
      />
      <path d={panes.join("")} fill={glass} strokeWidth="0.4" />
      {door && <path d="M-2.5 0v-4a2.5 2.5 0 0 1 5 0v4z" fill={DARK} />}
      <At up={h}>
        <Shaded outline={outline} shade={shade} fill={colour} />
      </At>
    </At>
  );
}

export function Flag({ x = 0, up = 0, fill }: Spot & { fill: string }) {
  return (
    <path d={`M${x} ${-up}v-10q3-1 4.5 1t4.5 1q-2 3-4.5 2t-4.5 1`} fill={fill} strokeWidth="0.8" />
  );
}

export function Tent({ x, up, w, h, fill = RED }: Box) {
  const [r, eave] = [w / 2, -h * 0.45];
  const stripes = [-0.6, 0.2].map((at) => `M0 ${-h}L${at * r} ${eave}V0h${r * 0.4}V${eave}z`);
  return (
    <At x={x} up={up}>
      <path d={`M${-r} 0V${eave}L0 ${-h}L${r} ${eave}V0z`} fill={fill} />
      <path d={stripes.join("")} fill={PLASTER} strokeWidth="0.3" />
      <path d={`M${-r - 1} ${eave}H${r + 1}M-3 0L0 ${eave}L3 0z`} fill={DARK} />
    </At>
  );
}

export function Colonnade({ x, up = 0, w, h, fill = PLASTER }: Box) {
  const columns = across(w + 3, Math.round(w / 5.5)).map((at) => `M${at - 1.4} 0v${-h}h2.8V0z`);
  return (
    <At x={x} up={up}>
      <path d={`M${-w / 2} 0v${-h}h${w}V0z`} fill="#6b5236" />
      <path d={columns.join("")} fill={fill} strokeWidth="0.6" />
      <path d={`M${-w / 2 - 2} 0v-2h${w + 4}v2zm1 ${-h}v2h${w + 2}v-2z`} fill={fill} />
    </At>
  );
}

export function Smoke({ x, up, fill = "#fbf6e6" }: Spot & { fill?: string }) {
  return (
    <At x={x} up={up}>
      <path d="M0-1q-4-2-1-5-1-5 4-4 4-3 6 1 2 4-3 4-1 3-4 2z" fill={fill} strokeWidth="0.6" />
    </At>
  );
}

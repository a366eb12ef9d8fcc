/** The capital: a castle, the buildings on their plots, and the houses and walls that they bring. */
import { memo, type ReactNode, useState } from "react";
import type { Building, Level } from "../api.ts";
import { BuildingPicture } from "./buildings/index.tsx";
import {
  At,
  across,
  DARK,
  Flag,
  GOLD,
  House,
  INK,
  RED,
  STONE,
  TIMBER,
  type Top,
} from "./masonry.tsx";
import { SCENERY } from "./scenery.tsx";
import { TOWN } from "./survey.ts";
import { type Point, THEMES } from "./themes.ts";

/** The levels, summed over its buildings, at which a town gets each of these. */
const [PALISADE, WALLS, TOWERS] = [3, 6, 10];
const CASTLE_Y = -10;
const STYLES: Record<Level, { ground: string; stone: string; roof: [Top, string, number] }> = {
  easy: { ground: "#cdd48c", stone: STONE, roof: ["cone", RED, 11] },
  medium: { ground: "#cbd08c", stone: "#f3dcae", roof: ["onion", "#4f9a9a", 13] },
  hard: { ground: "#fbfcf8", stone: "#b9c0c6", roof: ["cone", "#41597a", 14] },
};
/** Where homes go up, one for each level built: as a bearing from the gate, and a share of the way to the wall. */
// biome-ignore format: coordinates read better in rows
const HOMES: Point[] = [
  [-150, 0.8], [152, 0.82], [-100, 0.9], [98, 0.9], [-32, 0.88], [33, 0.88], [-166, 0.9], [168, 0.9],
  [-122, 0.9], [124, 0.9], [-70, 0.92], [72, 0.92], [-50, 0.92], [52, 0.92],
];

type Standing = Pick<Building, "id" | "picture" | "level" | "plot">;

interface Props {
  land: Level;
  plots: number;
  buildings: Standing[];
}

export function rankOf(buildings: Standing[]): string {
  const size = sizeOf(buildings);
  if (size >= WALLS) return size >= TOWERS ? "A great city" : "A walled town";
  return size >= PALISADE ? "A market town" : size ? "A village" : "A lone castle";
}

function sizeOf(buildings: Standing[]): number {
  return buildings.reduce((sum, { level }) => sum + level, 0);
}

/** Bearings are in degrees from the gate, which faces the viewer. The wall is at a reach of 1. */
function toward(bearing: number, reach = 1): Point {
  const angle = (bearing * Math.PI) / 180;
  return [Math.sin(angle) * TOWN.across * reach, Math.cos(angle) * TOWN.down * reach];
}

/** Plots lie in a horseshoe before the castle. */
function plotsOf(count: number): Point[] {
  const spread = Math.min(count * 80, 330);
  return across(spread, count).map((bearing) => toward(bearing, 0.68));
}

/** To go in an SVG, where the middle of the town is the origin. */
export const Town = memo(
  function Town({ land, plots, buildings }: Props) {
    const [atFirst] = useState(buildings);
    const size = sizeOf(buildings);
    const { ground, stone, roof } = STYLES[land];
    // A building outlasts the loss of its plot.
    const places = plotsOf(Math.max(plots, ...buildings.map(({ plot }) => (plot ?? 0) + 1)));
    let free = plots - buildings.filter(({ level }) => level).length;

    const things: [key: string, at: Point, drawing: ReactNode][] = [
      ["castle", [0, CASTLE_Y], <Castle key="" size={size} stone={stone} roof={roof} />],
    ];
    for (const [index, home] of HOMES.slice(0, size).entries())
      things.push([
        `home ${index}`,
        toward(...home),
        <At key="" size={0.72}>
          {SCENERY[THEMES[land].home]}
        </At>,
      ]);
    for (const [index, [x, y]] of places.entries()) {
      const here = buildings.find(({ plot }) => plot === index);
      const fresh = !atFirst.some(({ id, level }) => id === here?.id && level === here.level);
      if (here)
        things.push([
          `${here.id} ${here.level}`,
          [x, y + 5],
          <Raised key="" building={here} fresh={fresh} />,
        ]);
      else if (free-- > 0) things.push([`plot ${index}`, [x, y], <FreePlot key="" />]);
    }
    things.sort((a, b) => a[1][1] - b[1][1]);

    const lanes = places.map(([x, y]) => `M0 ${CASTLE_Y}Q0 ${y + 12} ${x} ${y + 6}`);
    const streets = `M0 ${CASTLE_Y}V${TOWN.down}${size ? lanes.join("") : ""}`;
    return (
      <g stroke={INK} strokeLinejoin="round" strokeLinecap="round">
        <ellipse
          rx={TOWN.across}
          ry={TOWN.down}
          fill={ground}
          fillOpacity={size ? 1 : 0.5}
          strokeOpacity="0.4"
          strokeDasharray="1 4"
        />
        <path d={streets} fill="none" stroke="#b08f56" strokeWidth="7" />
        <path d={streets} fill="none" stroke="#f1e2b6" strokeWidth="5.5" />
        <Wall from={90} size={size} stone={stone} roof={roof} />
        {things.map(([key, [x, y], drawing]) => (
          <At key={key} x={x} up={-y}>
            {drawing}
          </At>
        ))}
        <Wall from={-90} size={size} stone={stone} roof={roof} />
        {size >= PALISADE && <Gate size={size} stone={stone} roof={roof} />}
      </g>
    );
  },
  (before, after) => outline(before) === outline(after),
);

function outline({ land, plots, buildings }: Props): string {
  return [land, plots, ...buildings.map(({ id, level, plot }) => [id, level, plot])].join();
}

function Raised({ building, fresh }: { building: Standing; fresh: boolean }) {
  return (
    <g data-building={building.id} data-level={building.level}>
      <ellipse rx="25" ry="5" fill={DARK} opacity="0.14" stroke="none" />
      <g className={fresh ? "town-rising" : ""}>
        <BuildingPicture {...building} />
      </g>
      {fresh && (
        <path
          className="town-dust"
          d="M-28 3q-6-9 3-10 2-9 11-4 6-8 13-1 8-7 13 1 9-4 11 4 10 1 5 10z"
          fill="#fbf3dc"
        />
      )}
    </g>
  );
}

function FreePlot() {
  return (
    <g data-free-plot>
      <path
        d="M-19 7l7-14h31L12 7z"
        fill="#c9a468"
        fillOpacity="0.6"
        strokeDasharray="2 2.5"
        strokeWidth="0.8"
      />
      <path d="M-19 7V2m7-9v-5m31 5v-5M12 7V2M0 1v-6" strokeWidth="1.4" />
      <path d="M-5-4v-7H5v7zm3-3.5h4m-2-2v4" fill="#f7edd0" strokeWidth="0.8" />
    </g>
  );
}

interface Works {
  size: number;
  stone: string;
  roof: [Top, string, number];
}

function Castle({ size, stone, roof }: Works) {
  if (size < PALISADE) return <At size={0.9}>{SCENERY.castle}</At>;
  const taller = size >= TOWERS ? 18 : size >= WALLS ? 9 : 0;
  const [top, colour, rise] = roof;
  const towers = (x: number, w: number, h: number, flag?: string) =>
    [-x, x].map((side) => (
      <House
        key={side}
        x={side}
        w={w}
        h={h}
        fill={stone}
        roof={roof}
        windows={[1, 1]}
        flag={flag}
      />
    ));
  return (
    <>
      {size >= WALLS && towers(13, 8, 28 + taller, size >= TOWERS ? RED : undefined)}
      <House
        w={17}
        h={35 + taller}
        fill={stone}
        roof={[top, size >= TOWERS ? GOLD : colour, rise + 5]}
        windows={[2, 1]}
        flag={GOLD}
      />
      <House w={38} h={16} fill={stone} roof={["battlements", stone]} windows={[4]} />
      {towers(22, 10, 24 + taller / 3)}
      <path d="M-4 0v-5a4 4 0 0 1 8 0v5z" fill={DARK} />
    </>
  );
}

/** The half of the wall that runs on from this bearing: the far one, or the near. */
function Wall({ from, size, stone, roof }: Works & { from: number }) {
  if (size < PALISADE) return null;
  const along = (count: number) => across(180, count).map((turn) => toward(from + 90 + turn));
  if (size < WALLS) {
    const stakes = along(84).sort((a, b) => a[1] - b[1]);
    return stakes.map(([x, y]) => (
      <path key={x} d={`M${x - 1.7} ${y}v-6l1.7-2.5 1.7 2.5v6z`} fill={TIMBER} strokeWidth="0.6" />
    ));
  }
  const [[startX], [endX]] = [toward(from), toward(from + 180)];
  const high = size >= TOWERS ? 9 : 7;
  const arc = (x: number, y: number, sweep: number) =>
    `A${TOWN.across} ${TOWN.down} 0 0 ${sweep} ${x} ${y}`;
  const merlons = along(36).map(([x, y]) => `M${x - 2} ${y - high + 1}v-3.5h4v3.5`);
  const bearings = [0, ...(size >= TOWERS ? [48, 132] : []), 180].map((turn) => from + turn);
  return (
    <>
      <path d={merlons.join("")} fill={stone} strokeWidth="0.7" />
      <path d={`M${startX} 0${arc(endX, 0, 0)}v${-high}${arc(startX, -high, 1)}z`} fill={stone} />
      <path
        d={`M${startX} -3${arc(endX, -3, 0)}`}
        fill="none"
        strokeWidth="0.5"
        strokeDasharray="5 4 2 6"
      />
      {bearings.map((bearing) => {
        const [x, y] = toward(bearing);
        const tall = size >= TOWERS && (from > 0 || bearing % 90 === 0);
        return (
          <House
            key={bearing}
            x={x}
            up={-y - 2}
            w={10}
            h={tall ? 19 : 13}
            fill={stone}
            roof={tall ? roof : ["battlements", stone]}
            windows={[1]}
          />
        );
      })}
    </>
  );
}

function Gate({ size, stone }: Works) {
  const fill = size >= WALLS ? stone : TIMBER;
  return (
    <At up={-TOWN.down - 2}>
      {size >= TOWERS && [-11, 11].map((x) => <Flag key={x} x={x} up={14} fill={RED} />)}
      <House w={16} h={10} fill={fill} door />
      {[-11, 11].map((x) => (
        <House key={x} x={x} w={7} h={11} fill={fill} roof={["battlements", fill]} />
      ))}
    </At>
  );
}

/** Working out the lines and scenery of a map, in the pixels that it will be drawn at. */
import { Dice } from "../../../kit/dice.ts";
import type { Size } from "../../../kit/useSize.ts";
import { distance, inside, legs } from "./geometry.ts";
import type { Thing } from "./scenery.tsx";
import type { Point, Theme } from "./themes.ts";

export interface Ground {
  seed: number;
  castle: Point;
  coast: Point[];
  /** Kept clear of scenery. */
  sites: Point[];
}

/** What a reign has added to its land. */
export interface Works {
  roads: Point[][];
  /** It is drawn over the chart, with a castle of its own. */
  town: boolean;
  wonder: boolean;
}

export interface Survey {
  coast: string;
  rivers: string[];
  /** From the back to the front. */
  things: [Thing, ...Point][];
  scale: number;
}

/** Well inside the margin that the server keeps between a site and the coast. */
const WOBBLE = 0.2;
const REGIONS = 22;
const SPACING = 21;
/** From the middle of the town to its wall, in its own units. */
export const TOWN = { across: 100, down: 60 };
/** How far the town may shrink and swell, against the scenery. */
const [CRAMPED, ROOMY] = [0.78, 1.1];
const MARKER_RADIUS = 22;
const CROWDED: Thing[] = ["oak", "pine"];

function scaleOf({ width, height }: Size): number {
  return Math.min(1.15, Math.max(0.62, Math.sqrt(width * height) / 720));
}

function pixelsOf([x, y]: Point, { width, height }: Size): Point {
  return [(x * width) / 1000, (y * height) / 1000];
}

/** The scale at which the town's wall would reach this point. */
function townReach([x, y]: Point, [castleX, castleY]: Point, margin: number): number {
  const share = 1 - margin / distance([x, y], [castleX, castleY]);
  return share * Math.hypot((x - castleX) / TOWN.across, (y - castleY) / TOWN.down);
}

/** Pixels to one of the town's units: as many as the nearest adventures leave room for. */
export function townScale({ castle, sites }: Ground, size: Size): number {
  const scale = scaleOf(size);
  const room = sites.map((site) =>
    townReach(pixelsOf(site, size), pixelsOf(castle, size), MARKER_RADIUS),
  );
  return Math.max(CRAMPED * scale, Math.min(ROOMY * scale, ...room));
}

/** Whether an adventure's marker would hide the town's name under it, and less so over it. */
export function nameGoesAbove(ground: Ground, size: Size): boolean {
  const [x, y] = pixelsOf(ground.castle, size);
  const edge = TOWN.down * townScale(ground, size);
  const room = (down: number) =>
    Math.min(...ground.sites.map((site) => distance(pixelsOf(site, size), [x, y + down])));
  const below = room(edge + 8);
  return below < 2 * MARKER_RADIUS && room(-1.25 * edge - 8) > below;
}

/** Lays the roads on a survey, and fells whatever stands in the way of the works. */
export function withWorks(
  surveyed: Survey,
  works: Works,
  ground: Ground,
  theme: Theme,
  size: Size,
): Survey & { roads: string[] } {
  const { scale } = surveyed;
  const roads = works.roads.map((road) => road.map((point) => pixelsOf(point, size)));
  const [castle, wonder] = [pixelsOf(ground.castle, size), pixelsOf(theme.wonder, size)];
  const [paved, town] = [roads.flat(), townScale(ground, size)];
  const settled = roads.flatMap((road) => road.slice(-1));
  const things = surveyed.things.filter(([thing, x, y]) => {
    if (thing === "castle") return !works.town;
    const middle: Point = [x, y - 7 * scale];
    if (works.town && townReach(middle, castle, 20 * scale) < town) return false;
    if (works.wonder && distance([x, y + 20 * scale], wonder) < 55 * scale) return false;
    if (settled.some((place) => distance(place, [x, y - 4 * scale]) < 42 * scale)) return false;
    return !paved.some((point) => distance(point, middle) < 14 * scale);
  });
  return { ...surveyed, things, roads: roads.map((road) => `${curve(road)}L${road.at(-1)}`) };
}

export function survey(ground: Ground, theme: Theme, size: Size): Survey {
  const { width, height } = size;
  const dice = new Dice(ground.seed);
  const chance = () => dice.below(1000) / 1000;
  const toPixels = (point: Point) => pixelsOf(point, size);
  const scale = scaleOf(size);
  const wander = (line: Point[]) => roughen(roughen(roughen(line, chance), chance), chance);

  const coast = wander([...ground.coast, ...ground.coast.slice(0, 1)]).map(toPixels);
  const rivers = theme.rivers.map((river) => wander(river).map(toPixels));
  const ornaments = theme.ornaments.map(([thing, ...at]) => [thing, ...toPixels(at)] as const);
  const regions = Array.from({ length: REGIONS }, (_, index) => ({
    at: toPixels([chance() * 1000, chance() * 1000]),
    mixture: theme.regions[index % theme.regions.length] ?? [],
  }));
  const castle = toPixels(ground.castle);
  const [sites, water] = [ground.sites.map(toPixels), [...coast, ...rivers.flat()]];
  const landmarks = [castle, ...ornaments.map(([, ...at]) => at)];

  const things: Survey["things"] = [];
  const step = SPACING * scale;
  for (let y = step; y < height + step; y += step * 0.8) {
    for (let x = 0; x < width + step; x += step) {
      const at: Point = [x + (chance() - 0.5) * step, y + (chance() - 0.5) * step * 0.7];
      const middle: Point = [at[0], at[1] - 8 * scale];
      const near = (others: Point[], reach: number) =>
        others.some((other) => distance(other, middle) < reach * scale);
      if (near(water, 19) || near(sites, 27) || near(landmarks, 50)) continue;
      const region = regions.reduce((a, b) => (distance(a.at, at) < distance(b.at, at) ? a : b));
      const ashore = inside(coast, at);
      const mixture = ashore ? region.mixture : theme.afloat;
      const thing = mixture[dice.below(mixture.length)] ?? "tuft";
      const density = !ashore ? 0.13 : CROWDED.includes(thing) ? 0.85 : 0.42;
      if (chance() < density) things.push([thing, ...at]);
    }
  }
  things.push(...ornaments.map((each) => [...each] as Survey["things"][0]));
  things.push(["castle", castle[0], castle[1] + 22 * scale]);
  things.sort((a, b) => a[2] - b[2]);
  return { coast: `${curve(coast)}z`, rivers: rivers.map(curve), things, scale };
}

/** Bends each leg at its middle. */
function roughen(line: Point[], chance: () => number): Point[] {
  const bent = legs(line).flatMap(([[ax, ay], [bx, by]]): Point[] => {
    const aside = (chance() - 0.5) * WOBBLE * 2 * Math.min(1, 70 / distance([ax, ay], [bx, by]));
    const middle: Point = [(ax + bx) / 2 + (by - ay) * aside, (ay + by) / 2 - (bx - ax) * aside];
    return [middle, [bx, by]];
  });
  return [...line.slice(0, 1), ...bent];
}

function curve(line: Point[]): string {
  const bends = legs(line).map(([[ax, ay], [bx, by]]) =>
    [ax, ay, (ax + bx) / 2, (ay + by) / 2].map((value) => value.toFixed(1)),
  );
  return `M${line[0]}Q${bends.join(" ")}`;
}

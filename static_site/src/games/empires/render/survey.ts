/** Working out the lines and scenery of a map, in the pixels that it will be drawn at. */
import { Dice } from "../../../kit/dice.ts";
import type { Size } from "../../../kit/useSize.ts";
import type { Thing } from "./scenery.tsx";
import type { Point, Theme } from "./themes.ts";

export interface Ground {
  seed: number;
  castle: Point;
  coast: Point[];
  /** Kept clear of scenery. */
  sites: Point[];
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
const CROWDED: Thing[] = ["oak", "pine"];

export function survey(ground: Ground, theme: Theme, { width, height }: Size): Survey {
  const dice = new Dice(ground.seed);
  const chance = () => dice.below(1000) / 1000;
  const toPixels = ([x, y]: Point): Point => [(x * width) / 1000, (y * height) / 1000];
  const scale = Math.min(1.15, Math.max(0.62, Math.sqrt(width * height) / 720));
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

function distance([ax, ay]: Point, [bx, by]: Point): number {
  return Math.sqrt((ax - bx) ** 2 + (ay - by) ** 2);
}

function legs(line: Point[]): [Point, Point][] {
  return line.slice(1).map((to, index) => [line[index] ?? to, to]);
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

function inside(outline: Point[], [x, y]: Point): boolean {
  const crossed = legs(outline).filter(
    ([[ax, ay], [bx, by]]) => ay > y !== by > y && x < ax + ((y - ay) * (bx - ax)) / (by - ay),
  );
  return crossed.length % 2 === 1;
}

function curve(line: Point[]): string {
  const bends = legs(line).map(([[ax, ay], [bx, by]]) =>
    [ax, ay, (ax + bx) / 2, (ay + by) / 2].map((value) => value.toFixed(1)),
  );
  return `M${line[0]}Q${bends.join(" ")}`;
}

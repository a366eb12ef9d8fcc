/** The roads that join completed places to the castle, on the map's square of 1,000. */
import { distance, inside } from "./geometry.ts";
import type { Point } from "./themes.ts";

/** How far a road may swing aside, as shares of its length. The gentlest that stays dry is used. */
const BENDS = [0.14, -0.14, 0.4, -0.4, 0.8, -0.8];
const STEPS = 12;
/** What one step in the sea costs, in units of road. */
const WET_STEP = 400;
/** The drawn coast wanders from the true one by about this much. */
const SHORE = 12;
/** At 0 the roads are as short as can be in all, and at 1 every place has its own to the castle. */
const DIRECTNESS = 0.35;

/** `from` is the place one step nearer to the castle, or null for the castle itself. */
export interface Road {
  from: number | null;
  line: Point[];
}

/** Plans a road to every site, whether complete or not, so that none moves once it is laid. */
export function planRoads(castle: Point, sites: Point[], coast: Point[]): Road[] {
  const shore = [...coast, ...coast.slice(0, 1)];
  const offers = sites.map((site) => ({
    site,
    from: null as number | null,
    before: 0,
    ...way(castle, site, shore),
  }));
  const price = ({ before, cost }: { before: number; cost: number }) => before * DIRECTNESS + cost;
  const waiting = new Set(offers);
  while (waiting.size) {
    const next = [...waiting].reduce((a, b) => (price(b) < price(a) ? b : a));
    waiting.delete(next);
    const [from, before] = [offers.indexOf(next), next.before + next.cost];
    for (const other of waiting) {
      if (price({ before, cost: distance(next.site, other.site) }) >= price(other)) continue;
      const offer = { from, before, ...way(next.site, other.site, shore) };
      if (price(offer) < price(other)) Object.assign(other, offer);
    }
  }
  return offers.map(({ from, line }) => ({ from, line }));
}

/** The stretches that lead from each complete site all the way to the castle. */
export function laidRoads(plan: Road[], complete: boolean[]): Point[][] {
  const laid = new Set<Road>();
  for (const [index, first] of plan.entries()) {
    let road = complete[index] ? first : undefined;
    for (; road; road = road.from === null ? undefined : plan[road.from]) laid.add(road);
  }
  return [...laid].map(({ line }) => line);
}

function way(from: Point, to: Point, shore: Point[]): { line: Point[]; cost: number } {
  const [[ax, ay], [bx, by]] = [from, to];
  const dry = ([x, y]: Point) =>
    [-SHORE, SHORE].every((a) => inside(shore, [x + a, y + a]) && inside(shore, [x + a, y - a]));
  let best = { line: [from, to], cost: Infinity };
  for (const bend of BENDS) {
    const length = distance(from, to) * (1 + bend ** 2 / 1.5);
    if (length >= best.cost) break;
    const line = Array.from({ length: STEPS + 1 }, (_, step): Point => {
      const t = step / STEPS;
      const aside = 2 * bend * t * (1 - t) + 0.035 * Math.sin(2 * Math.PI * t);
      return [ax + (bx - ax) * t + (by - ay) * aside, ay + (by - ay) * t - (bx - ax) * aside];
    });
    const cost = length + WET_STEP * line.filter((point) => !dry(point)).length;
    if (cost < best.cost) best = { line, cost };
  }
  return best;
}

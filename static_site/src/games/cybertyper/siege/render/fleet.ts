/** Where each enemy is drawn. Ships glide aside, so that no word covers another on any screen. */
import { type Layout, type Plate, plateAt, sidestep } from "../../render/layout.ts";
import type { Enemy, Siege } from "../../rules/siege/state.ts";
import { DEPTH, type Kind } from "../../rules/siege/tuning.ts";
import { speedOf } from "../../rules/siege/waves.ts";
import { SHIPS } from "./ships.ts";

export type Point = [x: number, y: number];

const GLIDE_PER_S = 11;
const ROWS_ASIDE = [0, -1, -2, 1, 2, -3, 3, -4, 4, -5, 5];

export interface Actor {
  enemy: Enemy;
  /** Its word's plate as it is drawn, with its ship above. */
  plate: Plate;
  /** What it is gliding to: how far aside from the rules' own place. */
  aside: number;
  /** Seconds since it came. */
  age: number;
  /** These fall from 1 to 0: it has been shot; a slip or a shield has turned a letter away. */
  struck: number;
  jarred: number;
  measured: { text: string; ems: number };
}

export function scaleOf(kind: Kind, { scale, laneWidth }: Layout): number {
  const fitting = Math.min(scale * 0.9, laneWidth / 560);
  return kind === "boss" ? Math.min(fitting * 1.2, laneWidth / 2 / SHIPS.boss.reach[0]) : fitting;
}

export function shipOf({ enemy, plate }: Actor, layout: Layout): Point {
  const above = SHIPS[enemy.kind].reach[1] * scaleOf(enemy.kind, layout);
  return [plate.x + plate.width / 2, plate.y - above];
}

export class Fleet {
  #actors = new WeakMap<Enemy, Actor>();
  #emsOf: (text: string) => number;

  constructor(emsOf: (text: string) => number) {
    this.#emsOf = emsOf;
  }

  /** An enemy that is new comes `from` another, if it was launched or split off. */
  of(enemy: Enemy, layout: Layout, from?: Actor): Actor {
    let actor = this.#actors.get(enemy);
    if (!actor) {
      const measured = { text: enemy.text, ems: this.#emsOf(enemy.text) };
      const plate = placeOf(enemy, enemy.depth, layout, measured.ems);
      if (from)
        [plate.x, plate.y] = [from.plate.x + (from.plate.width - plate.width) / 2, from.plate.y];
      actor = { enemy, plate, aside: 0, age: 0, struck: 0, jarred: 0, measured };
      this.#actors.set(enemy, actor);
    }
    return actor;
  }

  /** Moves everyone on, and gives them most urgent first: a boss, the target, then the lowest. */
  advance(run: Siege, layout: Layout, seconds: number, between: number): Actor[] {
    const urgency = ({ id, kind, depth }: Enemy) =>
      kind === "boss" ? 3 * DEPTH : id === run.locked ? 2 * DEPTH : depth;
    const glide = Math.min(1, GLIDE_PER_S * seconds);
    const taken: Plate[] = [];
    return run.enemies
      .toSorted((a, b) => urgency(b) - urgency(a))
      .map((enemy) => {
        const actor = this.of(enemy, layout);
        const { text } = enemy;
        if (text !== actor.measured.text) actor.measured = { text, ems: this.#emsOf(text) };
        const depth = enemy.depth + speedOf(run, enemy) * between;
        const goal = makeRoom(
          actor,
          placeOf(enemy, depth, layout, actor.measured.ems),
          taken,
          layout,
        );
        taken.push(goal);
        const { x, y, width } = actor.plate;
        const left = x + (width - goal.width) / 2;
        actor.plate = { ...goal, x: left + (goal.x - left) * glide, y: y + (goal.y - y) * glide };
        actor.age += seconds;
        actor.struck = Math.max(0, actor.struck - 7 * seconds);
        actor.jarred = Math.max(0, actor.jarred - 4 * seconds);
        return actor;
      });
  }
}

function placeOf({ kind, x }: Enemy, depth: number, layout: Layout, ems: number): Plate {
  const shipHeight = 2 * SHIPS[kind === "boss" ? kind : "drone"].reach[1] * scaleOf(kind, layout);
  return plateAt(x, depth / DEPTH, layout, ems, shipHeight * 1.12 + 4);
}

/** The nearest free place: beside its own, or else in another row. */
function makeRoom(actor: Actor, own: Plate, taken: Plate[], layout: Layout): Plate {
  const { laneLeft, laneWidth } = layout;
  const x = Math.max(laneLeft, Math.min(laneLeft + laneWidth - own.width, own.x + actor.aside));
  for (const rows of ROWS_ASIDE) {
    // A launched letter is the fastest thing in the sky, so it goes ahead and not behind.
    const y = own.y + (own.height + 4) * rows * (actor.enemy.kind === "missile" ? -1 : 1);
    const inSky = y >= 0 && y + own.height <= layout.shield + 1;
    const free = inSky ? sidestep({ ...own, x, y }, taken, layout) : undefined;
    if (free === undefined) continue;
    actor.aside = free - own.x;
    return { ...own, x: free, y };
  }
  return { ...own, x };
}

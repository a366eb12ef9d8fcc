/** The twin of `chalicelib/games/platformer/rules/`, which is the reference and has the notes. */
import type { Rules } from "./versions.ts";

// biome-ignore format: the hero's, then the stage's, then the creatures'
export type Happening =
  | "jump" | "land" | "spring" | "shrink" | "die" | "respawn" | "checkpoint" | "flag" | "time bonus"
  | "pipe in" | "pipe out" | "wings" | "wings lost" | "flap" | "key" | "door" | "locked" | "switch"
  | "bump" | "thud" | "smash" | "crumble" | "sprout" | "block coin" | "coin" | "gem"
  | "stomp" | "kick" | "quake" | "throw" | "dive" | "vanish" | `${KindName} ${Fate}`;
export type Fate = "squashed" | "toppled" | "eaten" | "out";
export type Event = [what: Happening, x: number, y: number, points: number];

export interface Body {
  /** Its middle. */
  x: number;
  /** Its feet. */
  y: number;
  half: number;
  height: number;
  vx: number;
  vy: number;
}

export interface Hero extends Body {
  facing: number;
  big: boolean;
  floor: string;
  riding: number;
  ledgeGrace: number;
  jumpWish: number;
  jumpHeld: boolean;
  flashing: number;
  dying: number;
  chain: number;
  winged: boolean;
  flapped: boolean;
  piping: number;
  pipe: number;
}

export type KindName =
  "walker" | "shelled" | "plant" | "flier" | "king" | "boiler" | "heron" | "ember" | "mushroom";

export interface Creature extends Body {
  kind: KindName;
  homeX: number;
  homeY: number;
  quirk: number;
  mode: "" | "gone" | "hiding" | "sliding" | "dazed" | "ready" | "attacking" | "stuck";
  timer: number;
  hits: number;
}

export interface Lift {
  x: number;
  y: number;
  upright: boolean;
  phase: number;
}

export interface Crack {
  column: number;
  row: number;
  age: number;
}

export interface Pipe {
  x: number;
  y: number;
  number: string;
}

export interface World {
  rules: Rules;
  columns: string[];
  hero: Hero;
  creatures: Creature[];
  lifts: Lift[];
  cracks: Crack[];
  pipes: Pipe[];
  solid: ReadonlySet<string>;
  floor: ReadonlySet<string>;
  awake: Creature[];
  events: Event[];
  respawnX: number;
  respawnY: number;
  flagX: number;
  flagY: number;
  checkpoints: [x: number, y: number][];
  fullTime: number;
  timeLeft: number;
  lives: number;
  endless: boolean;
  /** The columns at which the course, and then each room, ends. */
  walls: number[];
  hasDoors: boolean;
  mostAwake: number;
  overtime: boolean;
  tick: number;
  score: number;
  coins: number;
  gems: number;
  outcome: "" | "won" | "lost";
  keys: string;
  rattlesAt: number;
  flipped: boolean;
  flipDue: boolean;
  switchesAt: number;
  respawnFlipped: boolean;
  respawnWinged: boolean;
}

export function newBody(x: number, y: number, half: number, height: number): Body {
  return { x, y, half, height, vx: 0, vy: 0 };
}

export function newCreature(kind: KindName, body: Body, more: Partial<Creature>): Creature {
  return { ...body, kind, homeX: 0, homeY: 0, quirk: 0, mode: "", timer: 0, hits: 0, ...more };
}

export function tell(world: World, what: Happening, x: number, y: number, points = 0): void {
  world.score += points;
  world.events.push([what, x, y, points]);
}

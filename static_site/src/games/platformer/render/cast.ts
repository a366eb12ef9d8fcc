/** Drawing the hero, the creatures and the things that move. */

import type { Pen } from "../../../kit/canvas.ts";
import { STOMPS_NEEDED as BOILER_STOMPS } from "../rules/creatures/boiler.ts";
import { STOMPS_NEEDED as HERON_STOMPS } from "../rules/creatures/heron.ts";
import { STOMPS_NEEDED as KING_STOMPS } from "../rules/creatures/king.ts";
import { TALLEST } from "../rules/creatures/plant.ts";
import { HIDES_FOR } from "../rules/creatures/shelled.ts";
import * as lifts from "../rules/lifts.ts";
import type { Creature, Hero, KindName, World } from "../rules/state.ts";
import { DYING_TICKS, FLAG_TILES, PIXEL, SMALL_HEIGHT } from "../rules/tuning.ts";
import * as art from "./bestiary.ts";
import { type Pose, pip } from "./pip.ts";
import { box, OUTLINE, oval, paint, type Sprite, stand } from "./pixels.ts";
import type { Span } from "./terrain.ts";

/** So that a pipe with a plant in it can be told from a safe one. */
const PLANT_PEEKS = 5 * PIXEL;

type Artist = (pen: Pen, creature: Creature, x: number, y: number, world: World) => void;

export function poseOf(hero: Hero, tick: number): Pose {
  if (hero.dying) return "dead";
  if (!hero.floor) return hero.vy < 0 ? "jump" : "fall";
  if (hero.vx * hero.facing < 0) return "skid";
  if (hero.vx) return Math.floor(hero.x / (11 * PIXEL)) % 2 ? "stride" : "pass";
  return tick % 150 < 8 ? "blink" : "idle";
}

/** He hangs for a moment, pops up, and drops off the screen. */
export function deathHop(hero: Hero): number {
  const ticks = Math.max(0, DYING_TICKS - hero.dying - 20);
  return hero.dying ? 0.1 * ticks * ticks - 4 * ticks : 0;
}

/** Draw them before Pip, since they are on his back. */
export function drawWings(pen: Pen, hero: Hero, x: number, y: number, tick: number): void {
  const { floor, vy, jumpHeld, flapped, facing, height } = hero;
  const beating = flapped && vy < 0 && tick % 8 < 4;
  const spread = beating || (vy > 0 && jumpHeld);
  const wing = floor ? art.WING.folded : spread ? art.WING.out : art.WING.up;
  const shoulder = y - (height > SMALL_HEIGHT ? 9 : 3) - (spread ? (tick >> 3) % 2 : 0);
  stand(pen, wing, x - facing * (wing.width / 2 + 3), shoulder, facing);
  if (!floor) stand(pen, wing, x + facing * (wing.width / 2 + 2), shoulder, -facing);
}

export function drawHero(
  pen: Pen,
  pose: Pose,
  big: boolean,
  x: number,
  y: number,
  facing: number,
  stretch = 1,
): void {
  stand(
    pen,
    pip(pose, big),
    x,
    y,
    facing * (stretch > 1 ? 1 / stretch : Math.min(1.25, 1 / stretch)),
    stretch,
  );
}

function frame(frames: readonly Sprite[], ticks: number): Sprite {
  return frames[Math.floor(ticks) % frames.length] ?? art.STAR;
}

function stepping(frames: readonly Sprite[], ticksEach: number): Artist {
  return (pen, { vx }, x, y, { tick }) =>
    stand(pen, frame(frames, tick / ticksEach), x, y, vx > 0 ? -1 : 1);
}

function boss(frames: Sprite[], stomps: number): Artist {
  return (pen, creature, x, y, { tick, hero }) => {
    const { mode, vx, x: at } = creature;
    const squash = mode === "dazed" ? 0.65 : mode === "ready" ? 0.85 : 1;
    const shudder = mode === "ready" ? (tick >> 1) % 2 : 0;
    stand(
      pen,
      frame(frames, vx ? tick / 8 : 0),
      x + shudder,
      y,
      (vx || hero.x - at) > 0 ? -1 : 1,
      squash,
    );
    drawHealth(pen, creature, stomps, x, y, tick);
  };
}

const heron: Artist = (pen, creature, x, y, { tick, hero }) => {
  const { mode, timer } = creature;
  if (mode === "attacking" || mode === "stuck") {
    const tugging = mode === "stuck" ? Math.round(Math.sin(timer * (timer > 60 ? 1.2 : 0.3))) : 0;
    stand(pen, art.HERON.diving, x + tugging, y + (mode === "stuck" ? 2 : 0));
  } else {
    const shudder = mode === "ready" ? (tick >> 1) % 2 : 0;
    const wings = frame(art.HERON.flying, mode === "ready" ? 0 : tick / 10);
    stand(pen, wings, x + shudder, y, hero.x > creature.x ? -1 : 1, mode === "dazed" ? 0.75 : 1);
  }
  // Where it will strike.
  for (let down = y + 6; mode === "ready" && down < creature.homeY / PIXEL; down += 8)
    box(pen, "#ffe14a", x - 1, down + (timer % 8) / 2, 2, 3);
  drawHealth(pen, creature, HERON_STOMPS, x, y, tick);
};

function drawHealth(
  pen: Pen,
  { mode, hits }: Creature,
  stomps: number,
  x: number,
  y: number,
  tick: number,
): void {
  for (let star = 0; mode === "dazed" && star < 3; star++) {
    const angle = tick / 8 + star * 2.1;
    stand(pen, art.STAR, x + Math.cos(angle) * 13, y - 22 + Math.sin(angle) * 3);
  }
  box(pen, OUTLINE, x - stomps * 4, y - 38, stomps * 8 + 1, 5);
  for (let left = 0; left < stomps - hits; left++)
    box(pen, "#f2483f", x - stomps * 4 + 1 + left * 8, y - 37, 7, 3);
}

export const ARTISTS: Record<KindName, Artist> = {
  walker: stepping(art.WALKER, 10),
  flier: stepping(art.FLIER, 4),
  ember: stepping([art.EMBER], 1),
  mushroom: (pen, _, x, y) => stand(pen, art.MUSHROOM, x, y),
  king: boss(art.BOSSES.king, KING_STOMPS),
  boiler: boss(art.BOSSES.boiler, BOILER_STOMPS),
  heron,
  plant(pen, { height, timer }, x, y) {
    const shown = Math.max(height, PLANT_PEEKS);
    stand(pen, frame(art.PLANT, height && timer / 10), x, y + (TALLEST - shown) / PIXEL);
  },
  shelled(pen, snail, x, y, world) {
    const roll = snail.mode === "sliding" ? (world.tick >> 2) % 4 : 0;
    const stirring =
      snail.mode === "hiding" && snail.timer > HIDES_FOR - 60 ? (world.tick >> 2) % 2 : 0;
    if (!snail.mode) stepping(art.SNAIL, 14)(pen, snail, x, y, world);
    else stand(pen, art.SHELL, x + stirring, y, roll % 3 ? -1 : 1, roll > 1 ? -1 : 1);
  },
};

/** Gives whether anything within `reach` pixels of x is in view. */
export function inView({ left, width }: Span, x: number, reach: number): boolean {
  return x > left - reach && x < left + width + reach;
}

export const LIFT = paint(48, 8, (pen) => {
  box(pen, OUTLINE, 0, 0, 48, 8);
  box(pen, "#e0a020", 1, 1, 46, 6);
  box(pen, "#ffe14a", 1, 1, 46, 2);
  for (let bolt = 3; bolt < 48; bolt += 8) box(pen, "#8f4428", bolt, 4, 2, 2);
});

/** With `atRest`, each is in the middle of its track. */
export function drawLifts(pen: Pen, world: World, span: Span, atRest = false): void {
  for (const lift of world.lifts) {
    if (!inView(span, lift.x / PIXEL, (lifts.REACH + lifts.HALF) / PIXEL)) continue;
    const [x, y] = atRest ? [lift.x, lift.y] : lifts.place(lift, world.tick);
    for (let along = -lifts.REACH; along <= lifts.REACH; along += 8 * PIXEL) {
      const [across, down] = lift.upright ? [0, along] : [along, 0];
      box(pen, "#ffffff77", (lift.x + across) / PIXEL - 1, (lift.y + down) / PIXEL + 3, 2, 2);
    }
    pen.drawImage(LIFT, Math.round(x / PIXEL) - 24, Math.round(y / PIXEL));
  }
}

/** An arrow bobs over each pipe that can be entered, and another is painted on its rim. */
export function drawPipeHints(pen: Pen, { pipes, hero }: World, span: Span, tick: number): void {
  for (const pipe of pipes) {
    const [x, y] = [pipe.x / PIXEL, pipe.y / PIXEL];
    if (!inView(span, x, 16)) continue;
    stand(pen, art.DOWN_ARROW, x, y + 14);
    const covered =
      Math.abs(hero.x - pipe.x) < 14 * PIXEL && Math.abs(hero.y - pipe.y) < 24 * PIXEL;
    if (!covered) stand(pen, art.DOWN_ARROW, x, y - 6 + Math.sin(tick / 9) * 2);
  }
}

/** A pennant on a pole; `raised` runs from 0 to 1. */
export function drawPole(
  pen: Pen,
  x: number,
  y: number,
  height: number,
  raised: number,
  color: string,
  tick: number,
): void {
  const cloth = pennant(height > 40 ? 22 : 13, color, Math.floor(tick / 5.5) % PENNANT_FRAMES);
  pen.drawImage(cloth, Math.round(x) + 2, Math.round(y - 18 - (height - 16) * raised));
  box(pen, OUTLINE, x - 2, y - height, 4, height);
  box(pen, "#fff0c2", x - 1, y - height, 2, height);
  pen.drawImage(KNOB, Math.round(x) - 4, Math.round(y) - height - 6);
}

const KNOB = paint(8, 8, (pen) => {
  oval(pen, OUTLINE, 4, 4, 4);
  oval(pen, "#ffe14a", 4, 4, 3);
});
const PENNANT_FRAMES = 8;
const pennants = new Map<string, Sprite>();

function pennant(length: number, color: string, frame: number): Sprite {
  const key = `${length} ${color} ${frame}`;
  const made =
    pennants.get(key) ??
    paint(length, 20, (pen) => {
      for (let along = 0; along < length; along++) {
        const half = Math.round(6 * (1 - along / length)) + 1;
        const wave = Math.sin(along / 3 - (frame * 2 * Math.PI) / PENNANT_FRAMES);
        const middle = 10 + Math.round(wave * (along / 14));
        box(pen, OUTLINE, along, middle - half, 1, half * 2);
        box(pen, color, along, middle - half + 1, 1, half * 2 - 2);
      }
    });
  pennants.set(key, made);
  return made;
}

export const POLE_COLORS = { flag: "#ff9430", ahead: "#aab4cc", passed: "#5ecb4f" };
export const FLAG_HEIGHT = FLAG_TILES * 16 + 8;

/** Drawing a world. It reads state and events, and changes neither. */

import type { Pen } from "../../../kit/canvas.ts";
import type { Frame } from "../../../kit/loop.ts";
import { between } from "../../../kit/particles.ts";
import { settings } from "../../../kit/settings.ts";
import type { Body, Creature, World } from "../rules/state.ts";
import { PIXEL, SMALL_HEIGHT, TILE_SHIFT } from "../rules/tuning.ts";
import { HEIGHT } from "./backdrops.ts";
import type { Camera } from "./camera.ts";
import * as cast from "./cast.ts";
import { Effects } from "./effects.ts";
import { LOOKS, type LookName } from "./looks.ts";
import { type Sky, skyOf } from "./sky.ts";
import { Terrain } from "./terrain.ts";

const LOOK_AHEAD = 36;
const CHANGING_SIZE_TICKS = 30;
const SLIDE_TICKS = 45;

/** Those that come out from behind a pipe or a block. */
const emerging = ({ kind, vx }: Creature) => kind === "plant" || (kind === "mushroom" && !vx);

export class Scene {
  #world: World;
  #ghost: World | undefined;
  #sky: Sky;
  #terrain: Terrain;
  #effects: Effects;
  #checkpoints: World["checkpoints"];
  #earlier = new WeakMap<Body, [x: number, y: number]>();
  #tick = 0;
  #ended = false;
  #afterEnd = 0;
  #lead = LOOK_AHEAD;
  #stretch = 1;
  #sizeChangedAt = -CHANGING_SIZE_TICKS;
  #wallOpacity = 1;

  constructor(world: World, look: LookName, ghost?: World) {
    this.#ghost = ghost;
    this.#world = world;
    this.#sky = skyOf(look);
    this.#terrain = new Terrain(LOOKS[look], world);
    this.#effects = new Effects(LOOKS[look]);
    this.#checkpoints = [...world.checkpoints];
  }

  /** Call it before each tick of the rules, so that drawing can move smoothly from here. */
  beforeTick(): void {
    const world = this.#world;
    this.#ended = world.outcome !== "";
    for (const body of [world.hero, (this.#ghost ?? world).hero, ...world.creatures])
      this.#earlier.set(body, [body.x, body.y]);
  }

  /** Takes note of what the tick did. After the run's end, it only animates. */
  afterTick(): void {
    const world = this.#world;
    this.#tick++;
    if (this.#ended) {
      const celebrating = ++this.#afterEnd % 25 === 0 && world.outcome === "won";
      if (celebrating)
        this.#effects.confetti(world.flagX / PIXEL + between(-80, 80), between(50, 120));
      return;
    }
    for (const event of world.events) {
      const [what, x, y] = event;
      this.#effects.show(event);
      if (what === "bump" || what === "spring")
        this.#terrain.bump(x >> TILE_SHIFT, y >> TILE_SHIFT, this.#tick);
      if (what === "mushroom eaten" || what === "shrink") this.#sizeChangedAt = this.#tick;
      if (what === "jump" || what === "spring") this.#stretch = 1.25;
      if (what === "land") this.#stretch = 0.75;
    }
    const { hero } = world;
    if (cast.poseOf(hero, 0) === "skid" && this.#tick % 3 === 0)
      this.#effects.dust(hero.x / PIXEL, hero.y / PIXEL, 1);
    if (hero.vx)
      this.#lead += (Math.sign(hero.vx) * LOOK_AHEAD - this.#lead) * (Math.abs(hero.vx) / 16000);
    this.#stretch += (1 - this.#stretch) * 0.2;
    const inWall = this.#terrain.hides(hero.x >> TILE_SHIFT, (hero.y - 1) >> TILE_SHIFT);
    this.#wallOpacity += ((inWall ? 0.1 : 1) - this.#wallOpacity) * 0.15;
  }

  draw(pen: Pen, { between: share, seconds }: Frame, camera?: Camera): void {
    const world = this.#world;
    const { width, height } = pen.canvas;
    const [heroX, heroY] = this.#place(world.hero, share);
    const feet = world.outcome === "won" ? this.#slideDownPole(heroY) : heroY;
    const farthest = Math.max(0, world.columns.length * 16 - width);
    const ahead = Math.min(farthest, Math.max(0, heroX + Math.round(this.#lead - width / 2)));
    const view = { left: ahead, top: HEIGHT - height, width, height };
    const subject = { x: heroX, feet, standing: world.hero.floor !== "" };
    const { left, top } = camera?.follow(view, subject, seconds) ?? view;
    const [, shakeY] = this.#effects.shake.advance(seconds);
    this.#sky.draw(pen, left);

    pen.save();
    pen.translate(-left, Math.abs(Math.round(shakeY)) - top);
    const drawCreatures = (behind: boolean) => {
      for (const creature of world.creatures) {
        const [x, y] = this.#place(creature, share);
        if (emerging(creature) !== behind || x < left - 32 || x > left + width + 32) continue;
        cast.ARTISTS[creature.kind](pen, creature, x, y, world);
      }
    };
    drawCreatures(true);
    this.#drawPoles(pen);
    this.#terrain.draw(pen, world, left, top - 4, this.#tick);
    cast.drawLifts(pen, world);
    drawCreatures(false);
    pen.globalAlpha = this.#wallOpacity;
    this.#terrain.drawFalseWalls(pen, world, left);
    pen.globalAlpha = 1;
    if (this.#ghost) this.#drawGhost(pen, this.#ghost, share);
    this.#drawHero(pen, heroX, feet);
    this.#effects.draw(pen, seconds);
    pen.restore();
  }

  /** In pixels, part of the way from where it was a tick ago. */
  #place(body: Body, share: number): [x: number, y: number] {
    const [x, y] = this.#earlier.get(body) ?? [body.x, body.y];
    return [
      Math.round((x + (body.x - x) * share) / PIXEL),
      Math.round((y + (body.y - y) * share) / PIXEL),
    ];
  }

  #drawPoles(pen: Pen): void {
    const { flagX, flagY, respawnX, outcome } = this.#world;
    for (const [x, y] of this.#checkpoints) {
      const passed = x <= respawnX;
      cast.drawPole(
        pen,
        x / PIXEL,
        y / PIXEL,
        32,
        passed ? 1 : 0.2,
        passed ? "#5ecb4f" : "#aab4cc",
        this.#tick,
      );
    }
    const color = outcome === "won" ? "#5ecb4f" : "#ff9430";
    cast.drawPole(pen, flagX / PIXEL, flagY / PIXEL, cast.FLAG_HEIGHT, 1, color, this.#tick);
  }

  #drawGhost(pen: Pen, { hero, outcome }: World, share: number): void {
    if (hero.dying || outcome === "lost") return;
    pen.globalAlpha = 0.45;
    cast.drawHero(pen, cast.poseOf(hero, 9), hero.big, ...this.#place(hero, share), hero.facing);
    pen.globalAlpha = 1;
  }

  #slideDownPole(from: number): number {
    const ground = this.#world.flagY / PIXEL;
    const top = Math.max(from, ground - cast.FLAG_HEIGHT);
    return top + (ground - top) * Math.min(1, this.#afterEnd / SLIDE_TICKS);
  }

  #drawHero(pen: Pen, x: number, y: number): void {
    const { hero, outcome, flagX } = this.#world;
    if (outcome === "lost") return;
    if (outcome === "won") {
      const sliding = this.#afterEnd < SLIDE_TICKS;
      const hop = sliding ? 0 : Math.abs(Math.sin((this.#afterEnd - SLIDE_TICKS) / 8)) * 8;
      cast.drawHero(pen, sliding ? "jump" : "cheer", hero.big, flagX / PIXEL - 5, y - hop, 1);
      return;
    }
    const calm = settings.get().reducedMotion;
    const changing = !calm && this.#tick - this.#sizeChangedAt < CHANGING_SIZE_TICKS;
    const big = changing ? this.#tick % 10 < 5 : hero.big;
    const crouch = big && hero.big && hero.height === SMALL_HEIGHT ? 0.6 : calm ? 1 : this.#stretch;
    if (hero.flashing && !hero.dying)
      pen.globalAlpha = calm ? 0.55 : hero.flashing % 8 < 4 ? 0.25 : 1;
    const stretch = Math.round(crouch * 10) / 10;
    cast.drawHero(
      pen,
      cast.poseOf(hero, this.#tick),
      big,
      x,
      y + cast.deathHop(hero),
      hero.facing,
      stretch,
    );
    pen.globalAlpha = 1;
  }
}

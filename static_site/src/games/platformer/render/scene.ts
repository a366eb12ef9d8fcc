/** Drawing a world. It reads state and events, and changes neither. */

import type { Pen } from "../../../kit/canvas.ts";
import type { Frame } from "../../../kit/loop.ts";
import { between } from "../../../kit/particles.ts";
import { settings } from "../../../kit/settings.ts";
import type { Body, Creature, Hero, World } from "../rules/state.ts";
import { PIPE_TICKS, PIXEL, SMALL_HEIGHT, TILE, TILE_SHIFT } from "../rules/tuning.ts";
import { areaAt, keptIn } from "./areas.ts";
import { HEIGHT } from "./backdrops.ts";
import type { Camera } from "./camera.ts";
import * as cast from "./cast.ts";
import { Effects } from "./effects.ts";
import { LOOKS, type LookName } from "./looks.ts";
import { box } from "./pixels.ts";
import { type Sky, skyOf } from "./sky.ts";
import { type Span, Terrain } from "./terrain.ts";

const LOOK_AHEAD = 36;
const CHANGING_SIZE_TICKS = 30;
const SLIDE_TICKS = 45;
/** The view darkens for this long on each side of the cut from one pipe to the other. */
const FADE_TICKS = 9;
const PIPE_DEPTH = 30;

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
    if (world.walls.length > 1) skyOf("room"); // Painting it would hold up a frame later.
    this.#terrain = new Terrain(LOOKS[look], world);
    this.#effects = new Effects(LOOKS[look], world);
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
      if (what === "jump" || what === "spring" || what === "flap") this.#stretch = 1.25;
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
    const area = areaAt(world.walls, heroX);
    const ahead = keptIn(area, heroX + Math.round(this.#lead - width / 2), width);
    const view = { left: ahead, top: HEIGHT - height, width, height };
    const subject = { x: heroX, feet, standing: world.hero.floor !== "" };
    const { left, top } = camera?.follow(view, subject, seconds) ?? view;
    const [, shakeY] = this.#effects.shake.advance(seconds);
    (area.isRoom ? skyOf("room") : this.#sky).draw(pen, left);
    const span = { left, top: top - 4, width };

    pen.save();
    pen.translate(-left, Math.abs(Math.round(shakeY)) - top);
    const drawCreatures = (behind: boolean) => {
      for (const creature of world.creatures) {
        const [x, y] = this.#place(creature, share);
        if (emerging(creature) !== behind || !cast.inView(span, x, 32)) continue;
        cast.ARTISTS[creature.kind](pen, creature, x, y, world);
      }
    };
    drawCreatures(true);
    this.#drawPoles(pen, span);
    this.#terrain.draw(pen, span, this.#tick);
    cast.drawPipeHints(pen, world, span, this.#tick);
    cast.drawLifts(pen, world, span);
    drawCreatures(false);
    pen.globalAlpha = this.#wallOpacity;
    this.#terrain.drawFalseWalls(pen, span);
    pen.globalAlpha = 1;
    if (this.#ghost) this.#drawGhost(pen, this.#ghost, share);
    if (world.walls.length > 1) this.#terrain.drawBeyond(pen, span, area.from, area.to);
    this.#throughPipe(pen, world.hero, heroX, feet, (x, y) => this.#drawHero(pen, x, y));
    this.#effects.draw(pen, seconds);
    pen.restore();
    const dark = 1 - Math.abs(world.hero.piping - PIPE_TICKS) / FADE_TICKS;
    if (dark > 0 && !world.outcome) box(pen, `rgb(20 16 43 / ${dark})`, 0, 0, width, height);
  }

  /** Has a hero drawn where he is, or sinking into the middle of his pipe, or rising from it. */
  #throughPipe(
    pen: Pen,
    hero: Hero,
    x: number,
    y: number,
    draw: (x: number, y: number) => void,
  ): void {
    const pipe = hero.piping ? this.#world.pipes[hero.pipe] : undefined;
    const sunk = 1 - Math.abs(hero.piping - PIPE_TICKS) / PIPE_TICKS;
    pen.save();
    if (pipe) {
      pen.beginPath();
      pen.rect(x - 32, y - 64, 64, 64);
      pen.clip();
      draw(x + (pipe.x / PIXEL - x) * Math.min(1, sunk * 4), y + sunk * PIPE_DEPTH);
    } else {
      draw(x, y);
    }
    pen.restore();
  }

  /** In pixels, part of the way from where it was a tick ago. */
  #place(body: Body, share: number): [x: number, y: number] {
    const earlier = this.#earlier.get(body);
    const moved = earlier && Math.abs(earlier[0] - body.x) + Math.abs(earlier[1] - body.y);
    // Whatever has gone further than a tile has not passed through the places between.
    const [x, y] = earlier && moved && moved < TILE ? earlier : [body.x, body.y];
    return [
      Math.round((x + (body.x - x) * share) / PIXEL),
      Math.round((y + (body.y - y) * share) / PIXEL),
    ];
  }

  #drawPoles(pen: Pen, span: Span): void {
    const { flagX, flagY, respawnX, outcome } = this.#world;
    for (const [x, y] of this.#checkpoints) {
      if (!cast.inView(span, x / PIXEL, 16)) continue;
      const passed = x <= respawnX;
      cast.drawPole(
        pen,
        x / PIXEL,
        y / PIXEL,
        32,
        passed ? 1 : 0.2,
        passed ? cast.POLE_COLORS.passed : cast.POLE_COLORS.ahead,
        this.#tick,
      );
    }
    const color = outcome === "won" ? cast.POLE_COLORS.passed : cast.POLE_COLORS.flag;
    cast.drawPole(pen, flagX / PIXEL, flagY / PIXEL, cast.FLAG_HEIGHT, 1, color, this.#tick);
  }

  #drawGhost(pen: Pen, { hero, outcome }: World, share: number): void {
    if (hero.dying || outcome === "lost") return;
    pen.globalAlpha = 0.45;
    this.#throughPipe(pen, hero, ...this.#place(hero, share), (x, y) => {
      if (hero.winged) cast.drawWings(pen, hero, x, y, this.#tick);
      cast.drawHero(pen, cast.poseOf(hero, 9), hero.big, x, y, hero.facing);
    });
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
    if (hero.flashing && !hero.dying && !hero.piping)
      pen.globalAlpha = calm ? 0.55 : hero.flashing % 8 < 4 ? 0.25 : 1;
    if (hero.winged && !hero.dying) cast.drawWings(pen, hero, x, y, this.#tick);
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

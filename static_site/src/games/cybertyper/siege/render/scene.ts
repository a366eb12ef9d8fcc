/** Draws a siege. It reads state and events, and changes neither. */
import { boxOf, fit, type Pen, penOf, polygon } from "../../../../kit/canvas.ts";
import { figure } from "../../../../kit/format.ts";
import type { Frame } from "../../../../kit/loop.ts";
import { between, Particles, Shake } from "../../../../kit/particles.ts";
import { settings } from "../../../../kit/settings.ts";
import { type Layout, layOut } from "../../render/layout.ts";
import { ALARM, CYAN, GOLD, PINK, WHITE, wordFont } from "../../render/palette.ts";
import { Turret } from "../../render/turret.ts";
import { drawWord, emsOf } from "../../render/words.ts";
import {
  type Enemy,
  type Event,
  multiplier,
  type Siege,
  timesTaken,
} from "../../rules/siege/state.ts";
import { BOSS_EVERY } from "../../rules/siege/tuning.ts";
import { FULL_HP } from "../../rules/tuning.ts";
import type { Cue } from "../../sessions/base.ts";
import { BOLT_SECONDS } from "../bolt.ts";
import { colorOf, drawActor, drawArmour, drawSight, drawWard } from "./actors.ts";
import { Effects } from "./effects.ts";
import { type Actor, Fleet, type Point, scaleOf, shipOf } from "./fleet.ts";
import { SHIPS, shipsFor } from "./ships.ts";
import { Sky } from "./sky.ts";

const FLOOR_SHARE = 0.11;
/** The bolts heat up with the multiplier. */
const BOLT_COLORS = [CYAN, "#7dff9b", GOLD, "#ff9d4d", PINK];
const FIRE = "#ff9d4d";
const SHIELDED = { color: "#44507f", ink: "#7f8cba" };

export class SiegeScene {
  #canvas: HTMLCanvasElement;
  #run: Siege;
  #sky: Sky;
  #fleet = new Fleet((text) => emsOf(penOf(this.#canvas), text));
  #turret = new Turret();
  #effects = new Effects();
  #particles = new Particles();
  #shake = new Shake();
  /** Destroyed by the rules, and drawn until the last bolt arrives. */
  #doomed = new Set<Actor>();
  #lastKill?: Actor;
  #lockedFor = 0;
  #mood = { alarm: 0, hurt: 0, travel: 0, time: 0 };
  #fallen = false;

  constructor(canvas: HTMLCanvasElement, run: Siege, sky = new Sky()) {
    this.#canvas = canvas;
    this.#run = run;
    this.#sky = sky;
  }

  get #layout(): Layout {
    return layOut(...boxOf(this.#canvas), FLOOR_SHARE);
  }

  show(event: Event | Cue): void {
    const layout = this.#layout;
    const turret = this.#turret.pivot(layout);
    if (event.kind === "slip") this.#shake.jolt(2.5);
    if (event.kind === "cleared") this.#effects.ring(turret, CYAN, layout.width, 1.1);
    if (event.kind === "pulse") {
      for (const life of [0.6, 0.9, 1.2]) this.#effects.ring(turret, CYAN, layout.width, life);
      this.#shake.jolt(12 * layout.scale);
    }
    if (!("enemy" in event) || !event.enemy) return;
    const actor = this.#fleet.of(event.enemy, layout, this.#origin(event.enemy, layout));
    const [at, color] = [shipOf(actor, layout), colorOf(actor)];
    if (event.kind === "spawn") this.#arrive(actor, layout);
    else if (event.kind === "lock") this.#lockedFor = 0;
    else if (event.kind === "shot") this.#fire(actor, layout);
    else if (event.kind === "slip" || event.kind === "deflect") actor.jarred = 1;
    else if (event.kind === "crack") this.#strike(actor, event.points, layout);
    else if (event.kind === "kill") {
      this.#lastKill = actor;
      this.#doomed.add(actor);
      this.#strike(actor, event.points, layout);
    } else if (event.kind === "zap") {
      const from =
        this.#lastKill && this.#doomed.has(this.#lastKill)
          ? shipOf(this.#lastKill, layout)
          : turret;
      this.#effects.lightning(from, at, GOLD, layout.scale);
      this.#explode(at, color, 50 * layout.scale);
    } else if (event.kind === "land") {
      this.#explode(
        [at[0], layout.shield],
        ALARM,
        (event.enemy.kind === "missile" ? 60 : 130) * layout.scale,
      );
      this.#shake.jolt(16 * layout.scale);
      this.#mood.hurt = 1;
    }
  }

  /** `moving` is whether the rules are advancing; `hidden` leaves the enemies out. */
  draw(frame: Frame, { moving, hidden }: { moving: boolean; hidden: boolean }): void {
    const [run, { pen }, layout] = [this.#run, fit(this.#canvas), this.#layout];
    shipsFor(`${layout.width} ${layout.height} ${devicePixelRatio}`);
    this.#passTime(frame.seconds, layout);
    pen.translate(...this.#shake.advance(frame.seconds));
    const sector = Math.floor((run.wave - 1) / BOSS_EVERY);
    this.#sky.draw(pen, layout, { ...this.#mood, sector, shield: run.hp / FULL_HP });
    const actors = hidden
      ? []
      : this.#fleet.advance(run, layout, frame.seconds, moving ? frame.between : 0);
    const target = actors.find(({ enemy }) => enemy.id === run.locked);
    this.#turret.advance(layout, target && shipOf(target, layout), frame.seconds);
    this.#drawShips(pen, [...this.#doomed, ...actors], layout);
    if (target) this.#drawLock(pen, target, layout);
    this.#effects.draw(pen, frame.seconds);
    this.#particles.advance(frame.seconds);
    this.#particles.draw(pen, wordFont);
    this.#turret.draw(pen, layout);
    // Words go over everything, and the most urgent over the rest.
    for (const actor of actors.toReversed()) this.#drawLabel(pen, actor, layout, actor === target);
  }

  #passTime(seconds: number, layout: Layout): void {
    const [run, mood] = [this.#run, this.#mood];
    const bossWave = run.wave % BOSS_EVERY === 0 && !run.offer.length;
    mood.alarm = Math.max(0, Math.min(1, mood.alarm + (bossWave ? seconds : -seconds)));
    mood.hurt = Math.max(0, mood.hurt - 2 * seconds);
    this.#lockedFor += seconds;
    if (!settings.get().reducedMotion) {
      mood.time += seconds;
      mood.travel += seconds * (1 + Math.min(run.pace, 1500) / 400);
    }
    if (run.hp > 0 || this.#fallen) return;
    this.#fallen = true;
    this.#chain(
      12,
      1.3,
      () => [between(0, layout.width), layout.shield - between(0, 70) * layout.scale],
      layout,
    );
  }

  #drawShips(pen: Pen, actors: Actor[], layout: Layout): void {
    for (const actor of actors.toReversed()) {
      drawActor(pen, actor, layout, this.#mood.time);
      const warden = actors.find(({ enemy }) => enemy.id === actor.enemy.warden);
      if (warden) drawWard(pen, actor, shipOf(warden, layout), layout, this.#mood.time);
    }
  }

  #drawLock(pen: Pen, target: Actor, layout: Layout): void {
    const stasis = timesTaken(this.#run, "stasis");
    pen.strokeStyle = stasis ? "#8fd8ff30" : `${GOLD}44`;
    pen.lineWidth = 1.5 + 7 * stasis * layout.scale;
    polygon(pen, [this.#turret.muzzle(layout), shipOf(target, layout)]);
    pen.stroke();
    drawSight(pen, target, layout, this.#lockedFor, this.#mood.time);
  }

  #drawLabel(pen: Pen, actor: Actor, layout: Layout, locked: boolean): void {
    const { enemy, plate, jarred } = actor;
    const x = plate.x + Math.sin(this.#mood.time * 70) * 4 * jarred;
    const colors = enemy.warden
      ? SHIELDED
      : { color: colorOf(actor), ink: jarred > 0 ? ALARM : WHITE };
    drawWord(pen, enemy.text, { ...plate, x }, layout, {
      lit: locked ? this.#run.typed : "",
      locked,
      ...colors,
    });
    drawArmour(pen, actor);
  }

  /** A letter comes out of the ship that launched it, and a shard out of its splitter. */
  #origin({ kind, warden, depth }: Enemy, layout: Layout): Actor | undefined {
    if (kind === "shard" && !warden) return this.#lastKill;
    const launcher = this.#run.enemies.find((each) => each.launchIn && each.depth === depth);
    return kind === "missile" && launcher ? this.#fleet.of(launcher, layout) : undefined;
  }

  #arrive(actor: Actor, layout: Layout): void {
    const [at, { kind }] = [shipOf(actor, layout), actor.enemy];
    const radius = SHIPS[kind].reach[0] * scaleOf(kind, layout) * 2;
    this.#effects.flash(at, colorOf(actor), radius);
    if (kind !== "boss") return;
    this.#effects.ring(at, ALARM, radius * 2, 1);
    this.#shake.jolt(12 * layout.scale);
  }

  #fire(actor: Actor, layout: Layout): void {
    const { scale } = layout;
    const color = BOLT_COLORS[multiplier(this.#run) - 1] ?? CYAN;
    this.#turret.fire(layout, shipOf(actor, layout));
    this.#effects.bolt(
      this.#turret.muzzle(layout),
      () => shipOf(actor, layout),
      color,
      scale,
      () => {
        const [x, y] = shipOf(actor, layout);
        actor.struck = 1;
        this.#particles.spray(5, 240 * scale, { x, y, color, life: 0.35, size: 2.5 * scale });
      },
    );
  }

  /** As its last bolt arrives, a word costs an enemy its armour or its life. */
  #strike(actor: Actor, points: number, layout: Layout): void {
    const { kind } = actor.enemy;
    const [wide, tall] = SHIPS[kind].reach.map((reach) => reach * scaleOf(kind, layout)) as Point;
    this.#effects.later(BOLT_SECONDS, () => {
      const [x, y] = shipOf(actor, layout);
      const [text, size, color] = [`+${figure(points)}`, layout.fontSize * 0.85, colorOf(actor)];
      this.#particles.add({
        x,
        y: y + tall + size,
        vx: 0,
        vy: -26,
        life: 0.8,
        size,
        color: GOLD,
        text,
      });
      if (!this.#doomed.has(actor)) {
        for (const side of [-1, 1]) this.#explode([x + side * wide * 0.75, y], WHITE, tall * 1.3);
      } else if (kind === "boss") {
        this.#chain(
          10,
          0.9,
          () => [x + between(-wide, wide) * 0.6, y + between(-tall, tall)],
          layout,
        );
        this.#effects.later(1, () => this.#destroy(actor, color, wide * 1.4, layout));
      } else {
        this.#destroy(actor, color, 26 * layout.scale + wide * 1.3, layout);
      }
    });
  }

  #destroy(actor: Actor, color: string, radius: number, layout: Layout): void {
    const at = shipOf(actor, layout);
    this.#doomed.delete(actor);
    this.#explode(at, color, radius);
    if (timesTaken(this.#run, "shockwave"))
      this.#effects.ring(at, `${PINK}77`, layout.width / 3, 0.6);
  }

  #chain(count: number, seconds: number, place: () => Point, { scale }: Layout): void {
    for (let index = 0; index < count; index++) {
      this.#effects.later((index * seconds) / count, () =>
        this.#explode(place(), FIRE, 85 * scale),
      );
    }
  }

  #explode(at: Point, color: string, radius: number): void {
    const [x, y] = at;
    this.#effects.blast(at, color, radius);
    this.#shake.jolt(radius / 18);
    for (const each of [color, WHITE]) {
      this.#particles.spray(9, radius * 4.5, {
        x,
        y,
        color: each,
        life: 0.6,
        size: Math.min(4, radius / 22),
      });
    }
  }
}

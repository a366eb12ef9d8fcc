/** Bolts, blasts and lightning: light that lives for a moment. */
import type { Pen } from "../../../../kit/canvas.ts";
import { between } from "../../../../kit/particles.ts";
import { settings } from "../../../../kit/settings.ts";
import { WHITE } from "../../render/palette.ts";
import { BOLT_SECONDS } from "../bolt.ts";
import type { Point } from "./fleet.ts";
import { drawLight } from "./ships.ts";

const MOST = 90;

interface Effect {
  /** Below 0 while it waits to begin. */
  age: number;
  life: number;
  /** `done` runs from 0 to 1. */
  draw(pen: Pen, done: number): void;
  after?(): void;
}

export class Effects {
  #live: Effect[] = [];

  add(
    life: number,
    draw: Effect["draw"],
    { delay = 0, after }: { delay?: number; after?(): void } = {},
  ) {
    if (this.#live.length >= MOST) this.#live.shift();
    this.#live.push({ age: -delay, life, draw, after });
  }

  later(delay: number, after: () => void): void {
    this.add(delay, () => {}, { after });
  }

  draw(pen: Pen, seconds: number): void {
    for (const effect of this.#live) effect.age += seconds;
    const ended = this.#live.filter(({ age, life }) => age >= life);
    this.#live = this.#live.filter(({ age, life }) => age < life);
    for (const { after } of ended) after?.();
    pen.save();
    pen.globalCompositeOperation = "lighter";
    pen.lineCap = "round";
    for (const { age, life, draw } of this.#live) {
      pen.globalAlpha = 1;
      if (age >= 0) draw(pen, age / life);
    }
    pen.restore();
  }

  /** It follows its mark, curving out to one side. */
  bolt(from: Point, to: () => Point, color: string, scale: number, after: () => void): void {
    const bend = between(-50, 50) * scale;
    const draw = (pen: Pen, done: number) => {
      const [x, y] = to();
      const at = (share: number): Point => [
        from[0] + (x - from[0]) * share + Math.sin(share * Math.PI) * bend,
        from[1] + (y - from[1]) * share,
      ];
      const trail = [0.36, 0.24, 0.12, 0].map((behind) => at(Math.max(0, done - behind)));
      glowingLine(pen, trail, color, 3 * scale);
      drawLight(pen, color, ...at(done), 20 * scale);
    };
    this.add(BOLT_SECONDS, draw, { after });
  }

  flash([x, y]: Point, color: string, radius: number, life = 0.3): void {
    this.add(life, (pen, done) => {
      pen.globalAlpha = 1 - done;
      drawLight(pen, color, x, y, radius * (0.6 + 0.6 * done));
    });
  }

  ring([x, y]: Point, color: string, radius: number, life = 0.45): void {
    if (settings.get().reducedMotion) return;
    this.add(life, (pen, done) => {
      pen.globalAlpha = 1 - done;
      pen.strokeStyle = color;
      pen.lineWidth = 1 + Math.min(14, radius * 0.07) * (1 - done);
      pen.beginPath();
      pen.arc(x, y, radius * (1 - (1 - done) ** 3), 0, Math.PI * 2);
      pen.stroke();
    });
  }

  /** A flash with a flare across it, a ring, and tumbling pieces of hull. */
  blast(at: Point, color: string, radius: number): void {
    const [x, y] = at;
    this.flash(at, color, radius * 1.3, 0.45);
    this.ring(at, color, radius * 1.25);
    if (settings.get().reducedMotion) return;
    const pieces = Array.from(
      { length: 9 },
      () => [between(0, 6.3), between(0.5, 1.7), between(-9, 9)] as const,
    );
    this.add(0.75, (pen, done) => {
      pen.globalAlpha = 1 - done;
      if (done < 0.4)
        drawLight(pen, color, x, y, radius * (2 + 5 * done), radius * 0.14 * (1 - done / 0.4));
      pen.fillStyle = color;
      pen.beginPath();
      for (const [heading, speed, spin] of pieces) {
        const [flown, size] = [radius * speed * (1 - (1 - done) ** 2), Math.min(12, radius * 0.12)];
        const [cx, cy] = [
          x + Math.cos(heading) * flown,
          y + Math.sin(heading) * flown + radius * done ** 2,
        ];
        for (const corner of [0, 2.5, 3.6]) {
          const turn = heading + spin * done + corner;
          pen[corner ? "lineTo" : "moveTo"](cx + Math.cos(turn) * size, cy + Math.sin(turn) * size);
        }
      }
      pen.fill();
    });
  }

  lightning(from: Point, to: Point, color: string, scale: number): void {
    const steps = 9;
    const points = Array.from({ length: steps + 1 }, (_, step): Point => {
      const stray = () => (step % steps ? between(-18, 18) * scale : 0);
      const along = (axis: 0 | 1) =>
        from[axis] + ((to[axis] - from[axis]) * step) / steps + stray();
      return [along(0), along(1)];
    });
    this.add(0.3, (pen, done) => {
      pen.globalAlpha = 1 - done;
      glowingLine(pen, points, color, 2.5 * scale);
    });
  }
}

function glowingLine(pen: Pen, points: Point[], color: string, width: number): void {
  pen.beginPath();
  for (const [x, y] of points) pen.lineTo(x, y);
  pen.strokeStyle = `${color}77`;
  pen.lineWidth = width * 3;
  pen.stroke();
  pen.strokeStyle = WHITE;
  pen.lineWidth = width * 0.7;
  pen.stroke();
}

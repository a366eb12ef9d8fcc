import type { Pen } from "../../../kit/canvas.ts";
import { fade, polygon } from "../../../kit/canvas.ts";
import type { Layout } from "./layout.ts";
import { CYAN, GOLD, PINK, WHITE } from "./palette.ts";

type Point = [x: number, y: number];

const BARREL = 52;
const TURN_RATE = 22;

export class Turret {
  /** Radians from straight up. */
  #angle = 0;
  #recoil = 0;

  pivot({ width, height, scale }: Layout): Point {
    return [width / 2, height - 30 * scale];
  }

  muzzle(layout: Layout): Point {
    const [x, y] = this.pivot(layout);
    const reach = BARREL * layout.scale;
    return [x + Math.sin(this.#angle) * reach, y - Math.cos(this.#angle) * reach];
  }

  /** Swings towards the point; with none, it stays as it is. */
  advance(layout: Layout, aim: Point | undefined, seconds: number): void {
    this.#recoil *= Math.exp(-14 * seconds);
    if (!aim) return;
    this.#angle += (this.#bearing(layout, aim) - this.#angle) * Math.min(1, TURN_RATE * seconds);
  }

  fire(layout: Layout, aim: Point): void {
    this.#angle = this.#bearing(layout, aim);
    this.#recoil = 1;
  }

  draw(pen: Pen, layout: Layout): void {
    pen.save();
    pen.translate(...this.pivot(layout));
    pen.scale(layout.scale, layout.scale);
    pen.lineWidth = 2;
    pen.lineJoin = "round";
    const hull = fade(pen, -50, 30, ["#4b3a9c", "#150c38"]);

    pen.save();
    pen.rotate(this.#angle);
    pen.translate(0, this.#recoil * 11);
    for (const side of [-1, 1]) {
      plate(pen, hull, CYAN, side, [3, 0, 3, -BARREL, 8, -BARREL + 7, 9, -26, 14, -19, 14, 0]);
    }
    pen.fillStyle = PINK;
    pen.fillRect(-1.5, -BARREL + 12, 3, BARREL - 12);
    if (this.#recoil > 0.25) glow(pen, [0, -BARREL - 6], 30 * this.#recoil, GOLD);
    pen.restore();

    for (const side of [-1, 1]) {
      plate(pen, hull, PINK, side, [22, 8, 50, 6, 60, -8, 64, 12, 82, 26, 30, 26]);
      plate(pen, hull, CYAN, side, [0, -17, 15, -15, 27, 0, 38, 28, 0, 28]);
      pen.fillStyle = GOLD;
      for (const x of [44, 52, 60]) pen.fillRect(side * x - 2, 16, 4, 4);
    }
    glow(pen, [0, 4], 20, CYAN);
    pen.restore();
  }

  #bearing(layout: Layout, [x, y]: Point): number {
    const [fromX, fromY] = this.pivot(layout);
    return Math.atan2(x - fromX, fromY - y);
  }
}

/** `flown` runs from 0 to 1. `to` is where the word is now, so the bullet follows it. */
export function drawBullet(pen: Pen, from: Point, to: Point, flown: number, scale: number): void {
  const at = (share: number): Point => [
    from[0] + (to[0] - from[0]) * share,
    from[1] + (to[1] - from[1]) * share,
  ];
  const [head, tail] = [at(flown), at(Math.max(0, flown - 0.4))];
  const streak = pen.createLinearGradient(...tail, ...head);
  streak.addColorStop(0, `${PINK}00`);
  streak.addColorStop(1, GOLD);
  pen.strokeStyle = streak;
  pen.lineWidth = 6 * scale;
  polygon(pen, [tail, head]);
  pen.stroke();
  glow(pen, head, 18 * scale, GOLD);
}

function glow(pen: Pen, [x, y]: Point, radius: number, color: string): void {
  const light = pen.createRadialGradient(x, y, 0, x, y, radius);
  light.addColorStop(0.2, WHITE);
  light.addColorStop(0.4, color);
  light.addColorStop(1, `${color}00`);
  pen.fillStyle = light;
  pen.fillRect(x - radius, y - radius, radius * 2, radius * 2);
}

/** One half of a symmetrical part, from x, y pairs. */
function plate(pen: Pen, fill: CanvasGradient, edge: string, side: number, pairs: number[]): void {
  pen.beginPath();
  for (let at = 0; at < pairs.length; at += 2) {
    pen.lineTo(side * (pairs[at] ?? 0), pairs[at + 1] ?? 0);
  }
  pen.fillStyle = fill;
  pen.fill();
  pen.strokeStyle = edge;
  pen.stroke();
}

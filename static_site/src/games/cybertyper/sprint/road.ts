/** Behind a Sprint: a light-runner on the road to the city, as fast as the typist is. */
import { fade, fit, type Pen, polygon } from "../../../kit/canvas.ts";
import type { Frame } from "../../../kit/loop.ts";
import { between, Particles } from "../../../kit/particles.ts";
import { settings } from "../../../kit/settings.ts";
import { City } from "../render/city.ts";
import { type Layout, layOut } from "../render/layout.ts";
import { ALARM, CYAN, GOLD, PINK, WHITE, wordFont } from "../render/palette.ts";

const FLOOR_SHARE = 0.24;
/** Each right key adds this much speed, of which this share drains away each second. */
const THRUST = 0.42;
const DRAG = 1.1;
const POSTS = 6;

export class Road {
  #canvas: HTMLCanvasElement;
  #city: City;
  #sparks = new Particles();
  #speed = 0;
  #skid = 0;
  #travel = 0;
  #boosts = 0;

  constructor(canvas: HTMLCanvasElement, city = new City()) {
    this.#canvas = canvas;
    this.#city = city;
  }

  show({ kind }: { kind: string }): void {
    if (kind === "key" || kind === "hit") this.#speed += THRUST;
    if (kind === "hit") this.#boosts += 1;
    if (kind === "slip" || kind === "wrong") this.#skid = 1;
  }

  draw({ seconds }: Frame): void {
    const { pen, width, height } = fit(this.#canvas);
    const layout = layOut(width, height, FLOOR_SHARE);
    this.#speed *= Math.exp(-DRAG * seconds);
    this.#skid = Math.max(0, this.#skid - 2.5 * seconds);
    const calm = settings.get().reducedMotion;
    if (!calm) this.#travel += seconds * (0.3 + 2.2 * this.#speed);
    this.#city.draw(pen, layout, 0, this.#travel);
    this.#drawLane(pen, layout);

    const size = (height - layout.shield) / 120;
    const x = width / 2 + (calm ? 0 : Math.sin(this.#skid * 14) * 16 * this.#skid * size);
    const y = height - (26 + Math.min(22, 5 * this.#speed)) * size;
    for (; this.#boosts > 0; this.#boosts--) {
      for (const side of [-1, -1, -1, 1, 1, 1]) {
        const [vx, vy] = [side * between(40, 320) * size, between(20, 140) * size];
        this.#sparks.add({
          x: x + side * 30 * size,
          y,
          vx,
          vy,
          life: 0.5,
          color: GOLD,
          size: 3 * size,
        });
      }
    }
    this.#sparks.advance(seconds);
    this.#sparks.draw(pen, wordFont);
    pen.translate(x, y);
    pen.scale(size, size);
    drawRunner(pen, this.#skid > 0 ? ALARM : CYAN, Math.min(1, this.#speed / 3));
  }

  #drawLane(pen: Pen, { width, height, shield }: Layout): void {
    const [middle, depth] = [width / 2, height - shield];
    polygon(pen, [
      [middle - 5, shield],
      [middle + 5, shield],
      [middle + depth * 1.5, height],
      [middle - depth * 1.5, height],
    ]);
    pen.fillStyle = fade(pen, shield, height, ["#ff5d8f88", "#12063ae6", "#07031af2"]);
    pen.fill();
    pen.strokeStyle = CYAN;
    pen.lineWidth = 2;
    pen.stroke();
    for (let post = 0; post < POSTS; post++) {
      const near = ((post + ((this.#travel * 0.85) % 1)) / POSTS) ** 2;
      const [tall, wide] = [near * depth * 0.55, 1 + near * 5];
      pen.fillStyle = CYAN;
      pen.globalAlpha = 0.2 + 0.8 * near;
      for (const side of [-1, 1]) {
        pen.fillRect(
          middle + side * (8 + near * depth * 1.75) - wide / 2,
          shield + near * depth - tall,
          wide,
          tall,
        );
      }
    }
    pen.globalAlpha = 1;
  }
}

/** Seen from behind, about the origin. `thrust` runs from 0 to 1. */
function drawRunner(pen: Pen, color: string, thrust: number): void {
  const mirrored = (half: [number, number][]) =>
    polygon(pen, [...half, ...half.map(([x, y]): [number, number] => [-x, y]).reverse()]);
  const flame = 14 + 70 * thrust;
  pen.fillStyle = fade(pen, 0, flame, [`${PINK}cc`, `${PINK}00`]);
  for (const side of [-1, 1]) {
    polygon(pen, [
      [side * 16, 2],
      [side * 38, 2],
      [side * (46 + 20 * thrust), flame],
      [side * 14, flame],
    ]);
    pen.fill();
  }
  pen.lineJoin = "round";
  pen.lineWidth = 2;
  pen.strokeStyle = color;
  for (const [half, colors] of [
    [
      [
        [10, -36],
        [20, -33],
        [29, -18],
      ],
      [`${color}66`, "#0b0422"],
    ],
    [
      [
        [28, -20],
        [46, -15],
        [62, -27],
        [56, -6],
        [48, 8],
        [20, 11],
      ],
      ["#4b3a9c", "#150c38"],
    ],
  ] as [[number, number][], string[]][]) {
    mirrored(half);
    pen.fillStyle = fade(pen, -36, 11, colors);
    pen.fill();
    pen.stroke();
  }
  pen.fillStyle = PINK;
  pen.fillRect(-42, -10, 84, 3);
  pen.fillStyle = thrust > 0.05 ? WHITE : PINK;
  for (const left of [-38, 16]) pen.fillRect(left, -2, 22, 6);
}

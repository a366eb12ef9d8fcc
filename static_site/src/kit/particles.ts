/** Sparks, debris and floating text. They only decorate, so they may use Math.random. */
import { settings } from "./settings.ts";

export interface Particle {
  x: number;
  y: number;
  /** Pixels a second. */
  vx: number;
  vy: number;
  /** Seconds. */
  life: number;
  color: string;
  size: number;
  gravity?: number;
  /** Radians a second. */
  spin?: number;
  /** Drawn as this text rather than as a square. */
  text?: string;
}

const MOST = 500;

export function between(low: number, high: number): number {
  return low + Math.random() * (high - low);
}

export class Particles {
  #live: (Particle & { age: number })[] = [];

  get count(): number {
    return this.#live.length;
  }

  add(particle: Particle): void {
    // With reduced motion, text fades where it is and the rest is left out.
    const calm = settings.get().reducedMotion;
    if (calm && !particle.text) return;
    if (this.#live.length >= MOST) this.#live.shift();
    this.#live.push({ ...particle, ...(calm && { vx: 0, vy: 0, gravity: 0, spin: 0 }), age: 0 });
  }

  /** `count` particles flying out in all directions, at up to `speed`. */
  spray(count: number, speed: number, like: Omit<Particle, "vx" | "vy">): void {
    for (let made = 0; made < count; made++) {
      const [angle, pace] = [between(0, Math.PI * 2), between(0.25, 1) * speed];
      const life = like.life * between(0.5, 1);
      this.add({ ...like, life, vx: Math.cos(angle) * pace, vy: Math.sin(angle) * pace });
    }
  }

  advance(seconds: number): void {
    for (const particle of this.#live) {
      particle.age += seconds;
      particle.vy += (particle.gravity ?? 0) * seconds;
      particle.x += particle.vx * seconds;
      particle.y += particle.vy * seconds;
    }
    this.#live = this.#live.filter((particle) => particle.age < particle.life);
  }

  draw(pen: CanvasRenderingContext2D, font: (size: number) => string): void {
    pen.save();
    pen.textAlign = "center";
    pen.textBaseline = "middle";
    let [fontSize, ink] = [0, ""];
    for (const { x, y, size, color, text, spin, age, life } of this.#live) {
      pen.globalAlpha = Math.min(1, 2 - (2 * age) / life);
      if (color !== ink) pen.fillStyle = color;
      ink = color;
      if (!text) {
        pen.fillRect(Math.round(x - size / 2), Math.round(y - size / 2), size, size);
        continue;
      }
      // Setting a font or colour is slow even when it is the same one.
      if (size !== fontSize) pen.font = font(size);
      fontSize = size;
      pen.save();
      pen.translate(Math.round(x), Math.round(y));
      pen.rotate((spin ?? 0) * age);
      pen.fillText(text, 0, 0);
      pen.restore();
    }
    pen.restore();
  }
}

export class Shake {
  #pixels = 0;

  jolt(pixels: number): void {
    const { screenShake, reducedMotion } = settings.get();
    if (screenShake && !reducedMotion) this.#pixels = Math.max(this.#pixels, pixels);
  }

  /** This frame's offset. */
  advance(seconds: number): [x: number, y: number] {
    this.#pixels = this.#pixels < 0.3 ? 0 : this.#pixels * Math.exp(-9 * seconds);
    return [between(-1, 1) * this.#pixels, between(-1, 1) * this.#pixels];
  }
}

/** What scenery is drawn with. The stage is 800 by 500, and a phone shows its middle 460. */
import { createElement, Fragment, type ReactNode } from "react";
import { Dice } from "../../../kit/dice.ts";

/** Where the back wall meets the floor. */
export const FLOOR = 300;
export const INK = "#0b0604";
const HORIZON = 130;

/** One depth's look. */
export interface Architecture {
  hue: number;
  saturation: number;
  /** The colour of its flames and motes. */
  light: string;
  /** How its motes move; see `.motes` in vault.css. */
  motes: "drift" | "fall" | "rise";
  /** The outline of a door 80 wide, which stands on the origin. */
  doorway: string;
  paint: Painter;
}

export type Painter = (pen: Pen) => ReactNode;

/** Draws each of a list, or of a count. Scenery never reorders, so it needs no keys. */
export function each<T>(list: readonly T[], draw: (item: T, index: number) => ReactNode) {
  return createElement(Fragment, null, ...list.map(draw));
}

export function range(count: number): number[] {
  return [...Array(count).keys()];
}

/** One path made of many small ones, which is cheaper than as many elements. */
export function repeat(count: number, piece: (index: number) => string): string {
  return range(count).map(piece).join("");
}

export function disc(x: number, y: number, rx: number, ry = rx): string {
  return `M${x - rx} ${y}a${rx} ${ry} 0 1 0 ${2 * rx} 0a${rx} ${ry} 0 1 0 ${-2 * rx} 0`;
}

export function at(x: number, y: number, scale = 1): string {
  return `translate(${x} ${y}) scale(${scale})`;
}

/** The same seed draws the same picture. `id` keeps its gradients apart from another picture's. */
export class Pen {
  readonly look: Architecture;
  #dice: Dice;
  #hue: number;
  #id: string;
  #gradients = 0;

  constructor(look: Architecture, seed: string, id: string) {
    this.look = look;
    this.#id = id;
    this.#dice = new Dice([...seed].reduce((sum, it) => (sum * 31 + it.charCodeAt(0)) >>> 0, 7));
    this.#hue = look.hue + this.between(-9, 9);
  }

  between(low: number, high: number): number {
    return low + this.#dice.below(high - low + 1);
  }

  pick<T>(options: readonly [T, ...T[]]): T {
    return options[this.#dice.below(options.length)] ?? options[0];
  }

  stone(lightness: number): string {
    return `hsl(${this.#hue} ${this.look.saturation}% ${lightness}%)`;
  }

  /** Evenly spaced places across the wall, with either a place or a gap in the middle. */
  bays(width: number): number[] {
    const first = 400 - width * (3 + this.between(0, 1) / 2);
    return range(8)
      .map((bay) => first + bay * width)
      .filter((x) => Math.abs(x - 400) < 400 + width / 2);
  }

  glow(x: number, y: number, radius: number, colour = this.look.light, squash = 1) {
    const id = this.#id + this.#gradients++;
    return (
      <>
        <radialGradient id={id}>
          <stop stopColor={colour} stopOpacity="0.6" />
          <stop offset="0.35" stopColor={colour} stopOpacity="0.24" />
          <stop offset="1" stopColor={colour} stopOpacity="0" />
        </radialGradient>
        <path d={disc(x, y, radius, radius * squash)} fill={`url(#${id})`} stroke="none" />
      </>
    );
  }

  /** Fills a shape with one colour at its top, and another at its bottom. */
  wash(path: string, top: string, bottom = `${top.slice(0, 7)}00`) {
    const id = this.#id + this.#gradients++;
    return (
      <>
        <linearGradient id={id} x2="0" y2="1">
          <stop stopColor={top} />
          <stop offset="1" stopColor={bottom} />
        </linearGradient>
        <path d={path} fill={`url(#${id})`} stroke="none" />
      </>
    );
  }

  /** Courses of blocks, from the floor up. */
  masonry(width: number, height: number, lightness: number) {
    const blocks = range(Math.ceil(FLOOR / height)).flatMap((row) =>
      range(Math.ceil(800 / width) + 1).map(
        (column) =>
          `M${(column - (row % 2) / 2) * width} ${FLOOR - row * height}h${width}v${-height}h${-width}z`,
      ),
    );
    return this.#mottle(blocks, lightness);
  }

  /** The floor's slabs, in perspective. A chequered floor is laid in line. */
  paving(width: number, lightness: number, chequered = false) {
    const rows = [300, 314, 332, 355, 384, 421, 468, 530];
    const corner = (x: number, y: number) =>
      `${Math.round(400 + (x * (y - HORIZON)) / (FLOOR - HORIZON))} ${y}`;
    const across = Math.ceil(400 / width) + 1;
    const slabs = rows.slice(1).flatMap((near, row) =>
      range(2 * across + 1).map((column) => {
        const [far = near, x] = [
          rows[row],
          (column - across + (chequered ? 0 : (row % 2) / 2)) * width,
        ];
        return `M${corner(x, far)} ${corner(x + width, far)} ${corner(x + width, near)} ${corner(x, near)}z`;
      }),
    );
    if (!chequered) return this.#mottle(slabs, lightness);
    return each([0, 1], (parity) => (
      <path
        d={slabs.filter((_, slab) => slab % 2 === parity).join("")}
        fill={this.stone(lightness - parity * 16)}
        stroke="none"
      />
    ));
  }

  /** A ragged line across the stage, to be closed above or below. */
  ridge(y: number, roughness: number, step: number): string {
    const peak = (index: number) =>
      `L${index * step + this.between(0, step >> 1)} ${y + this.between(0, roughness) * (index % 2 || -0.2)}`;
    return `M0 ${y}${repeat(Math.ceil(800 / step) + 1, peak)}`;
  }

  #mottle(shapes: string[], lightness: number) {
    const shades = shapes.map(() => this.between(0, 3));
    return each(range(4), (shade) => (
      <path
        d={shapes.filter((_, index) => shades[index] === shade).join("")}
        fill={this.stone(lightness + shade * 2.2)}
        stroke={this.stone(lightness - 12)}
      />
    ));
  }
}

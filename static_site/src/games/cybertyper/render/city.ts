/** The skyline and its floor. What stands still is painted once for each size. */
import type { Pen } from "../../../kit/canvas.ts";
import { fade, offscreen, penOf, type Surface } from "../../../kit/canvas.ts";
import { Dice } from "../../../kit/dice.ts";
import type { Layout } from "./layout.ts";
import { CYAN, GOLD, PINK } from "./palette.ts";

const NIGHT_SKY = ["#05021a", "#0d0533", "#240a52", "#6b1470"];
const FEVER_SKY = ["#3a00a8", "#b000d8", "#ff2d9b", "#ffb03a"];
const GRID_LINES = 7;

export class City {
  #size = "";
  #night?: HTMLCanvasElement;
  #skyline?: HTMLCanvasElement;

  /** `fever` runs from 0 to 1; `travel` grows with time and moves the floor and the rays. */
  draw(pen: Pen, layout: Layout, fever: number, travel: number): void {
    const { width, height, shield } = layout;
    const size = `${width} ${height} ${devicePixelRatio}`;
    if (size !== this.#size || !this.#night || !this.#skyline) {
      this.#size = size;
      this.#skyline = paintSkyline(offscreen(width, height), layout);
      this.#night = paintNight(offscreen(width, height), layout, this.#skyline);
      paintScanlines(penOf(this.#night), layout);
      paintScanlines(penOf(this.#skyline), layout);
    }
    if (fever < 1) pen.drawImage(this.#night, 0, 0, width, height);
    if (fever > 0) {
      pen.globalAlpha = fever;
      pen.fillStyle = fade(pen, 0, shield, FEVER_SKY);
      pen.fillRect(0, 0, width, shield);
      drawRays(pen, layout, travel);
      pen.globalAlpha = 1;
      pen.drawImage(this.#skyline, 0, 0, width, height);
    }
    drawFloorLines(pen, layout, fever > 0.5 ? CYAN : PINK, travel);
  }
}

function paintNight({ pen }: Surface, layout: Layout, skyline: HTMLCanvasElement) {
  const { width, height, shield } = layout;
  pen.fillStyle = fade(pen, 0, shield, NIGHT_SKY);
  pen.fillRect(0, 0, width, height);
  const dice = new Dice(7);
  for (let star = 0; star < (width * shield) / 4500; star++) {
    const [x, y, size] = [dice.below(width + 1), dice.below(shield + 1), 1 + dice.below(8) / 7];
    pen.fillStyle = `rgb(220 225 255 / ${(0.8 * (shield - y)) / shield})`;
    pen.fillRect(x, y, size, size);
  }
  pen.drawImage(skyline, 0, 0, width, height);
  return pen.canvas;
}

function paintSkyline({ pen }: Surface, layout: Layout) {
  paintSun(pen, layout);
  paintTowers(pen, layout, { seed: 11, tallest: 0.42, wall: "#220c4d", glow: 0.3 });
  paintTowers(pen, layout, { seed: 5, tallest: 0.28, wall: "#0b0422", glow: 0.85 });
  paintFloor(pen, layout, PINK);
  return pen.canvas;
}

export function paintFloor(pen: Pen, layout: Layout, color: string): void {
  const { width, height, shield } = layout;
  pen.fillStyle = fade(pen, shield, height, ["#2b0a4d", "#0c0424", "#05020f"]);
  pen.fillRect(0, shield, width, height - shield);
  pen.strokeStyle = `${color}55`;
  pen.beginPath();
  const gap = 34 * layout.scale;
  for (let offset = -Math.ceil(width / gap / 2) * gap; offset <= width / 2; offset += gap) {
    pen.moveTo(width / 2 + offset, shield);
    pen.lineTo(width / 2 + offset * (1 + (height - shield) / gap), height);
  }
  pen.stroke();
}

/** Painted in, since a layer over the canvas would be blended again for every frame. */
export function paintScanlines(pen: Pen, { width, height }: Layout): void {
  pen.fillStyle = "#00000021";
  for (let y = 2; y < height; y += 3) pen.fillRect(0, y, width, 1);
}

function paintSun(pen: Pen, { width, shield }: Layout): void {
  const radius = Math.min(width * 0.34, shield * 0.3);
  const [x, y] = [width / 2, shield - radius * 0.8];
  pen.fillStyle = fade(pen, y - radius, shield, ["#ffc95c", "#ff5d8f", "#a1169e"]);
  pen.globalAlpha = 0.8;
  pen.beginPath();
  pen.arc(x, y, radius, 0, Math.PI * 2);
  pen.fill();
  pen.globalAlpha = 1;
  for (let stripe = 0; stripe < 9; stripe++) {
    const top = y + radius * (stripe * 0.15 - 0.5);
    pen.clearRect(0, top, width, radius * (0.012 + stripe * 0.009));
  }
  const halo = pen.createRadialGradient(x, y, radius * 0.9, x, y, radius * 1.9);
  halo.addColorStop(0, `${PINK}33`);
  halo.addColorStop(1, `${PINK}00`);
  pen.fillStyle = halo;
  pen.fillRect(0, 0, width, shield);
}

interface Towers {
  seed: number;
  /** As a share of the sky. */
  tallest: number;
  wall: string;
  glow: number;
}

export function paintTowers(pen: Pen, { width, shield, scale }: Layout, towers: Towers): void {
  const dice = new Dice(towers.seed);
  const cell = Math.max(4, Math.round(8 * scale));
  for (let left = -cell; left < width; ) {
    const columns = 4 + dice.below(5);
    const wide = columns * cell;
    // Lower towards the middle, to leave the sun in view.
    const fromMiddle = Math.min(1, Math.abs(left + wide / 2 - width / 2) / (width * 0.4));
    const tall = shield * towers.tallest * (0.3 + 0.7 * fromMiddle) * (0.5 + dice.below(50) / 100);
    const top = Math.round(shield - tall);
    const neon = [CYAN, PINK, GOLD][dice.below(3)] ?? CYAN;

    pen.fillStyle = towers.wall;
    pen.fillRect(left, top, wide, shield - top);
    if (dice.below(2)) pen.fillRect(left + cell, top - cell * 1.5, wide - 2 * cell, cell * 2);
    if (dice.below(3) === 0) pen.fillRect(left + wide / 2 - 1, top - cell * 5, 2, cell * 5);

    pen.fillStyle = neon;
    for (let y = top + cell; y < shield - cell; y += cell * 1.25) {
      for (let column = 0.7; column < columns - 1; column++) {
        pen.globalAlpha = dice.below(3) ? 0.05 : (towers.glow * (3 + dice.below(6))) / 10;
        pen.fillRect(left + column * cell, y, cell / 2, cell / 2);
      }
    }
    pen.globalAlpha = towers.glow;
    const sign = dice.below(4);
    if (sign === 0) pen.fillRect(left, top, wide, 1.5);
    if (sign === 1) pen.fillRect(left, top + cell, 2, tall * 0.45);
    pen.globalAlpha = 1;
    left += wide + dice.below(cell);
  }
}

function drawRays(pen: Pen, { width, height, shield }: Layout, travel: number): void {
  const rays = 18;
  pen.fillStyle = `${CYAN}38`;
  pen.beginPath();
  for (let ray = 0; ray < rays; ray++) {
    const angle = (ray / rays) * Math.PI * 2 + travel * 0.12;
    pen.moveTo(width / 2, shield);
    pen.arc(width / 2, shield, width + height, angle, angle + Math.PI / rays / 1.5);
  }
  pen.fill();
}

export function drawFloorLines(pen: Pen, layout: Layout, color: string, travel: number): void {
  const { width, height, shield } = layout;
  pen.fillStyle = color;
  for (let line = 0; line < GRID_LINES; line++) {
    const near = (line + (travel % 1)) / GRID_LINES;
    pen.globalAlpha = 0.15 + near * 0.45;
    pen.fillRect(0, shield + near ** 2 * (height - shield), width, 1 + near);
  }
  pen.globalAlpha = 1;
}

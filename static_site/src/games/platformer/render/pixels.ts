/** Making pixel art: from pictures in text, and from shapes without smoothed edges. */
import { type Pen, penOf } from "../../../kit/canvas.ts";

export type Sprite = HTMLCanvasElement;

export const OUTLINE = "#1d1430";
// biome-ignore format: a light and a dark of each hue
const INKS: Record<string, string> = {
  g: "#5ecb4f", G: "#2f9144", l: "#b2f078", w: "#ffffff", k: OUTLINE, c: "#fff0c2", C: "#e2bd86",
  r: "#f2483f", R: "#ad2340", o: "#ff9430", O: "#c85c22", y: "#ffe14a", Y: "#e0a020",
  b: "#4ab4ff", B: "#2768cf", t: "#3fe0d0", T: "#17939c", v: "#bd62e0", V: "#7a349e", p: "#ff9db8",
  n: "#a9683a", N: "#693a2a", s: "#aab4cc", S: "#5d6488",
};

export function paint(width: number, height: number, draw: (pen: Pen) => void): Sprite {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  draw(penOf(canvas));
  return canvas;
}

export function box(pen: Pen, color: string, x: number, y: number, width = 1, height = 1): void {
  pen.fillStyle = color;
  pen.fillRect(Math.round(x), Math.round(y), Math.round(width), Math.round(height));
}

export function oval(pen: Pen, color: string, x: number, y: number, rx: number, ry = rx): void {
  for (let down = -Math.round(ry); down < ry; down++) {
    const half = Math.round(rx * Math.sqrt(Math.max(0, 1 - ((down + 0.5) / ry) ** 2)));
    box(pen, color, x - half, y + down, half * 2, 1);
  }
}

/** Stacks the parts, which are rows of letters from `INKS`, and draws an outline round them. */
export function sprite(...parts: string[]): Sprite {
  const rows = parts.join(" ").trim().split(/\s+/);
  const width = Math.max(...rows.map((row) => row.length));
  const inked = rows.flatMap((row, y) => [...row].map((ink, x) => [INKS[ink], x, y] as const));
  return paint(width + 2, rows.length + 2, (pen) => {
    for (const [color, x, y] of inked) {
      if (!color) continue;
      box(pen, OUTLINE, x, y + 1, 3, 1);
      box(pen, OUTLINE, x + 1, y, 1, 3);
    }
    for (const [color, x, y] of inked) if (color) box(pen, color, x + 1, y + 1);
  });
}

/** A picture at twice the size, with its diagonals rounded rather than stepped. */
export function doubled(...parts: string[]): string {
  const rows = parts.join(" ").trim().split(/\s+/);
  const at = (x: number, y: number) => rows[y]?.[x] ?? ".";
  const quarter = (x: number, y: number, dx: number, dy: number) => {
    const [beside, beyond] = [at(x + dx, y), at(x, y + dy)];
    const corner = beside === beyond && beside !== at(x, y - dy) && beyond !== at(x - dx, y);
    return corner ? beside : at(x, y);
  };
  const half = (row: string, y: number, dy: number) =>
    [...row].map((_, x) => quarter(x, y, -1, dy) + quarter(x, y, 1, dy)).join("");
  return rows.flatMap((row, y) => [half(row, y, -1), half(row, y, 1)]).join(" ");
}

/** With the middle of its bottom edge at x and y. A negative scale flips it. */
export function stand(pen: Pen, art: Sprite, x: number, y: number, scaleX = 1, scaleY = 1): void {
  const [width, height] = [art.width * Math.abs(scaleX), art.height * Math.abs(scaleY)];
  const [across, down] = [2 * Math.round(width / 2), Math.round(height)];
  pen.save();
  pen.translate(Math.round(x), Math.round(y) + 1 - (scaleY < 0 ? down : 0));
  pen.scale(Math.sign(scaleX), Math.sign(scaleY));
  pen.drawImage(art, -across / 2, -down, across, down);
  pen.restore();
}

/** The same scatter for the same place, from 0 up to 1. */
export function noise(a: number, b = 0): number {
  const mixed = Math.sin(a * 127.1 + b * 311.7) * 43758.5453;
  return mixed - Math.floor(mixed);
}

/** The enemy fleet. Each ship is painted once, with its glow, for each size and state of armour. */
import { fade, offscreen, type Pen } from "../../../../kit/canvas.ts";
import { WHITE } from "../../render/palette.ts";
import type { Kind } from "../../rules/siege/tuning.ts";

interface Ship {
  color: string;
  /** How far it reaches from its middle, sideways and downwards. */
  reach: [x: number, y: number];
  /** The right halves of its parts, as x, y pairs, from the back. Its nose points down. */
  hull: number[][];
  /** One for each word of armour, innermost first. */
  plates?: number[][];
  /** The lights of its right half. */
  eyes: [x: number, y: number, radius: number][];
  /** Where the right half's engines are. */
  engines: [x: number, y: number][];
}

export const SHIPS: Record<Kind, Ship> = {
  drone: {
    color: "#ff4fd8",
    reach: [36, 26],
    hull: [
      [8, 6, 30, 14, 36, -20, 24, -6, 10, -12],
      [0, 26, 11, 6, 9, -18, 0, -13],
    ],
    eyes: [[0, 3, 5]],
    engines: [[6, -16]],
  },
  dart: {
    color: "#ffd84d",
    reach: [20, 32],
    hull: [
      [4, 2, 20, -26, 14, -4, 5, 14],
      [0, 34, 6, 2, 5, -26, 0, -20],
    ],
    eyes: [[0, 6, 3.5]],
    engines: [[0, -22]],
  },
  splitter: {
    color: "#7dff9b",
    reach: [38, 28],
    hull: [
      [0, 4, 10, 4, 10, -4, 0, -4],
      [5, 14, 19, 28, 38, 2, 30, -20, 19, -12, 8, -22],
      [19, 16, 28, 1, 19, -7, 11, 1],
    ],
    eyes: [[19, 3, 4.5]],
    engines: [[19, -14]],
  },
  shard: {
    color: "#7dff9b",
    reach: [18, 20],
    hull: [[0, 21, 17, -2, 10, -18, 0, -9]],
    eyes: [[0, 2, 4]],
    engines: [[0, -10]],
  },
  tank: {
    color: "#ff9d4d",
    reach: [48, 30],
    hull: [
      [4, 10, 4, 30, 9, 30, 9, 10],
      [0, 18, 15, 15, 22, -2, 15, -22, 0, -22],
    ],
    plates: [
      [15, 22, 30, 17, 36, -2, 28, -26, 19, -24, 26, -2],
      [32, 27, 44, 18, 49, -2, 43, -22, 34, -24, 40, -2],
    ],
    eyes: [[0, -2, 7]],
    engines: [[9, -22]],
  },
  warden: {
    color: "#8fb8ff",
    reach: [40, 28],
    hull: [
      [8, 3, 28, 0, 28, -5, 8, -4],
      [16, 28, 34, 15, 41, -6, 29, -30, 31, -6, 27, 11],
      [0, 26, 14, -1, 0, -32],
    ],
    eyes: [
      [0, -1, 6.5],
      [35, -3, 2.5],
    ],
    engines: [],
  },
  gunship: {
    color: "#ff5d73",
    reach: [54, 28],
    hull: [
      [22, 0, 22, 28, 28, 28, 28, 0],
      [40, -4, 40, 19, 45, 19, 45, -4],
      [10, 8, 50, 1, 55, -15, 32, -14, 14, -22],
      [0, 21, 13, 11, 16, -18, 8, -27, 0, -24],
    ],
    eyes: [
      [0, 0, 6],
      [25, -5, 2.5],
      [42, -7, 2.5],
    ],
    engines: [
      [8, -26],
      [34, -14],
    ],
  },
  missile: {
    color: "#ff5d73",
    reach: [10, 14],
    hull: [[0, 15, 5, 6, 5, -6, 10, -15, 0, -11]],
    eyes: [[0, 4, 2.5]],
    engines: [[0, -11]],
  },
  boss: {
    color: "#ff3d6e",
    reach: [215, 68],
    hull: [
      [20, -40, 34, -78, 42, -44, 66, -68, 62, -30],
      [40, 10, 96, 22, 128, -8, 112, -44, 48, -34],
      [74, 14, 74, 46, 82, 52, 90, 46, 90, 14],
      [60, -6, 100, 6, 112, -12, 104, -30, 62, -24],
      [26, 30, 22, 70, 44, 48, 56, 14],
      [0, 52, 22, 40, 52, 4, 46, -34, 18, -52, 0, -44],
      [0, 24, 22, 14, 36, -4, 22, -20, 0, -26],
    ],
    plates: [
      [104, 28, 122, 62, 146, 12, 140, -34, 120, -52, 134, -8],
      [142, 40, 160, 56, 172, 6, 162, -44, 146, -40, 153, 10],
      [174, 34, 188, 42, 194, 0, 184, -34, 171, -32, 179, 4],
      [197, 24, 214, 18, 212, -16, 194, -24, 201, 0],
    ],
    eyes: [
      [0, -2, 17],
      [76, -12, 4],
      [95, -12, 4],
      [34, 44, 3],
    ],
    engines: [
      [26, -50],
      [82, -40],
    ],
  },
};

const GLOW_PX = 16;
const LIGHT_PX = 64;
const painted = new Map<string, HTMLCanvasElement>();
let paintedAt = "";

/** Draws a ship about the origin. */
export function drawShip(pen: Pen, kind: Kind, armour: number, scale: number): void {
  const [wide, tall] = SHIPS[kind].reach.map((reach) => (reach + 12) * scale + GLOW_PX) as [
    number,
    number,
  ];
  const key = `${kind} ${armour} ${scale}`;
  const sprite = painted.get(key) ?? remember(key, paint(SHIPS[kind], armour, scale, wide, tall));
  pen.drawImage(sprite, -wide, -tall, 2 * wide, 2 * tall);
}

/** Forgets the ships of another size of screen. */
export function shipsFor(screen: string): void {
  if (screen !== paintedAt) painted.clear();
  paintedAt = screen;
}

/** A soft light, which costs far less as a picture than as a gradient. */
export function drawLight(
  pen: Pen,
  color: string,
  x: number,
  y: number,
  wide: number,
  tall = wide,
): void {
  const light = painted.get(color) ?? remember(color, paintLight(color));
  pen.drawImage(light, x - wide, y - tall, 2 * wide, 2 * tall);
}

function remember(key: string, picture: HTMLCanvasElement): HTMLCanvasElement {
  painted.set(key, picture);
  return picture;
}

function paintLight(color: string): HTMLCanvasElement {
  const { pen } = offscreen(2 * LIGHT_PX, 2 * LIGHT_PX);
  const light = pen.createRadialGradient(LIGHT_PX, LIGHT_PX, 0, LIGHT_PX, LIGHT_PX, LIGHT_PX);
  light.addColorStop(0.06, WHITE);
  light.addColorStop(0.24, color);
  light.addColorStop(0.55, `${color}38`);
  light.addColorStop(1, `${color}00`);
  pen.fillStyle = light;
  pen.fillRect(0, 0, 2 * LIGHT_PX, 2 * LIGHT_PX);
  return pen.canvas;
}

function paint(ship: Ship, armour: number, scale: number, wide: number, tall: number) {
  const { pen } = offscreen(2 * wide, 2 * tall);
  const { color, hull, plates = [], eyes, reach } = ship;
  pen.translate(wide, tall);
  pen.scale(scale, scale);
  pen.lineJoin = "round";
  pen.lineWidth = Math.max(1.8, 1.1 / scale);
  const parts = [...plates.slice(0, armour), ...hull];
  for (const [index, part] of parts.entries()) {
    const plated = index < parts.length - hull.length;
    outline(pen, part);
    pen.shadowColor = color;
    pen.shadowBlur = GLOW_PX * 0.7 * Math.min(1, scale) * Math.min(devicePixelRatio, 2);
    pen.fillStyle = "#0c0620";
    pen.fill();
    pen.shadowBlur = 0;
    pen.fillStyle = fade(
      pen,
      -reach[1],
      reach[1],
      plated ? ["#e8e2ff99", `${color}55`] : [`${color}10`, `${color}88`],
    );
    pen.fill();
    pen.strokeStyle = plated ? WHITE : color;
    pen.stroke();
  }
  pen.globalCompositeOperation = "lighter";
  for (const [x, y, radius] of eyes) {
    for (const side of [-1, 1]) drawLight(pen, color, side * x, y, radius * 2.8);
  }
  return pen.canvas;
}

/** A part that starts on the middle line is one shape. Any other is a pair. */
function outline(pen: Pen, pairs: number[]): void {
  const right = pairs.flatMap((x, at) => (at % 2 ? [] : [[x, pairs[at + 1] ?? 0] as const]));
  const left = right.map(([x, y]) => [-x, y] as const).reverse();
  pen.beginPath();
  for (const shape of pairs[0] === 0 ? [[...right, ...left]] : [right, left]) {
    for (const [index, [x, y]] of shape.entries()) pen[index ? "lineTo" : "moveTo"](x, y);
    pen.closePath();
  }
}

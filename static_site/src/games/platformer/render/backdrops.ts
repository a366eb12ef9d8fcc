/** Three layers behind each stage, from far to near. Each repeats every `WIDTH` pixels. */

import type { Pen } from "../../../kit/canvas.ts";
import type { LookName } from "./looks.ts";
import { box, noise, oval } from "./pixels.ts";

export const WIDTH = 512;
export const HEIGHT = 240;

export type Layer = (pen: Pen) => void;

/** Spreads things along the layer, and draws those at its ends twice so that it wraps. */
function each(count: number, salt: number, draw: (x: number, luck: number) => void): void {
  for (let index = 0; index < count; index++) {
    const x = Math.round(((index + noise(index, salt) * 0.7) * WIDTH) / count);
    for (const lap of [-WIDTH, 0, WIDTH]) draw(x + lap, noise(salt, index));
  }
}

function hills(
  pen: Pen,
  color: string,
  rim: string,
  level: number,
  swell: number,
  waves: number,
): void {
  for (let x = 0; x < WIDTH; x++) {
    const turn = (x * 2 * Math.PI) / WIDTH;
    const y =
      level + swell * (Math.sin(turn * waves + level) + 0.4 * Math.sin(turn * (2 * waves + 1)));
    box(pen, color, x, y, 1, HEIGHT);
    box(pen, rim, x, y, 1, 3);
  }
}

/** Its tip is at y. A negative height hangs it from above. */
function spike(
  pen: Pen,
  color: string,
  shade: string,
  x: number,
  y: number,
  height: number,
  slope: number,
): void {
  for (let step = 0; step < Math.abs(height); step++) {
    const [half, row] = [Math.round(1 + step * slope), y + step * Math.sign(height)];
    const ridge = Math.round(Math.sin(step / 5) * Math.min(3, half / 3));
    box(pen, color, x - half, row, half * 2);
    box(pen, shade, x + ridge, row, half - ridge);
  }
}

function cloud(pen: Pen, light: string, shade: string, x: number, y: number, size: number): void {
  for (const [color, drop] of [
    [shade, 3],
    [light, 0],
  ] as const) {
    for (const [across, up, radius] of [
      [-1.3, 0, 0.55],
      [-0.5, 0.4, 0.85],
      [0.5, 0.25, 0.7],
      [1.3, 0, 0.5],
    ] as const) {
      oval(
        pen,
        color,
        x + across * size,
        y - up * size + drop,
        radius * size * 1.15,
        radius * size,
      );
    }
  }
}

function tree(
  pen: Pen,
  bark: string,
  light: string,
  shade: string,
  x: number,
  y: number,
  size: number,
): void {
  box(pen, bark, x - size / 5, y, size / 2.5, HEIGHT);
  cloud(pen, light, shade, x, y, size);
  cloud(pen, light, shade, x, y - size * 0.7, size * 0.6);
}

function pine(pen: Pen, color: string, shade: string, x: number, y: number): void {
  for (let tier = 5; tier >= 0; tier--) {
    spike(pen, color, shade, x, y + tier * 9, 14 + tier * 5, 0.5);
    spike(pen, "#9db8e6", "#7794cc", x, y + tier * 9, 5, 0.5);
  }
}

function cog(pen: Pen, color: string, hub: string, x: number, y: number, radius: number): void {
  for (let tooth = 0; tooth < 10; tooth++) {
    const angle = (tooth * Math.PI) / 5;
    oval(pen, color, x + Math.cos(angle) * radius, y + Math.sin(angle) * radius, radius / 5);
  }
  oval(pen, color, x, y, radius);
  oval(pen, hub, x, y, radius * 0.6);
  oval(pen, color, x, y, radius * 0.3);
}

function specks(pen: Pen, color: string, count: number, lowest: number): void {
  each(count, 9, (x, luck) => box(pen, color, x, luck * lowest));
}

export const BACKDROPS: Record<LookName, Layer[]> = {
  meadow: [
    (pen) => {
      each(5, 1, (x, luck) => cloud(pen, "#fff", "#cfe6ff", x, 40 + luck * 55, 10 + luck * 8));
      each(5, 2, (x, luck) => spike(pen, "#9ccdf2", "#86bbea", x, 100 + luck * 35, 140, 0.95));
    },
    (pen) => hills(pen, "#8fd9a8", "#b5ecbd", 170, 13, 3),
    (pen) => {
      each(5, 3, (x, luck) => tree(pen, "#6d9470", "#6cc67f", "#52ad72", x, 160 + luck * 20, 14));
      hills(pen, "#5fbb76", "#83d588", 202, 7, 4);
    },
  ],
  cavern: [
    (pen) => {
      each(13, 1, (x, luck) => spike(pen, "#1f1f52", "#1a1945", x, 70 + luck * 70, -150, 0.2));
      each(10, 2, (x, luck) => spike(pen, "#2a2d6e", "#23255e", x, 110 + luck * 70, 140, 0.25));
    },
    (pen) => {
      each(6, 3, (x, luck) => {
        const [y, size] = [120 + luck * 50, 16 + luck * 12];
        oval(pen, "#3bb8b81c", x, y, size * 1.7, size * 1.2);
        box(pen, "#3a3f80", x - 3, y, 6, HEIGHT);
        oval(pen, "#23507e", x, y + 3, size, size / 3);
        oval(pen, "#2a7796", x, y - 2, size, size / 2.2);
        for (const spot of [-0.55, 0, 0.5])
          oval(pen, "#52bdc4", x + spot * size, y - 6 + Math.abs(spot) * 6, 3, 2);
      });
      specks(pen, "#6ffff0", 26, 200);
    },
    (pen) => {
      each(9, 5, (x, luck) => spike(pen, "#6a48a8", "#4d3587", x, 178 + luck * 20, 40, 0.22));
      hills(pen, "#1d1a45", "#2e2a66", 208, 5, 5);
    },
  ],
  treetops: [
    (pen) => {
      oval(pen, "#ffe9a044", 250, 140, 46);
      oval(pen, "#ffeeb0", 250, 140, 34);
      each(7, 1, (x, luck) => oval(pen, "#f58f88", x, 45 + luck * 85, 40, 3));
      hills(pen, "#d97a72", "#eb9478", 182, 9, 3);
    },
    (pen) =>
      each(9, 2, (x, luck) => tree(pen, "#a3526b", "#b85e6e", "#a3526b", x, 150 + luck * 50, 18)),
    (pen) => {
      each(4, 3, (x, luck) => tree(pen, "#66385a", "#7a4260", "#66385a", x, 20 + luck * 25, 34));
      each(12, 4, (x, luck) => cloud(pen, "#5c3556", "#492a4b", x, 232 + luck * 10, 20));
    },
  ],
  frost: [
    (pen) => {
      for (let x = 0; x < WIDTH; x++) {
        const y = 50 + 16 * Math.sin((x * 6 * Math.PI) / WIDTH);
        for (const reach of [8, 18, 32]) box(pen, "#5cffc018", x, y - reach, 1, reach + (x % 3));
      }
      specks(pen, "#fff", 90, 140);
      oval(pen, "#fff8d9", 300, 78, 13);
      oval(pen, "#e3dcba", 304, 81, 3);
    },
    (pen) =>
      each(5, 2, (x, luck) => {
        spike(pen, "#4a68ad", "#385192", x, 85 + luck * 45, 160, 0.8);
        spike(pen, "#b9cdf2", "#8ba5dc", x, 85 + luck * 45, 24, 0.8);
      }),
    (pen) => {
      each(11, 3, (x, luck) => pine(pen, "#24477a", "#1b3563", x, 140 + luck * 35));
      hills(pen, "#3d5c9c", "#6f8fcc", 214, 4, 4);
    },
  ],
  clouds: [
    (pen) => {
      for (const [band, color] of ["#ff9db8", "#ffe9a0", "#b2f0c0", "#9dd4ff"].entries()) {
        for (let x = -129; x < 130; x++) {
          const y = 210 - Math.sqrt(Math.max(0, (130 - band * 6) ** 2 - x * x));
          if (y < 210) box(pen, `${color}99`, 230 + x, y, 1, 6);
        }
      }
      each(9, 1, (x, luck) => cloud(pen, "#f2dcf7", "#e2c8f2", x, 195 + luck * 25, 26));
    },
    (pen) =>
      each(4, 2, (x, luck) => {
        const y = Math.round(70 + luck * 80);
        spike(pen, "#b0a8ea", "#9d95e0", x, y + 24, -24, 0.9);
        box(pen, "#d9d2fa", x - 4, y - 22, 8, 22);
        spike(pen, "#e0a8e0", "#cc92d6", x, y - 34, 12, 0.5);
        oval(pen, "#d0b0ec", x, y, 24, 4);
      }),
    (pen) => each(10, 3, (x, luck) => cloud(pen, "#fdeefa", "#f0d4f2", x, 236 + luck * 10, 20)),
  ],
  foundry: [
    (pen) =>
      each(12, 1, (x, luck) => {
        const y = Math.round(100 + luck * 60);
        cloud(pen, "#4a1e28", "#401a24", x + 14, y - 56, 9);
        box(pen, "#3a1622", x + 4, y - 45, 7, 45);
        box(pen, "#3a1622", x - 18, y, 38, HEIGHT);
        for (let pane = 0; pane < 8; pane++) {
          if (noise(luck, pane) > 0.4)
            box(pen, "#b8502a", x - 13 + (pane % 4) * 8, y + 8 + (pane >> 2) * 12, 4, 6);
        }
      }),
    (pen) =>
      each(5, 2, (x, luck) => cog(pen, "#2e1626", "#451c28", x, 60 + luck * 130, 18 + luck * 16)),
    (pen) => {
      for (const y of [64, 178]) box(pen, "#231224", 0, y, WIDTH, 7);
      each(4, 3, (x) => {
        box(pen, "#231224", x, 0, 12, HEIGHT);
        box(pen, "#42203a", x + 2, 0, 2, HEIGHT);
        for (const y of [61, 175]) box(pen, "#42203a", x - 2, y, 16, 13);
      });
    },
  ],
};
